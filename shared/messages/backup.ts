import type { Catalogue } from './catalogue.ts';

export const backup = {
  'error.not-a-backup': {
    en: 'That file is not a Veilmark backup. Choose a file that ends in .veilmark-backup.',
    ar: 'هذا الملف ليس نسخة احتياطية من Veilmark. اختر ملفًا ينتهي بـ ‎.veilmark-backup.',
  },
  'error.backup-damaged': {
    en: 'The backup is damaged or was altered, so nothing was changed. Use another copy, or an earlier backup.',
    ar: 'النسخة الاحتياطية تالفة أو معدَّلة، فلم يتغير شيء. استخدم نسخة أخرى منها أو نسخة أقدم.',
  },
  'error.backup-cut-short': {
    en: 'The backup is cut short, so nothing was changed. Copy it again, or use an earlier backup.',
    ar: 'النسخة الاحتياطية ناقصة، فلم يتغير شيء. انسخها من جديد أو استخدم نسخة أقدم.',
  },
  'error.backup-newer': {
    en: 'The backup was made by a newer Veilmark. Update Veilmark to restore it.',
    ar: 'أُنشئت النسخة الاحتياطية بإصدار أحدث من Veilmark. حدّث Veilmark لاستعادتها.',
  },
  'error.backup-wrong-key': {
    en: 'That recovery key does not open this backup. Use the one that the registry had when the backup was made.',
    ar: 'مفتاح الاسترداد هذا لا يفتح هذه النسخة. استخدم المفتاح الذي كان للسجل وقت إنشائها.',
  },
  'error.current-recovery-key-needed': {
    en: 'The registry in “{folder}” has a different recovery key, and is not replaced without it. Give its current recovery key too, or restore into an empty folder.',
    ar: 'للسجل في «{folder}» مفتاح استرداد مختلف، ولا يُستبدل من دونه. أدخل مفتاح استرداده الحالي أيضًا، أو استعد النسخة في مجلد فارغ.',
  },
  'error.backup-key-unknown': {
    en: 'The backup has no key “{key}”. Check it against the list of its keys.',
    ar: 'لا يوجد في النسخة مفتاح «{key}». قارنه بقائمة مفاتيحها.',
  },
  'error.keys-unconfirmed': {
    en: 'The backup is from {madeAt, date, long}, and a key may have been revoked since. Either keep or revoke each of these: {keys}.',
    ar: 'تعود النسخة إلى {madeAt, date, long}، وربما أُلغي مفتاح بعدها. أبقِ كلًا من هذه المفاتيح أو ألغِه: {keys}.',
  },
  'error.restore-unconfirmed': {
    en: 'This would replace the registry with its state on {madeAt, date, long}. Confirm to go ahead.',
    ar: 'سيُستبدل بالسجل حالُه في {madeAt, date, long}. أكّد للمتابعة.',
  },

  'action.restored': { en: 'Backup restored', ar: 'استُعيدت نسخة احتياطية' },
  'progress.backing-up': { en: 'Making the backup', ar: 'جارٍ إنشاء النسخة الاحتياطية' },
  'progress.checking-backup': { en: 'Checking the backup', ar: 'جارٍ فحص النسخة الاحتياطية' },
  'progress.replaying': { en: 'Replaying revocations', ar: 'جارٍ إعادة تطبيق الإلغاءات' },
  'progress.changing-storage-keys': {
    en: 'Encrypting under new keys',
    ar: 'جارٍ التشفير بمفاتيح جديدة',
  },

  'backup-due.never': {
    en: 'This registry has no backup. If this computer fails, everyone must enroll again.',
    ar: 'لا توجد نسخة احتياطية لهذا السجل. إن تعطل هذا الحاسوب وجب على الجميع التسجيل من جديد.',
  },
  'backup-due.overdue': { en: 'A backup is overdue.', ar: 'تأخر موعد النسخ الاحتياطي.' },
  'backup-due.recovery-key-replaced': {
    en: 'No backup opens with the new recovery key yet.',
    ar: 'لا توجد بعدُ نسخة احتياطية يفتحها مفتاح الاسترداد الجديد.',
  },
  'backup.ask': { en: 'Tell an administrator.', ar: 'أبلغ أحد المديرين.' },
  'backup.description': {
    en: 'A backup is one encrypted file that only the recovery key opens. Keep it away from this computer, and apart from the key. The desk goes on working while it is made.',
    ar: 'النسخة الاحتياطية ملف واحد مشفّر لا يفتحه إلا مفتاح الاسترداد. احفظها بعيدًا عن هذا الحاسوب وعن المفتاح. يواصل المكتب عمله أثناء إنشائها.',
  },
  'backup.make': { en: 'Make a backup', ar: 'إنشاء نسخة احتياطية' },
  'backup.make-now': { en: 'Back up now', ar: 'نسخ احتياطي الآن' },
  'backup.made': {
    en: 'Backed up {people, plural, one {# person} other {# people}} to “{file}”.',
    ar: 'حُفظت نسخة احتياطية في «{file}». عدد الأشخاص: {people, number}.',
  },
  'backup.copies': { en: 'Copies', ar: 'النسخ' },
  'backup.copies-hint': {
    en: 'Each holds people as they were then, including any erased since. Delete those you no longer need.',
    ar: 'تحوي كل نسخة الأشخاص كما كانوا وقتها، ومنهم من مُحي بعدها. احذف ما لم تعد تحتاج إليه.',
  },
  'backup.none': { en: 'No backup has been made.', ar: 'لم تُنشأ أي نسخة احتياطية.' },
  'backup.date': { en: 'Made', ar: 'تاريخ الإنشاء' },
  'backup.saved-as': { en: 'Saved as', ar: 'حُفظت باسم' },
  'backup.choose': { en: 'Choose the backup file', ar: 'اختيار ملف النسخة' },
  'backup.check': { en: 'Check a backup', ar: 'فحص نسخة احتياطية' },
  'backup.check-hint': {
    en: 'Reads the whole file with your printed recovery key, to prove that both would work. Nothing is changed.',
    ar: 'يقرأ الملف كله بمفتاح الاسترداد المطبوع، ليثبت أن كليهما صالح. لا يتغير شيء.',
  },
  'backup.check-submit': { en: 'Check', ar: 'فحص' },
  'backup.sound': { en: 'The backup is sound.', ar: 'النسخة الاحتياطية سليمة.' },
  'backup.summary': {
    en: 'It was made on {madeAt, date, long} at {madeAt, time, short}, and holds {people, plural, one {# person} other {# people}}.',
    ar: 'أُنشئت في {madeAt, date, long} الساعة {madeAt, time, short}. عدد الأشخاص فيها: {people, number}.',
  },
  'backup.restore-hint': {
    en: 'Lock the desk, and choose “Restore a backup” on the unlock screen. On a new computer it is on the first screen.',
    ar: 'اقفل المكتب ثم اختر «استعادة نسخة احتياطية» في شاشة فتح القفل. وعلى حاسوب جديد تجده في الشاشة الأولى.',
  },
  'backup.lock': { en: 'Lock the desk', ar: 'قفل المكتب' },

  'restore.reason': {
    en: 'Revoked or suspended after the backup that was restored',
    ar: 'أُلغي أو عُلّق بعد النسخة المستعادة',
  },
  'restore.description': {
    en: 'Nothing is replaced until the whole backup has been checked.',
    ar: 'لا يُستبدل شيء قبل فحص النسخة كاملة.',
  },
  'restore.current-key': { en: 'Current recovery key', ar: 'مفتاح الاسترداد الحالي' },
  'restore.review': { en: 'Review the restore', ar: 'مراجعة الاستعادة' },
  'restore-over.nothing': {
    en: 'This computer cannot know what happened after that. If anyone was revoked, suspended or erased since, or lost a card, deal with them again.',
    ar: 'لا يعرف هذا الحاسوب ما جرى بعد ذلك. إن أُلغي أحد أو عُلّق أو مُحي أو فقد بطاقته بعدها فأعد الإجراء نفسه.',
  },
  'restore-over.readable': {
    en: 'It replaces the registry here, whose files are set aside. Later revocations, suspensions and erasures stay in force, and so do today’s operators and policy.',
    ar: 'تحل النسخة محل السجل الموجود هنا، وتُنقل ملفاته جانبًا. يبقى ما تلاها من إلغاء وتعليق ومحو ساريًا، وكذلك المشغّلون والسياسة الحاليون.',
  },
  'restore-over.damaged': {
    en: 'The registry here is damaged, and its files are set aside. It cannot say who was revoked, suspended or erased after the backup, or lost a card: deal with them again.',
    ar: 'السجل الموجود هنا تالف، وتُنقل ملفاته جانبًا. لا يمكنه بيان من أُلغي أو عُلّق أو مُحي أو فقد بطاقته بعد النسخة: أعد تنفيذ ذلك.',
  },
  'restore-over.other-registry': {
    en: 'A different registry is here, and its files are set aside. If anyone was revoked, suspended or erased after the backup, or lost a card, deal with them again.',
    ar: 'يوجد هنا سجل مختلف، وتُنقل ملفاته جانبًا. إن أُلغي أحد أو عُلّق أو مُحي أو فقد بطاقته بعد النسخة فأعد الإجراء نفسه.',
  },
  'restore.lost': {
    en: '{lost, plural, =0 {Nobody has been enrolled since.} one {# person enrolled since must enroll again.} other {# people enrolled since must enroll again.}}',
    ar: '{lost, plural, =0 {لم يُسجَّل أحد بعدها.} other {يجب على من سُجّلوا بعدها التسجيل من جديد، وعددهم #.}}',
  },
  'restore.keys': { en: 'Confirm each key', ar: 'أكّد كل مفتاح' },
  'restore.keys-hint': {
    en: 'Revoke any that was revoked after the backup, as when a station was stolen. A spare takes its place.',
    ar: 'ألغِ كل مفتاح أُلغي بعد النسخة، كما عند سرقة محطة. يحل مفتاح احتياطي محله.',
  },
  'restore.key': {
    en: '{kind, select, desk {The desk} deskSpare {The desk’s spare} spare {A spare for stations} other {Group {group}}}',
    ar: '{kind, select, desk {المكتب} deskSpare {احتياطي المكتب} spare {احتياطي للمحطات} other {المجموعة {group}}}',
  },
  'restore.keep': { en: 'Keep', ar: 'إبقاء' },
  'restore.revoke': { en: 'Revoke', ar: 'إلغاء' },
  'restore.operators': {
    en: 'Operators who still work here',
    ar: 'المشغّلون الذين ما زالوا يعملون هنا',
  },
  'restore.operator': { en: '{name} ({role})', ar: '{name} ({role})' },
  'restore.operators-hint': {
    en: 'They unlock with the passphrases they had then. The others are disabled.',
    ar: 'يفتحون القفل بعبارات مرورهم في ذلك الوقت. ويُعطَّل الآخرون.',
  },
  'restore.administrator-hint': {
    en: 'This administrator gets the new passphrase, and is added if need be.',
    ar: 'يحصل هذا المدير على عبارة المرور الجديدة، ويُضاف إن لزم.',
  },
  'restore.confirm': {
    en: 'Replace the registry on this computer',
    ar: 'استبدال السجل الموجود على هذا الحاسوب',
  },
  'restore.submit': { en: 'Restore', ar: 'استعادة' },
  'restore.done': { en: 'The backup is restored', ar: 'استُعيدت النسخة الاحتياطية' },
  'restore.people': {
    en: 'The registry holds {people, plural, one {# person} other {# people}}, as on {madeAt, date, long}.',
    ar: 'عاد السجل كما كان في {madeAt, date, long}. عدد الأشخاص: {people, number}.',
  },
  'restore.replayed': {
    en: 'Taken away again: keys {keys, number}, revoked people {revoked, number}, erased people {erased, number}, suspended people {suspended, number}, cards {cards, number}.',
    ar: 'ما أُعيد سحبه: المفاتيح {keys, number}، الأشخاص الملغون {revoked, number}، الممحوون {erased, number}، المعلَّقون {suspended, number}، البطاقات {cards, number}.',
  },
  'restore.set-aside': {
    en: 'The files it replaced are in “{folder}”. Delete that folder once you no longer need them.',
    ar: 'الملفات التي استُبدلت موجودة في «{folder}». احذف ذلك المجلد حين لا تعود تحتاج إليها.',
  },
  'restore.next': {
    en: 'Next, import a receipt from each station and branch, and make a new backup.',
    ar: 'بعد ذلك استورد إيصالًا من كل محطة وفرع، ثم أنشئ نسخة احتياطية جديدة.',
  },
  'restore.new-key': {
    en: 'This registry has a new recovery key. Earlier backups still need the old one.',
    ar: 'لهذا السجل مفتاح استرداد جديد. أما النسخ السابقة فما زالت تحتاج إلى القديم.',
  },

  'help.backup': {
    en: 'Make, check and restore backups',
    ar: 'إنشاء النسخ الاحتياطية وفحصها واستعادتها',
  },
  'help.backup-make': {
    en: 'Write an encrypted backup, which only the recovery key opens',
    ar: 'كتابة نسخة احتياطية مشفّرة لا يفتحها إلا مفتاح الاسترداد',
  },
  'help.backup-list': {
    en: 'List the backups, and say whether one is due',
    ar: 'عرض النسخ الاحتياطية وبيان هل حان موعد نسخة جديدة',
  },
  'help.backup-check': {
    en: 'Read a whole backup with its recovery key, changing nothing',
    ar: 'قراءة نسخة احتياطية كاملة بمفتاح استردادها دون تغيير شيء',
  },
  'help.backup-restore': {
    en: 'Restore a backup with its recovery key, and give the operator a new passphrase',
    ar: 'استعادة نسخة احتياطية بمفتاح استردادها، ومنح المشغّل عبارة مرور جديدة',
  },
  'option.restore-plan': {
    en: 'only say what it would do, and list the keys',
    ar: 'الاكتفاء ببيان ما ستفعله وعرض المفاتيح',
  },
  'option.keep-key': {
    en: 'keys that were not revoked after the backup',
    ar: 'مفاتيح لم تُلغَ بعد النسخة',
  },
  'option.revoke-key': {
    en: 'keys that were, or may have been',
    ar: 'مفاتيح أُلغيت أو يُحتمل أنها أُلغيت',
  },
  'option.keep-operator': {
    en: 'an operator who still works here (repeatable)',
    ar: 'مشغّل ما زال يعمل هنا (يمكن تكراره)',
  },
  'option.restore-confirm': {
    en: 'replace the registry that is in the folder',
    ar: 'استبدال السجل الموجود في المجلد',
  },
  'prompt.backup-key': { en: 'The backup’s recovery key:', ar: 'مفتاح استرداد النسخة الاحتياطية:' },
  'prompt.current-recovery-key': {
    en: 'The registry’s current recovery key:',
    ar: 'مفتاح الاسترداد الحالي للسجل:',
  },
  'restore.how': {
    en: 'Answer with --keep-key, --revoke-key, --keep-operator and --confirm, as far as they apply.',
    ar: 'أجب بالخيارات ‎--keep-key و‎--revoke-key و‎--keep-operator و‎--confirm، بحسب ما ينطبق.',
  },
} satisfies Catalogue;
