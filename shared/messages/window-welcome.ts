import type { Catalogue } from './catalogue.ts';

export const welcome = {
  'welcome.title': { en: 'Welcome to Veilmark', ar: 'مرحبًا بك في Veilmark' },
  'welcome.description': {
    en: 'Enroll and verify people by iris or finger vein. No image is kept, and every template can be revoked.',
    ar: 'سجّل الأشخاص وتحقق منهم بقزحية العين أو وريد الإصبع. لا تُحفظ أي صورة، ويمكن إبطال كل قالب.',
  },
  'welcome.create': { en: 'Create a registry', ar: 'إنشاء سجل' },
  'welcome.create-hint': {
    en: 'Make this computer the main enrollment desk.',
    ar: 'اجعل هذا الحاسوب مكتب التسجيل الرئيسي.',
  },
  'welcome.demo': { en: 'Try a demo', ar: 'جرّب نسخة تجريبية' },
  'welcome.demo-hint': {
    en: 'Synthetic people and a simulated sensor. Nothing is kept.',
    ar: 'أشخاص اصطناعيون ومستشعر محاكى. لا يُحفظ شيء.',
  },
  'welcome.station': { en: 'Set up a station or branch desk', ar: 'إعداد محطة أو مكتب فرعي' },
  'welcome.station-hint': {
    en: 'Pair this computer with a main desk, by USB stick.',
    ar: 'اربط هذا الحاسوب بمكتب رئيسي عبر ذاكرة USB.',
  },
  'welcome.restore': { en: 'Restore a backup', ar: 'استعادة نسخة احتياطية' },
  'welcome.restore-hint': {
    en: 'You need the backup file and its recovery key.',
    ar: 'تحتاج إلى ملف النسخة ومفتاح الاسترداد الخاص بها.',
  },
  'welcome.administrator': { en: 'Administrator’s name', ar: 'اسم المدير' },
  'welcome.cannot-open': { en: 'The registry cannot be opened', ar: 'تعذر فتح السجل' },

  'create.description': {
    en: 'You become its first administrator, and can add other operators afterwards.',
    ar: 'ستصبح أول مدير له، ويمكنك إضافة مشغّلين آخرين لاحقًا.',
  },
  'create.groups': { en: 'Station groups you plan', ar: 'مجموعات المحطات المخطط لها' },
  'create.groups-hint': {
    en: 'A group is a camp or building with offline stations. Count generously: a key made later covers nobody who is already enrolled.',
    ar: 'المجموعة مخيم أو مبنى فيه محطات غير متصلة. احسب بسخاء: المفتاح الذي يُنشأ لاحقًا لا يغطي أحدًا ممن سُجّلوا قبله.',
  },
  'create.submit': { en: 'Create registry', ar: 'إنشاء السجل' },

  'recovery-key.label': { en: 'Recovery key', ar: 'مفتاح الاسترداد' },
  'recovery-key.title': { en: 'Keep your recovery key', ar: 'احتفظ بمفتاح الاسترداد' },
  'recovery-key.description': {
    en: 'It opens the registry when every passphrase is lost, and restores a backup on another computer. It is shown only once. Print it or write it down, and lock it away from this computer.',
    ar: 'يفتح السجل عند فقدان كل عبارات المرور، ويستعيد نسخة احتياطية على حاسوب آخر. يُعرض مرة واحدة فقط. اطبعه أو دوّنه، واحفظه في مكان مقفل بعيدًا عن هذا الحاسوب.',
  },
  'recovery-key.kept': {
    en: 'I have put the recovery key somewhere safe',
    ar: 'وضعت مفتاح الاسترداد في مكان آمن',
  },

  'unlock.title': {
    en: '{kind, select, station {Unlock the station} branch {Unlock the branch desk} other {Unlock the desk}}',
    ar: '{kind, select, station {فتح قفل المحطة} branch {فتح قفل المكتب الفرعي} other {فتح قفل المكتب}}',
  },
  'unlock.submit': { en: 'Unlock', ar: 'فتح القفل' },
  'lock-cause.idle': {
    en: 'Veilmark locked itself because nobody was using it.',
    ar: 'قفل Veilmark نفسه لأن أحدًا لم يكن يستخدمه.',
  },
  'lock-cause.suspend': {
    en: 'Veilmark locked itself when the computer went to sleep.',
    ar: 'قفل Veilmark نفسه عندما دخل الحاسوب في وضع السكون.',
  },
  'lock-cause.crash': {
    en: 'Veilmark stopped unexpectedly and has restarted. Everything that was confirmed is saved. Unlock, and repeat what was under way.',
    ar: 'توقف Veilmark فجأة وأعاد تشغيل نفسه. كل ما تم تأكيده محفوظ. افتح القفل وأعد ما كان جاريًا.',
  },
  'recover.title': { en: 'Use the recovery key', ar: 'استخدام مفتاح الاسترداد' },
  'recover.description': {
    en: 'Gives an administrator a new passphrase. Other operators should ask an administrator to reset theirs.',
    ar: 'يمنح المدير عبارة مرور جديدة. على المشغّلين الآخرين أن يطلبوا من مدير إعادة تعيين عباراتهم.',
  },
  'recover.submit': { en: 'Set passphrase and unlock', ar: 'تعيين العبارة وفتح القفل' },

  'passphrase.new': { en: 'New passphrase', ar: 'عبارة المرور الجديدة' },
  'passphrase.repeat': { en: 'Type it again', ar: 'اكتبها مرة أخرى' },
  'passphrase.current': { en: 'Current passphrase', ar: 'عبارة المرور الحالية' },
  'passphrase.advice': {
    en: 'At least {length, number} characters. Four or five unrelated words work well.',
    ar: '{length, number} حرفًا على الأقل. أربع أو خمس كلمات غير مترابطة تفي بالغرض.',
  },
  'passphrase.mismatch': { en: 'The two passphrases differ.', ar: 'العبارتان مختلفتان.' },
  'passphrase.change': { en: 'Change passphrase', ar: 'تغيير عبارة المرور' },
  'passphrase.changed': { en: 'The passphrase is changed.', ar: 'تغيّرت عبارة المرور.' },
} satisfies Catalogue;
