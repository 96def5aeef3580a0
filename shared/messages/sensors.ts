import type { Catalogue } from './catalogue.ts';
import { sensorCommands } from './sensor-commands.ts';
import { sensorFaults } from './sensor-faults.ts';

export const sensors = {
  ...sensorFaults,
  ...sensorCommands,

  'live.present': {
    en: '{modality, select, iris {Look into the camera.} other {Lay the finger on the sensor.}}',
    ar: '{modality, select, iris {انظر إلى الكاميرا.} other {ضع الإصبع على المستشعر.}}',
  },
  'live.hold': { en: 'Hold still.', ar: 'اثبت دون حركة.' },
  'live.lift': {
    en: '{modality, select, iris {Move back, then look into the camera again.} other {Lift the finger, then lay it down again.}}',
    ar: '{modality, select, iris {ابتعد قليلًا ثم انظر إلى الكاميرا من جديد.} other {ارفع الإصبع ثم ضعه من جديد.}}',
  },
  'live.starting': { en: 'Starting the sensor…', ar: 'جارٍ تشغيل المستشعر…' },
  'live.preview': { en: 'Live picture: {site}', ar: 'صورة مباشرة: {site}' },
  'live.quality': { en: 'Quality', ar: 'الجودة' },
  'live.take': { en: 'Capture now', ar: 'التقط الآن' },
  'live.retry': { en: 'Try again', ar: 'أعد المحاولة' },
  'live.sensor': { en: 'Sensor', ar: 'المستشعر' },
  'live.subject': { en: 'Who is at the simulated sensor', ar: 'من يقف أمام المستشعر المحاكى' },
  'live.subject-hint': {
    en: 'Each ID has eyes and fingers of its own. Type another to play a stranger.',
    ar: 'لكل معرّف عيون وأصابع خاصة به. اكتب معرّفًا آخر لتمثيل شخص غريب.',
  },
  'live.subject-absent': {
    en: 'Press Present. Type another ID to play a stranger.',
    ar: 'اضغط «قدّم». اكتب معرّفًا آخر لتمثيل شخص غريب.',
  },
  'live.subject-present': { en: 'Present', ar: 'قدّم' },

  'sensors.description': {
    en: 'Only sensors that an administrator has approved are used. The list follows plugging and unplugging.',
    ar: 'لا تُستخدم إلا المستشعرات التي اعتمدها المدير. تتحدث القائمة عند التوصيل والفصل.',
  },
  'sensors.none': {
    en: 'No sensor is attached. Plug one in and it will appear here.',
    ar: 'لا يوجد مستشعر موصول. صِل واحدًا ليظهر هنا.',
  },
  'sensors.driver': {
    en: '{driver, select, uvc {USB camera} camera {System camera} sbi {MOSIP SBI scanner} xg {XG module (experimental)} other {Simulated}}',
    ar: '{driver, select, uvc {كاميرا USB} camera {كاميرا النظام} sbi {ماسح MOSIP SBI} xg {وحدة XG (تجريبية)} other {محاكى}}',
  },
  'sensors.state': {
    en: '{state, select, ready {Ready} unapproved {Not approved} unplugged {Unplugged} other {Needs attention}}',
    ar: '{state, select, ready {جاهز} unapproved {غير معتمد} unplugged {مفصول} other {يحتاج إلى تدخل}}',
  },
  'sensors.approve': { en: 'Approve', ar: 'اعتماد' },
  'sensors.approve-title': { en: 'Approve {name}', ar: 'اعتماد {name}' },
  'sensors.change': { en: 'Settings', ar: 'الإعدادات' },
  'sensors.change-title': { en: 'Settings of {name}', ar: 'إعدادات {name}' },
  'sensors.withdraw': { en: 'Withdraw approval', ar: 'سحب الاعتماد' },
  'sensors.modality': { en: 'Captures', ar: 'يلتقط' },
  'sensors.modality-hint': {
    en: 'Approve only a near-infrared sensor. An ordinary webcam shows neither irises nor veins well enough.',
    ar: 'لا تعتمد إلا مستشعرًا يعمل بالأشعة تحت الحمراء القريبة. كاميرا الويب العادية لا تُظهر القزحية ولا الأوردة بوضوح كافٍ.',
  },
  'sensors.turn': { en: 'Turn the picture', ar: 'تدوير الصورة' },
  'sensors.turn-hint': {
    en: 'Eyes must be upright, and fingers must point the same way on every sensor. Changing this later stops earlier enrollments from matching.',
    ar: 'يجب أن تظهر العين معتدلة وأن تتجه الأصابع في الاتجاه نفسه على كل المستشعرات. تغيير هذا لاحقًا يمنع مطابقة التسجيلات السابقة.',
  },
  'sensors.turn-by': {
    en: '{turn, select, 0 {Not at all} other {{turn}° clockwise}}',
    ar: '{turn, select, 0 {دون تدوير} other {{turn}° مع عقارب الساعة}}',
  },
  'sensors.mirrored': { en: 'The sensor shows a mirror image', ar: 'المستشعر يعرض صورة معكوسة' },
  'sensors.exposure': { en: 'Exposure (ms)', ar: 'التعريض (مللي ثانية)' },
  'sensors.gain': { en: 'Gain', ar: 'الكسب' },
  'sensors.automatic': { en: 'Camera’s own', ar: 'حسب الكاميرا' },
  'sensors.grey-as-yuy2': {
    en: 'The picture is half its width (grey pixels labelled YUY2)',
    ar: 'الصورة بنصف عرضها (بكسلات رمادية موسومة YUY2)',
  },
  'sensors.certificate': {
    en: 'Only captures signed under this certificate will be accepted. Check its SHA-256 fingerprint with the supplier.',
    ar: 'لن تُقبل إلا العينات الموقعة بهذه الشهادة. تحقق من بصمتها SHA-256 لدى المورّد.',
  },
  'sensors.test': { en: 'Test capture', ar: 'التقاط تجريبي' },
  'sensors.test-title': { en: 'Test capture with {name}', ar: 'التقاط تجريبي بـ {name}' },
  'sensors.test-good': {
    en: 'A good sample, of quality {quality, number, percent}. It was not stored.',
    ar: 'عينة جيدة بجودة {quality, number, percent}. لم تُحفظ.',
  },
  'sensors.sbi': { en: 'MOSIP SBI iris scanners', ar: 'ماسحات القزحية MOSIP SBI' },
  'sensors.sbi-description': {
    en: 'A certified scanner is reached through its maker’s service on this computer. Veilmark looks for it on the loopback address only.',
    ar: 'يُوصل إلى الماسح المعتمد عبر خدمة صانعه على هذا الحاسوب. لا يبحث Veilmark عنها إلا على العنوان المحلي.',
  },
  'sensors.sbi-is-on': {
    en: 'SBI discovery is on, for ports {first} to {last}.',
    ar: 'اكتشاف SBI مفعّل للمنافذ من {first} إلى {last}.',
  },
  'sensors.sbi-is-off': { en: 'SBI discovery is off.', ar: 'اكتشاف SBI متوقف.' },
  'sensors.sbi-first': { en: 'First port', ar: 'المنفذ الأول' },
  'sensors.sbi-last': { en: 'Last port', ar: 'المنفذ الأخير' },
  'sensors.sbi-on': { en: 'Turn discovery on', ar: 'تفعيل الاكتشاف' },
  'sensors.sbi-off': { en: 'Turn discovery off', ar: 'إيقاف الاكتشاف' },
  'pilot.title': { en: 'Pilot check', ar: 'الفحص التجريبي' },
  'pilot.description': {
    en: 'No image is kept, so a poor choice of sensors cannot be put right afterwards. Before enrolling anyone, capture a few volunteers on two sensors, or twice on one, and see whether they match. Nothing is stored.',
    ar: 'لا تُحفظ أي صورة، فلا يمكن تدارك سوء اختيار المستشعرات لاحقًا. قبل تسجيل أي شخص، التقط عينات من بضعة متطوعين على مستشعرين، أو مرتين على مستشعر واحد، وتحقق من تطابقها. لا يُحفظ شيء.',
  },
  'pilot.open': { en: 'Run a pilot check', ar: 'إجراء فحص تجريبي' },
  'pilot.first': { en: 'First sensor', ar: 'المستشعر الأول' },
  'pilot.second': { en: 'Second sensor', ar: 'المستشعر الثاني' },
  'pilot.count': { en: 'Volunteers', ar: 'المتطوعون' },
  'pilot.step': {
    en: 'Volunteer {volunteer, number} of {count, number}: {round, select, 1 {first} other {second}} capture, on {sensor}',
    ar: 'المتطوع {volunteer, number} من {count, number}: الالتقاط {round, select, 1 {الأول} other {الثاني}} على {sensor}',
  },
  'pilot.ready': { en: 'The volunteer is ready', ar: 'المتطوع جاهز' },
  'pilot.volunteer': { en: 'Volunteer', ar: 'المتطوع' },
  'pilot.score': { en: 'Score', ar: 'الدرجة' },
  'pilot.pair': {
    en: '{outcome, select, clear {Clear match} marginal {Narrow match} other {No match}}',
    ar: '{outcome, select, clear {تطابق واضح} marginal {تطابق ضعيف} other {لا تطابق}}',
  },
  'pilot.outcome.passed': {
    en: 'Every volunteer matched with a clear margin, and none matched another. These sensors work together.',
    ar: 'تطابق كل المتطوعين بهامش واضح ولم يطابق أحدهم غيره. تعمل هذه المستشعرات معًا.',
  },
  'pilot.outcome.marginal': {
    en: 'Every volunteer matched, but not all with a clear margin. Expect refusals: check focus and lighting, and run the check again with more people.',
    ar: 'تطابق كل المتطوعين، لكن ليس كلهم بهامش واضح. توقع حالات رفض: افحص التركيز والإضاءة ثم أعد الفحص بعدد أكبر.',
  },
  'pilot.outcome.failed': {
    en: 'Not every volunteer matched. Check each sensor’s turn and mirror settings, and do not enroll on one and verify on the other until this check passes.',
    ar: 'لم يتطابق كل المتطوعين. افحص إعدادات التدوير والعكس لكل مستشعر، ولا تسجّل على أحدهما وتتحقق على الآخر حتى ينجح هذا الفحص.',
  },
  'pilot.outcome.confused': {
    en: 'Different volunteers matched each other. Unless one person took two turns, do not use these sensors.',
    ar: 'تطابق متطوعون مختلفون. ما لم يكن شخص واحد قد شارك مرتين، فلا تستخدم هذه المستشعرات.',
  },
  'pilot.figures': {
    en: 'A match needs {threshold}, and a clear one {clear}. The highest score between different volunteers was {stranger}.',
    ar: 'يتطلب التطابق {threshold} والتطابق الواضح {clear}. أعلى درجة بين متطوعين مختلفين كانت {stranger}.',
  },

  'action.sensor-approved': { en: 'Sensor approved', ar: 'اعتُمد مستشعر' },
  'action.sensor-withdrawn': { en: 'Sensor’s approval withdrawn', ar: 'سُحب اعتماد مستشعر' },
  'action.sbi-discovery-set': { en: 'SBI discovery changed', ar: 'غُيّر اكتشاف SBI' },
} satisfies Catalogue;
