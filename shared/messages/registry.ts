import type { Catalogue } from './catalogue.ts';

export const registry = {
  'error.registry-absent': {
    en: 'There is no registry in “{folder}”. Choose its folder with --registry, or create one with “veilmark init”.',
    ar: 'لا يوجد سجل في «{folder}». اختر مجلده بالخيار ‎--registry، أو أنشئ سجلًا بالأمر «veilmark init».',
  },
  'error.registry-exists': {
    en: '“{folder}” already holds a registry, which was left as it is. Unlock it, or choose another folder.',
    ar: 'يحتوي «{folder}» على سجل، وقد تُرك كما هو. افتح قفله أو اختر مجلدًا آخر.',
  },
  'error.registry-newer': {
    en: 'This registry was written by a newer Veilmark, and was left as it is. Update Veilmark to open it.',
    ar: 'كُتب هذا السجل بإصدار أحدث من Veilmark، وقد تُرك كما هو. حدّث Veilmark لفتحه.',
  },
  'error.template-format-unknown': {
    en: 'A template was made in a way that this Veilmark does not know. Update Veilmark, or run an audit.',
    ar: 'أُنشئ قالب بطريقة لا يعرفها هذا الإصدار. حدّث Veilmark أو أجرِ تدقيقًا.',
  },
  'error.inside-registry': {
    en: 'That file would be inside the registry’s own folder. Choose another place.',
    ar: 'سيكون هذا الملف داخل مجلد السجل نفسه. اختر مكانًا آخر.',
  },
  'error.no-key': {
    en: 'This registry has no key yet. Import a bundle from the main desk.',
    ar: 'لا يملك هذا السجل مفتاحًا بعد. استورد حزمة من المكتب الرئيسي.',
  },
  'error.locked': {
    en: 'The registry is locked. Unlock it and try again.',
    ar: 'السجل مقفل. افتح قفله ثم أعد المحاولة.',
  },
  'error.not-permitted': {
    en: 'Your role ({role}) does not allow this. Ask an administrator.',
    ar: 'دورك ({role}) لا يسمح بهذا. اطلب من أحد المديرين.',
  },
  'error.not-offered-here': {
    en: '{kind, select, desk {This is done at a station or branch, not at the main desk.} branch {This is not done at a branch desk. Use the main desk.} other {This is not done at a station. Use the main desk.}}',
    ar: '{kind, select, desk {يتم هذا في محطة أو فرع، لا في المكتب الرئيسي.} branch {لا يتم هذا في مكتب فرعي. استخدم المكتب الرئيسي.} other {لا يتم هذا في محطة. استخدم المكتب الرئيسي.}}',
  },
  'error.wrong-passphrase': {
    en: 'The operator’s name or passphrase is wrong. Try again, or ask an administrator to reset it.',
    ar: 'اسم المشغّل أو عبارة المرور غير صحيح. أعد المحاولة، أو اطلب من مدير إعادة تعيينها.',
  },
  'error.wrong-recovery-key': {
    en: 'That is not this registry’s recovery key. Check it against the printed copy.',
    ar: 'هذا ليس مفتاح استرداد هذا السجل. قارنه بالنسخة المطبوعة.',
  },
  'error.too-many-attempts': {
    en: 'Too many wrong passphrases. Wait {seconds, plural, one {# second} other {# seconds}} and try again.',
    ar: 'محاولات خاطئة كثيرة. انتظر {seconds, plural, one {ثانية واحدة} two {ثانيتين} few {# ثوانٍ} other {# ثانية}} ثم أعد المحاولة.',
  },
  'error.weak-passphrase': {
    en: 'That passphrase is too easy to guess. Use at least {length, number} characters, such as four unrelated words.',
    ar: 'عبارة المرور سهلة التخمين. استخدم {length, number} حرفًا على الأقل، كأربع كلمات لا رابط بينها.',
  },
  'error.operator-exists': {
    en: 'There is already an operator named “{name}”. Choose another name.',
    ar: 'يوجد مشغّل باسم «{name}». اختر اسمًا آخر.',
  },
  'error.operator-unknown': {
    en: 'There is no operator named “{name}”. Check the list of operators.',
    ar: 'لا يوجد مشغّل باسم «{name}». راجع قائمة المشغّلين.',
  },
  'error.own-account': {
    en: 'You cannot disable yourself, so the last administrator always stays. Have another administrator do it.',
    ar: 'لا يمكنك تعطيل حسابك، حتى يبقى آخر مدير دائمًا. اطلب ذلك من مدير آخر.',
  },
  'error.administrator-needed': {
    en: 'An administrator must approve this. Ask one to enter their name and passphrase.',
    ar: 'يجب أن يوافق مدير على هذا. اطلب منه إدخال اسمه وعبارة مروره.',
  },
  'error.group-unknown': {
    en: 'There is no group named “{group}”. Check its spelling, or add the group first.',
    ar: 'لا توجد مجموعة باسم «{group}». تحقق من الاسم أو أضف المجموعة أولًا.',
  },
  'error.group-exists': {
    en: 'There is already a group named “{group}”. Choose another name.',
    ar: 'توجد مجموعة باسم «{group}». اختر اسمًا آخر.',
  },
  'error.group-name-unusable': {
    en: 'A group cannot be named “all” or “none”, or have a comma, semicolon or bar in its name. Choose another name.',
    ar: 'لا يمكن تسمية مجموعة «all» أو «none»، ولا أن يحوي اسمها فاصلة أو فاصلة منقوطة أو خطًا عموديًا. اختر اسمًا آخر.',
  },
  'error.too-many-groups': {
    en: 'A registry holds at most {limit, number} groups. Put the station in an existing one.',
    ar: 'الحد الأقصى للمجموعات في السجل {limit, number}. ضع المحطة في مجموعة موجودة.',
  },
  'error.too-many-spares': {
    en: 'A registry holds at most {limit, number} spare keys. Use those it has.',
    ar: 'الحد الأقصى للمفاتيح الاحتياطية في السجل {limit, number}. استخدم الموجود منها.',
  },
  'error.would-lock-out': {
    en: 'This would lock out {lockedOut, plural, one {# person} other {# people}}, whom the new key does not cover, until they come to the desk. Confirm to go ahead.',
    ar: 'سيُمنع {lockedOut, plural, one {شخص واحد} two {شخصان} few {# أشخاص} other {# شخصًا}} لا يغطيهم المفتاح الجديد إلى أن يحضروا إلى المكتب. أكّد للمتابعة.',
  },

  'action.registry-created': { en: 'Registry created', ar: 'أُنشئ السجل' },
  'action.recovered': { en: 'Recovery key used', ar: 'استُخدم مفتاح الاسترداد' },
  'action.recovery-key-replaced': { en: 'Recovery key replaced', ar: 'استُبدل مفتاح الاسترداد' },
  'action.operator-added': { en: 'Operator added', ar: 'أُضيف مشغّل' },
  'action.operator-disabled': { en: 'Operator disabled', ar: 'عُطّل مشغّل' },
  'action.operator-reset': { en: 'Operator’s passphrase reset', ar: 'أُعيد تعيين عبارة مرور مشغّل' },
  'action.passphrase-changed': { en: 'Passphrase changed', ar: 'غُيّرت عبارة المرور' },
  'action.policy-changed': { en: 'Policy changed', ar: 'غُيّرت السياسة' },
  'action.wording-changed': { en: 'Consent wording changed', ar: 'غُيّر نص الموافقة' },
  'action.group-added': { en: 'Group added', ar: 'أُضيفت مجموعة' },
  'action.spare-added': { en: 'Spare key added', ar: 'أُضيف مفتاح احتياطي' },
  'action.key-revoked': { en: 'Key revoked', ar: 'أُلغي مفتاح' },
  'action.all-keys-revoked': { en: 'Every key revoked', ar: 'أُلغيت كل المفاتيح' },
  'action.backup-made': { en: 'Backup made', ar: 'أُنشئت نسخة احتياطية' },
} satisfies Catalogue;
