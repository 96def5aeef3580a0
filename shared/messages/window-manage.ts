import type { Catalogue } from './catalogue.ts';

export const manage = {
  'setting.enrollSites': {
    en: 'Eyes and fingers to enroll',
    ar: 'العيون والأصابع المطلوب تسجيلها',
  },
  'setting.no-sites': { en: 'Choose at least one.', ar: 'اختر واحدًا على الأقل.' },
  'setting.description': {
    en: 'A change applies here at once, and at each station from its next bundle.',
    ar: 'يسري التغيير هنا فورًا، وفي كل محطة مع حزمتها التالية.',
  },
  'setting.rules': { en: 'Rules', ar: 'القواعد' },
  'setting.saved': { en: 'The policy is saved.', ar: 'حُفظت السياسة.' },
  'setting.samplesPerSite': {
    en: 'Samples of each at enrollment',
    ar: 'عدد العينات لكل منها عند التسجيل',
  },
  'setting.verifySites': {
    en: 'Eyes or fingers in one verification',
    ar: 'العيون أو الأصابع في التحقق الواحد',
  },
  'setting.falseMatchRate': {
    en: 'False matches, over three tries',
    ar: 'التطابق الخاطئ في ثلاث محاولات',
  },
  'setting.one-in': { en: '1 in {count, number}', ar: '1 من {count, number}' },
  'setting.idleLockMinutes': {
    en: 'Minutes idle before the desk locks',
    ar: 'دقائق الخمول قبل قفل المكتب',
  },
  'setting.retentionDays': {
    en: 'Days to keep a person’s data',
    ar: 'أيام الاحتفاظ ببيانات الشخص',
  },
  'setting.backupReminderDays': { en: 'Days between backups', ar: 'الأيام بين النسخ الاحتياطية' },
  'setting.stationAsksFor': {
    en: 'Besides an eye or finger, ask for',
    ar: 'إضافة إلى العين أو الإصبع، اطلب',
  },
  'setting.stationMaxAgeDays': {
    en: 'Days a station works on one bundle',
    ar: 'أيام عمل المحطة بحزمة واحدة',
  },
  'setting.stationAttended': {
    en: 'Attended (nothing detects a false eye or finger)',
    ar: 'بإشراف موظف (لا شيء يكشف عينًا أو إصبعًا مزيفًا)',
  },
  'setting.stationImageFiles': {
    en: 'Accept image files (anyone with a picture can pass)',
    ar: 'قبول ملفات الصور (يمر كل من يحمل صورة)',
  },
  'station-asks.nothing': { en: 'Nothing', ar: 'لا شيء' },
  'station-asks.id': { en: 'An ID', ar: 'المعرّف' },
  'station-asks.card': { en: 'A card', ar: 'البطاقة' },

  'wording.title': { en: 'Consent wording', ar: 'نص الموافقة' },
  'wording.version': {
    en: 'Wording version {version, number}',
    ar: 'إصدار النص {version, number}',
  },
  'wording.hint': {
    en: 'Officers read this out before every enrollment. Each consent records the version that was read.',
    ar: 'يقرأ الموظفون هذا قبل كل تسجيل. تسجّل كل موافقة الإصدار الذي قُرئ.',
  },
  'wording.save': { en: 'Save as a new version', ar: 'حفظ كإصدار جديد' },
  'wording.saved': { en: 'The new wording is in use.', ar: 'بدأ استخدام النص الجديد.' },

  'keys.description': {
    en: 'Enrollment stores a template under every key, spares too, so a key can be replaced without calling anyone back.',
    ar: 'يخزّن التسجيل قالبًا تحت كل مفتاح، والاحتياطية أيضًا، فيمكن استبدال مفتاح دون استدعاء أحد.',
  },
  'keys.active': { en: 'Keys in use', ar: 'المفاتيح المستخدمة' },
  'keys.active-hint': {
    en: 'One for the desk, and one for each group of stations.',
    ar: 'مفتاح للمكتب، ومفتاح لكل مجموعة محطات.',
  },
  'keys.spares': { en: 'Spare keys', ar: 'المفاتيح الاحتياطية' },
  'keys.spares-hint': {
    en: 'A new spare covers people as they enroll or pass a desk verification by a clear margin.',
    ar: 'يغطي الاحتياطي الجديد الأشخاص عندما يسجّلون أو يجتازون تحققًا في المكتب بهامش واضح.',
  },
  'keys.group': { en: 'Group', ar: 'المجموعة' },
  'keys.used-by': { en: 'For', ar: 'لأجل' },
  'keys.key': { en: 'Key', ar: 'المفتاح' },
  'keys.made': { en: 'Made', ar: 'تاريخ الإنشاء' },
  'keys.coverage': { en: 'Coverage', ar: 'التغطية' },
  'keys.covered': {
    en: '{covered, number} of {enrolled, number}',
    ar: '{covered, number} من {enrolled, number}',
  },
  'keys.add-group': { en: 'Add a group', ar: 'إضافة مجموعة' },
  'keys.add-group-hint': {
    en: 'A group is a set of stations that share a key, such as one camp or building. It takes a spare.',
    ar: 'المجموعة محطات تشترك في مفتاح، كمخيم أو مبنى واحد. وهي تأخذ مفتاحًا احتياطيًا.',
  },
  'keys.add-spare': { en: 'Add a spare', ar: 'إضافة احتياطي' },
  'keys.locks-out': {
    en: 'The spare does not cover {count, plural, one {# person} other {# people}}. {pool, select, desk {The desk cannot verify them until they enroll again.} other {This group cannot verify them until they come to the desk.}}',
    ar: 'لا يغطي المفتاح الاحتياطي {count, plural, one {شخصًا واحدًا} two {شخصين} few {# أشخاص} many {# شخصًا} other {# شخص}}. {pool, select, desk {لن يستطيع المكتب التحقق منهم حتى يُسجَّلوا من جديد.} other {لن تستطيع هذه المجموعة التحقق منهم حتى يحضروا إلى المكتب.}}',
  },
  'keys.go-ahead': { en: 'Go ahead all the same', ar: 'المتابعة رغم ذلك' },
  'key-pool.desk': { en: 'The desk', ar: 'المكتب' },
  'key-pool.stations': { en: 'Any station group', ar: 'أي مجموعة محطات' },

  'audit.not-run': { en: 'Run the audit to see its findings', ar: 'شغّل التدقيق لترى نتائجه' },
  'audit.not-run-hint': {
    en: 'The first audit needs no checkpoint. It gives you one to keep for the next.',
    ar: 'لا يحتاج التدقيق الأول إلى نقطة تحقق، وهو يعطيك واحدة تحفظها للتدقيق التالي.',
  },

  'operators.description': {
    en: 'Everyone who works here has a passphrase of their own, and the log names them.',
    ar: 'لكل من يعمل هنا عبارة مرور خاصة به، ويذكره سجل التدقيق باسمه.',
  },
  'operators.role': { en: 'Role', ar: 'الدور' },
  'operators.active': { en: 'Active', ar: 'نشط' },
  'operators.disabled': { en: 'Disabled', ar: 'معطّل' },
  'operators.add': { en: 'Add an operator', ar: 'إضافة مشغّل' },
  'operators.reset': { en: 'Reset passphrase', ar: 'إعادة تعيين العبارة' },
  'operators.enable': { en: 'Enable', ar: 'تفعيل' },
  'operators.disable': { en: 'Disable', ar: 'تعطيل' },
  'operators.reset-effect': {
    en: '{name} unlocks with this passphrase from now on.',
    ar: 'يفتح {name} القفل بهذه العبارة من الآن.',
  },
  'operators.disable-effect': {
    en: '{name} can no longer unlock. The storage keys change, so an old copy of the files does not help to open today’s.',
    ar: 'لن يستطيع {name} فتح القفل. تتغير مفاتيح التخزين، فلا تفيد نسخة قديمة من الملفات في فتح الحالية.',
  },
  'role-hint.administrator': {
    en: 'Does everything, and manages operators, keys and policy.',
    ar: 'يقوم بكل شيء، ويدير المشغّلين والمفاتيح والسياسة.',
  },
  'role-hint.officer': {
    en: 'Enrolls, verifies and revokes people.',
    ar: 'يسجّل الأشخاص ويتحقق منهم ويبطل قوالبهم.',
  },
  'role-hint.verifier': { en: 'Only verifies people.', ar: 'يتحقق من الأشخاص فقط.' },
  'role-hint.auditor': {
    en: 'Checks the registry and its log, and holds no key to the templates.',
    ar: 'يفحص السجل وقيوده، ولا يملك مفتاحًا للقوالب.',
  },
  'recovery-key.replace': { en: 'Replace the recovery key', ar: 'استبدال مفتاح الاسترداد' },
  'recovery-key.replace-hint': {
    en: 'Replace it if it is lost, or if someone who should not have it has seen it.',
    ar: 'استبدله إن فُقد أو رآه من لا يحق له ذلك.',
  },
  'recovery-key.replace-effect': {
    en: 'The old key no longer opens this registry. Backups made before now still need it, so make a new backup afterwards.',
    ar: 'لن يفتح المفتاح القديم هذا السجل. النسخ الاحتياطية السابقة ما زالت تحتاج إليه، فأنشئ نسخة جديدة بعد ذلك.',
  },
} satisfies Catalogue;
