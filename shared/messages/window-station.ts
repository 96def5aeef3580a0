import type { Catalogue } from './catalogue.ts';

export const station = {
  'link.setup': {
    en: 'You become this computer’s supervisor. It writes a pairing request, which you take to the main desk on a USB stick.',
    ar: 'ستصبح مشرف هذا الحاسوب. سيكتب طلب اقتران تأخذه إلى المكتب الرئيسي على ذاكرة USB.',
  },
  'link.save-request': { en: 'Save the request', ar: 'حفظ الطلب' },
  'link.save-request-again': { en: 'Save the request again', ar: 'حفظ الطلب مرة أخرى' },
  'link.request-saved': { en: 'The request is saved.', ar: 'حُفظ الطلب.' },
  'link.pair': { en: 'Pair with the main desk', ar: 'الاقتران بالمكتب الرئيسي' },
  'link.pair-hint': {
    en: 'The main desk decides whether this computer becomes a station or a branch desk.',
    ar: 'يقرر المكتب الرئيسي أيصبح هذا الحاسوب محطة أم مكتبًا فرعيًا.',
  },
  'link.take-request': {
    en: '1. Take the request to the main desk',
    ar: '1. خذ الطلب إلى المكتب الرئيسي',
  },
  'link.take-request-hint': {
    en: 'An administrator there compares this code before approving. Write it down, or read it out by phone.',
    ar: 'يقارن المدير هناك هذا الرمز قبل الموافقة. اكتبه، أو اقرأه عليه بالهاتف.',
  },
  'link.bring-bundle': { en: '2. Bring back the first bundle', ar: '2. أحضر الحزمة الأولى' },
  'link.bring-bundle-hint': {
    en: 'The main desk shows its own code when it approves. Write that down too: you will compare it here.',
    ar: 'يعرض المكتب الرئيسي رمزه عند الموافقة. اكتبه أيضًا، فستقارنه هنا.',
  },
  'link.check-desk': { en: 'Is this your main desk?', ar: 'هل هذا مكتبك الرئيسي؟' },
  'link.check-desk-hint': {
    en: 'The desk that signed this bundle has the code below. Compare all of it with the code that your main desk showed. From now on, only that desk is trusted.',
    ar: 'للمكتب الذي وقّع هذه الحزمة الرمز أدناه. قارنه كاملًا بالرمز الذي عرضه مكتبك الرئيسي. لن يوثق بعد الآن إلا بذلك المكتب.',
  },
  'link.trust-desk': { en: 'Pair and import', ar: 'الاقتران والاستيراد' },
  'link.title': { en: 'Bundles and receipts', ar: 'الحزم والإيصالات' },
  'link.description': {
    en: 'Files on a USB stick are the only link to the main desk.',
    ar: 'الملفات على ذاكرة USB هي الصلة الوحيدة بالمكتب الرئيسي.',
  },
  'link.this': {
    en: '{kind, select, branch {This branch desk} other {This station}}',
    ar: '{kind, select, branch {هذا المكتب الفرعي} other {هذه المحطة}}',
  },
  'link.incoming': { en: 'From the main desk', ar: 'من المكتب الرئيسي' },
  'link.incoming-hint': {
    en: 'A bundle brings new people, revocations and the policy.',
    ar: 'تجلب الحزمة الأشخاص الجدد والإبطالات والسياسة.',
  },
  'link.bundle': { en: 'In use', ar: 'المستخدمة' },
  'link.age': { en: 'Age', ar: 'العمر' },
  'link.age-of': {
    en: '{ageDays, plural, =0 {Under a day} one {# day} other {# days}}, of {maxAgeDays, number} allowed',
    ar: 'الأيام: {ageDays, number} من {maxAgeDays, number} مسموح بها',
  },
  'link.ageing': {
    en: 'The data here is {ageDays, plural, one {# day} other {# days}} old, and verifying stops after {maxAgeDays, number}. Bring a new bundle from the main desk.',
    ar: 'عمر البيانات هنا بالأيام {ageDays, number}، ويتوقف التحقق بعد {maxAgeDays, number}. أحضر حزمة جديدة من المكتب الرئيسي.',
  },
  'link.import': { en: 'Import a bundle', ar: 'استيراد حزمة' },
  'link.imported': {
    en: 'Bundle {number, number} is imported. A receipt tells the main desk so.',
    ar: 'استُوردت الحزمة {number, number}. الإيصال يخبر المكتب الرئيسي بذلك.',
  },
  'link.already-imported': {
    en: 'Bundle {number, number} was already here. Nothing changed.',
    ar: 'الحزمة {number, number} موجودة من قبل. لم يتغير شيء.',
  },
  'link.skipped-accounts': {
    en: 'These accounts of the main desk were left out, because a local one has the same name: {names}.',
    ar: 'تُركت حسابات المكتب الرئيسي هذه لأن حسابًا محليًا يحمل الاسم نفسه: {names}.',
  },
  'link.wiped': {
    en: 'This computer is retired, and its keys and people are wiped. Take a last receipt to the main desk to show it.',
    ar: 'أُخرج هذا الحاسوب من الخدمة ومُحيت مفاتيحه وأشخاصه. خذ إيصالًا أخيرًا إلى المكتب الرئيسي لإثبات ذلك.',
  },
  'link.outgoing': { en: 'To the main desk', ar: 'إلى المكتب الرئيسي' },
  'link.outgoing-hint': {
    en: '{kind, select, branch {A receipt carries the enrollments made here, and the log.} other {A receipt carries the log, and says which bundle is here.}}',
    ar: '{kind, select, branch {يحمل الإيصال التسجيلات التي تمت هنا وسجل التدقيق.} other {يحمل الإيصال سجل التدقيق ويبيّن الحزمة الموجودة هنا.}}',
  },
  'link.export': { en: 'Export a receipt', ar: 'تصدير إيصال' },
  'link.exported': {
    en: 'The receipt is saved. Take it to the main desk. If it is lost, export another.',
    ar: 'حُفظ الإيصال. خذه إلى المكتب الرئيسي. وإن ضاع فصدّر غيره.',
  },
  'link.unsent': {
    en: '{count, plural, =0 {The main desk has every enrollment made here.} one {# enrollment is not yet acknowledged by the main desk.} other {# enrollments are not yet acknowledged by the main desk.}}',
    ar: '{count, plural, =0 {لدى المكتب الرئيسي كل التسجيلات التي تمت هنا.} other {التسجيلات التي لم يؤكد المكتب الرئيسي استلامها: #.}}',
  },
  'link.unsent-exported': {
    en: '{count, plural, =0 {None has been exported.} one {# has been exported.} other {# have been exported.}} Every receipt carries them until a bundle acknowledges them.',
    ar: 'المصدَّر منها: {count, number}. يحملها كل إيصال حتى تؤكد حزمةٌ استلامها.',
  },

  'gate.start': { en: 'Start verifying', ar: 'بدء التحقق' },
  'gate.leave': { en: 'Leave', ar: 'مغادرة' },
  'gate.leave-title': { en: 'Leave the station screen', ar: 'مغادرة شاشة المحطة' },
  'gate.leave-hint': {
    en: 'Nobody is verified until you come back. Another operator’s passphrase locks the station, for them to unlock.',
    ar: 'لن يُتحقق من أحد حتى تعود. عبارة مرور مشغّل آخر تقفل المحطة ليفتحها هو.',
  },
  'gate.attended': {
    en: 'Attended by {name}. Watch each person: nothing detects a false eye or finger.',
    ar: 'بإشراف {name}. راقب كل شخص، فلا شيء يكشف عينًا أو إصبعًا مزيفًا.',
  },
  'gate.unattended': {
    en: 'Unattended. Nothing detects a false eye or finger.',
    ar: 'دون إشراف. لا شيء يكشف عينًا أو إصبعًا مزيفًا.',
  },
  'gate.age': {
    en: 'Bundle {number, number}, {ageDays, plural, =0 {under a day} one {# day} other {# days}} old',
    ar: 'الحزمة {number, number}، عمرها بالأيام {ageDays, number}',
  },
  'gate.claim': {
    en: '{asks, select, card {Card} id {ID or card} other {ID or card, if you have one}}',
    ar: '{asks, select, card {البطاقة} id {المعرّف أو البطاقة} other {المعرّف أو البطاقة، إن وُجدا}}',
  },
  'gate.ask': {
    en: '{asks, select, card {Scan your card.} other {Give your ID, or scan your card.}}',
    ar: '{asks, select, card {امسح بطاقتك.} other {أدخل معرّفك، أو امسح بطاقتك.}}',
  },
  'gate.present': { en: 'Present your eye or finger.', ar: 'قدّم عينك أو إصبعك.' },
  'gate.present-more': { en: 'Now another eye or finger.', ar: 'والآن عينًا أخرى أو إصبعًا آخر.' },
  'gate.retake': { en: 'Once more', ar: 'مرة أخرى' },
  'gate.match': { en: 'Please go on.', ar: 'تفضل بالمرور.' },
  'gate.no-match': { en: 'Try again, or ask for help.', ar: 'أعد المحاولة، أو اطلب المساعدة.' },
  'gate.accepted': { en: 'Accepted by the supervisor.', ar: 'قبله المشرف.' },
  'gate.rejected': { en: 'Rejected by the supervisor.', ar: 'رفضه المشرف.' },
  'gate.unknown': {
    en: 'That ID or card is not known here.',
    ar: 'هذا المعرّف أو البطاقة غير معروف هنا.',
  },
  'gate.call-supervisor': { en: 'Please call the supervisor.', ar: 'يُرجى استدعاء المشرف.' },
  'gate.exception': { en: 'Exception: {sites}', ar: 'استثناء: {sites}' },
  'gate.stale': { en: 'Out of date', ar: 'البيانات قديمة' },
  'gate.paused': { en: 'One moment', ar: 'لحظة من فضلك' },
  'gate.no-sensor': { en: 'No sensor is approved for this', ar: 'لا يوجد مستشعر معتمد لهذا' },
  'gate.no-sensor-hint': {
    en: 'The supervisor can leave this screen and approve one, under Sensors.',
    ar: 'يمكن للمشرف مغادرة هذه الشاشة واعتماد مستشعر من «المستشعرات».',
  },

  'supervisor.title': { en: 'Supervisor', ar: 'المشرف' },
  'supervisor.name': { en: 'Supervisor’s name', ar: 'اسم المشرف' },
  'supervisor.passphrase': { en: 'Supervisor’s passphrase', ar: 'عبارة مرور المشرف' },
  'supervisor.clear': { en: 'Clear a lockout', ar: 'رفع الحظر' },
  'supervisor.clear-hint': {
    en: 'Ends the wait after failed searches. With an ID, it also clears that person’s failures.',
    ar: 'ينهي الانتظار بعد عمليات البحث الفاشلة. ومع معرّف يمسح أيضًا إخفاقات ذلك الشخص.',
  },
  'supervisor.cleared': { en: 'The lockout is cleared.', ar: 'رُفع الحظر.' },
} satisfies Catalogue;
