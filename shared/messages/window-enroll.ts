import type { Catalogue } from './catalogue.ts';

export const enroll = {
  'capture.drop': {
    en: '{count, plural, one {Drop an image here} other {Drop up to # images here}}',
    ar: 'أفلت هنا {count, plural, one {صورة} two {صورتين على الأكثر} few {# صور على الأكثر} many {# صورة على الأكثر} other {# صورة على الأكثر}}',
  },
  'capture.formats': {
    en: 'JPEG, PNG, BMP, TIFF or an ISO iris record',
    ar: 'JPEG أو PNG أو BMP أو TIFF أو سجل قزحية ISO',
  },
  'capture.choose': {
    en: '{count, plural, one {Choose an image file} other {Choose image files}}',
    ar: '{count, plural, one {اختيار ملف صورة} other {اختيار ملفات صور}}',
  },
  'capture.site': { en: 'Eye or finger', ar: 'العين أو الإصبع' },
  'capture.site-of': {
    en: 'Eye or finger ({number, number} of {needed, number})',
    ar: 'العين أو الإصبع ({number, number} من {needed, number})',
  },
  'capture.retake': { en: 'Retake: {site}', ar: 'أعد الالتقاط: {site}' },
  'capture.count': {
    en: '{taken, number} of {wanted, plural, one {# sample} other {# samples}}',
    ar: '{taken, number} من {wanted, plural, one {عينة واحدة} two {عينتين} few {# عينات} many {# عينة} other {# عينة}}',
  },
  'capture.sample': { en: 'Sample {number, number}', ar: 'العينة {number, number}' },
  'capture.remove': { en: 'Remove sample {number, number}', ar: 'إزالة العينة {number, number}' },
  'capture.quality': {
    en: 'Quality {score, number, percent}',
    ar: 'الجودة {score, number, percent}',
  },
  'capture.add-site': { en: 'Another eye or finger', ar: 'عين أو إصبع آخر' },

  'enroll-step.who': { en: 'Who', ar: 'الشخص' },
  'enroll-step.consent': { en: 'Consent', ar: 'الموافقة' },
  'enroll-step.capture': { en: 'Capture', ar: 'الالتقاط' },
  'enroll-step.review': { en: 'Review', ar: 'المراجعة' },
  'enroll-step.done': { en: 'Done', ar: 'تم' },
  'enroll.start-over': { en: 'Start over', ar: 'البدء من جديد' },
  'enroll.done': { en: '{name} is enrolled', ar: 'تم تسجيل {name}' },
  'enroll.next': { en: 'Enroll the next person', ar: 'تسجيل الشخص التالي' },
  'enroll.approver-passphrase': { en: 'Administrator’s passphrase', ar: 'عبارة مرور المدير' },

  'who.title': { en: 'Who is enrolling?', ar: 'من الذي يسجّل؟' },
  'who.description': { en: 'Nothing is stored until the review.', ar: 'لا يُخزّن شيء قبل المراجعة.' },
  'who.hint': {
    en: 'Type or scan the ID. Someone who is on the roster or already enrolled appears here.',
    ar: 'اكتب المعرّف أو امسحه. يظهر هنا من كان في القائمة أو سبق تسجيله.',
  },
  'who.new': {
    en: 'Nobody has this ID yet, so this is a new person.',
    ar: 'لا أحد يحمل هذا المعرّف بعد، فهذا شخص جديد.',
  },
  'who.known': {
    en: 'This ID is already in the registry. Check that it is the same person.',
    ar: 'هذا المعرّف موجود في السجل. تأكد من أنه الشخص نفسه.',
  },

  'consent-step.title': { en: 'Ask for consent', ar: 'اطلب الموافقة' },
  'consent-step.description': {
    en: 'Read this out in a language that the person understands.',
    ar: 'اقرأ هذا بصوت مسموع بلغة يفهمها الشخص.',
  },
  'consent-step.answer': { en: 'Their answer', ar: 'الجواب' },
  'consent-step.guardian': { en: 'Guardian’s name', ar: 'اسم الولي' },
  'consent-step.record-refusal': { en: 'Record the refusal', ar: 'تسجيل الرفض' },
  'consent-step.refusal-recorded': {
    en: 'The refusal is recorded. Nothing was captured.',
    ar: 'سُجّل الرفض. لم يُلتقط شيء.',
  },
  'consent-answer.person': { en: 'The person agrees', ar: 'الشخص موافق' },
  'consent-answer.guardian': { en: 'A guardian agrees for them', ar: 'وليّه موافق نيابة عنه' },
  'consent-answer.refused': { en: 'They do not agree', ar: 'غير موافق' },

  'proof.title': { en: 'First, check that it is them', ar: 'تأكد أولًا من أنه الشخص نفسه' },
  'proof.description': {
    en: 'This person is already enrolled. Before you add or replace anything, capture an eye or finger that is on their record. If none can be used, an administrator must approve.',
    ar: 'هذا الشخص مسجّل من قبل. قبل أن تضيف شيئًا أو تستبدله، التقط عينًا أو إصبعًا مسجّلًا له. وإن تعذر ذلك فلا بد من موافقة مدير.',
  },
  'proof.skip': { en: 'Go on with an administrator’s approval', ar: 'المتابعة بموافقة مدير' },
  'proof.label': { en: 'Identity check', ar: 'إثبات الهوية' },
  'proof.none': { en: 'By an administrator’s approval', ar: 'بموافقة مدير' },
  'proof.take': { en: 'Capture again', ar: 'إعادة الالتقاط' },

  'exception.label': { en: 'Exception', ar: 'استثناء' },
  'exception.title': { en: 'Exception: {site}', ar: 'استثناء: {site}' },
  'exception.description': {
    en: 'For an eye or finger that is missing or cannot be captured. The person is never asked for it.',
    ar: 'لعين أو إصبع مفقود أو يتعذر التقاطه. لن يُطلب من الشخص أبدًا.',
  },
  'exception.example': {
    en: 'Such as: bandaged, cataract, missing',
    ar: 'مثل: مضمّد، ماء أبيض، مفقود',
  },
  'exception.record': { en: 'Record an exception', ar: 'تسجيل استثناء' },
  'exception.remove': { en: 'Remove the exception', ar: 'إزالة الاستثناء' },

  'review.title': { en: 'Check and enroll', ar: 'راجع وسجّل' },
  'review.description': {
    en: 'Only protected templates are stored. These images are not.',
    ar: 'تُخزّن القوالب المحمية فقط، ولا تُخزّن هذه الصور.',
  },
  'review.missing': { en: 'Still missing: {site}', ar: 'ما زال ناقصًا: {site}' },
  'review.nothing': {
    en: 'Nothing is captured yet. Go back and capture an eye or finger.',
    ar: 'لم يُلتقط شيء بعد. ارجع والتقط عينًا أو إصبعًا.',
  },
  'review.submit': { en: 'Enroll', ar: 'تسجيل' },

  'duplicate.title': {
    en: 'This person may already be enrolled',
    ar: 'قد يكون هذا الشخص مسجّلًا من قبل',
  },
  'duplicate.description': {
    en: 'The captures match someone else’s record. Nothing is stored until an administrator decides.',
    ar: 'تطابق الالتقاطات سجل شخص آخر. لا يُخزّن شيء حتى يقرر مدير.',
  },
  'duplicate.decision': { en: 'Administrator’s decision', ar: 'قرار المدير' },
  'duplicate.stop': { en: 'The same person: stop', ar: 'الشخص نفسه: إيقاف' },
  'duplicate.allow': { en: 'A different person: enroll', ar: 'شخص مختلف: تسجيل' },
  'duplicate.submit': { en: 'Record the decision', ar: 'تسجيل القرار' },
  'duplicate.stopped': {
    en: 'The duplicate is recorded. Nobody was enrolled.',
    ar: 'سُجّل التكرار. لم يُسجّل أحد.',
  },
} satisfies Catalogue;
