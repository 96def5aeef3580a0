import type { Catalogue } from './catalogue.ts';

export const engine = {
  'error.image-empty': {
    en: 'The image file is empty. Save or copy it again.',
    ar: 'ملف الصورة فارغ. احفظه أو انسخه من جديد.',
  },
  'error.image-format': {
    en: 'This file is not an image that Veilmark reads. Use JPEG, PNG, BMP, TIFF, JPEG 2000 or an ISO/IEC 19794-6 iris record.',
    ar: 'هذا الملف ليس صورة يقرؤها Veilmark. استخدم JPEG أو PNG أو BMP أو TIFF أو JPEG 2000 أو سجل قزحية وفق ISO/IEC 19794-6.',
  },
  'error.image-damaged': {
    en: 'The image is damaged or cut short. Copy or capture it again.',
    ar: 'الصورة تالفة أو ناقصة. انسخها أو التقطها من جديد.',
  },
  'error.image-file-too-large': {
    en: 'The image file is larger than {megabytes} MB. Save a smaller copy.',
    ar: 'حجم ملف الصورة أكبر من {megabytes} ميغابايت. احفظ نسخة أصغر.',
  },
  'error.image-too-large': {
    en: 'The image has more than {megapixels} megapixels, or more than {side, number} pixels on a side. Save a smaller copy.',
    ar: 'الصورة أكبر من {megapixels} ميغابكسل، أو يزيد أحد ضلعيها على {side, number} بكسل. احفظ نسخة أصغر.',
  },
  'error.iris-record-2005': {
    en: 'This iris record is in the older ISO/IEC 19794-6:2005 layout (version 010). Export it in the 2011 layout (version 020), or as an image.',
    ar: 'سجل القزحية هذا بالصيغة القديمة ISO/IEC 19794-6:2005 (الإصدار 010). صدّره بصيغة 2011 (الإصدار 020) أو على هيئة صورة.',
  },
  'error.iris-record-damaged': {
    en: 'This ISO/IEC 19794-6 iris record is damaged, cut short or of an unknown version. Export or capture it again.',
    ar: 'سجل القزحية هذا (ISO/IEC 19794-6) تالف أو ناقص أو من إصدار غير معروف. صدّره أو التقطه من جديد.',
  },
  'error.iris-record-other-eye': {
    en: 'This record is labelled as the {eye, select, left {left} other {right}} eye. Choose that eye, or use the other eye’s record.',
    ar: 'هذا السجل موسوم بأنه للعين {eye, select, left {اليسرى} other {اليمنى}}. اختر تلك العين أو استخدم سجل العين الأخرى.',
  },
  'error.iris-record-as-finger': {
    en: 'This is an iris record, and a finger was asked for. Choose an eye, or use an image of the finger.',
    ar: 'هذا سجل قزحية والمطلوب إصبع. اختر عينًا أو استخدم صورة للإصبع.',
  },
  'error.capture-expired': {
    en: 'That capture is no longer held. Capture it again.',
    ar: 'لم تعد هذه اللقطة محفوظة. التقطها من جديد.',
  },
  'error.worker-crashed': {
    en: 'The matching engine stopped unexpectedly and has been restarted. Nothing was changed. Try again.',
    ar: 'توقف محرك المطابقة على نحو غير متوقع وأُعيد تشغيله. لم يتغير شيء. أعد المحاولة.',
  },
} satisfies Catalogue;
