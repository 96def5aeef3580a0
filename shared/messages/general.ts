import type { Catalogue } from './catalogue.ts';

export const general = {
  'site.left-eye': { en: 'Left eye', ar: 'العين اليسرى' },
  'site.right-eye': { en: 'Right eye', ar: 'العين اليمنى' },
  'site.left-thumb': { en: 'Left thumb', ar: 'الإبهام الأيسر' },
  'site.left-index': { en: 'Left index finger', ar: 'السبابة اليسرى' },
  'site.left-middle': { en: 'Left middle finger', ar: 'الوسطى اليسرى' },
  'site.left-ring': { en: 'Left ring finger', ar: 'البنصر الأيسر' },
  'site.left-little': { en: 'Left little finger', ar: 'الخنصر الأيسر' },
  'site.right-thumb': { en: 'Right thumb', ar: 'الإبهام الأيمن' },
  'site.right-index': { en: 'Right index finger', ar: 'السبابة اليمنى' },
  'site.right-middle': { en: 'Right middle finger', ar: 'الوسطى اليمنى' },
  'site.right-ring': { en: 'Right ring finger', ar: 'البنصر الأيمن' },
  'site.right-little': { en: 'Right little finger', ar: 'الخنصر الأيمن' },
  'modality.iris': { en: 'Iris', ar: 'قزحية العين' },
  'modality.vein': { en: 'Finger vein', ar: 'وريد الإصبع' },
  'role.administrator': { en: 'Administrator', ar: 'مدير' },
  'role.officer': { en: 'Officer', ar: 'موظف تسجيل' },
  'role.verifier': { en: 'Verifier', ar: 'موظف تحقق' },
  'role.auditor': { en: 'Auditor', ar: 'مدقق' },

  'retake.blank': {
    en: 'The image is blank. Check that the sensor is lit and uncovered, and try again.',
    ar: 'الصورة فارغة. تأكد من أن المستشعر مضاء وغير مغطى، ثم أعد المحاولة.',
  },

  'error.disk-full': {
    en: 'The disk is full, so nothing was changed. Free some space and try again.',
    ar: 'القرص ممتلئ، فلم يتغير شيء. أفرغ بعض المساحة ثم أعد المحاولة.',
  },
  'error.no-access': {
    en: '{path, select, none {The registry’s folder} other {“{path}”}} is read-only or not yours to open. Change its permissions or choose another place.',
    ar: '{path, select, none {مجلد السجل} other {«{path}»}} للقراءة فقط أو لا تملك صلاحية فتحه. غيّر أذوناته أو اختر مكانًا آخر.',
  },
  'error.file-missing': {
    en: '“{path}” does not exist. Check the name, and that its drive is plugged in.',
    ar: '«{path}» غير موجود. تحقق من الاسم ومن توصيل القرص.',
  },
  'error.not-a-file': {
    en: 'That is a folder. Choose a file.',
    ar: 'هذا مجلد. اختر ملفًا.',
  },
  'error.disk-fault': {
    en: 'The disk could not be read or written, so nothing was changed. Check that it is connected and has room, and try again.',
    ar: 'تعذرت القراءة من القرص أو الكتابة عليه، فلم يتغير شيء. تأكد من توصيله ومن وجود مساحة، ثم أعد المحاولة.',
  },
  'error.registry-damaged': {
    en: 'The registry’s files are damaged or incomplete, and were left as they are. Restore a backup.',
    ar: 'ملفات السجل تالفة أو ناقصة، وقد تُركت كما هي. استعد نسخة احتياطية.',
  },
  'error.registry-in-use': {
    en: 'The registry is open in another Veilmark window or command. Lock or close that one, and try again.',
    ar: 'السجل مفتوح في نافذة أو أمر آخر من Veilmark. اقفله أو أغلقه ثم أعد المحاولة.',
  },
  'error.cancelled': { en: 'Cancelled. Nothing was changed.', ar: 'أُلغيت العملية. لم يتغير شيء.' },
  'error.invalid-input': {
    en: 'The value given for “{field}” cannot be used ({detail}). Correct it and try again.',
    ar: 'لا يمكن استخدام القيمة المعطاة لـ«{field}» ({detail}). صححها ثم أعد المحاولة.',
  },
  'error.internal': {
    en: 'Veilmark met an unexpected fault ({kind}). Try again, and report it if it comes back.',
    ar: 'واجه Veilmark خللًا غير متوقع ({kind}). أعد المحاولة، وأبلغ عنه إن تكرر.',
  },
} satisfies Catalogue;
