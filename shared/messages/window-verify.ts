import type { Catalogue } from './catalogue.ts';

export const verify = {
  'verify.mode': { en: 'How to find the person', ar: 'طريقة العثور على الشخص' },
  'verify-mode.claim': { en: 'By ID, card or name', ar: 'بالمعرّف أو البطاقة أو الاسم' },
  'verify-mode.identify': { en: 'Search everyone', ar: 'البحث في الجميع' },
  'verify.who': { en: 'Who do they say they are?', ar: 'من يقول إنه هو؟' },
  'verify.ready': {
    en: 'Capture an eye or finger of {name}.',
    ar: 'التقط عينًا أو إصبعًا لـ{name}.',
  },
  'verify.match': { en: 'This is {name}.', ar: 'هذا هو {name}.' },
  'verify.no-match': {
    en: 'This capture does not match {name}.',
    ar: 'هذا الالتقاط لا يطابق {name}.',
  },
  'verify.refilled': {
    en: 'The newer keys now cover this person too.',
    ar: 'صارت المفاتيح الأحدث تغطي هذا الشخص أيضًا.',
  },
  'verify.wait': {
    en: 'Too many failures in a row. Try again in {seconds, plural, one {# second} other {# seconds}}.',
    ar: 'إخفاقات متتالية كثيرة. أعد المحاولة بعد {seconds, plural, one {ثانية واحدة} two {ثانيتين} few {# ثوانٍ} many {# ثانية} other {# ثانية}}.',
  },
  'verify.again': { en: 'Try again', ar: 'إعادة المحاولة' },
  'verify.next': { en: 'Next person', ar: 'الشخص التالي' },
  'identify.ready': {
    en: 'Capture an eye or finger to find out who this is.',
    ar: 'التقط عينًا أو إصبعًا لمعرفة من هذا.',
  },
  'identify.match': { en: 'This person is in the registry.', ar: 'هذا الشخص موجود في السجل.' },
  'identify.no-match': {
    en: 'Nobody in the registry matches this capture.',
    ar: 'لا أحد في السجل يطابق هذا الالتقاط.',
  },

  'verdict.ready': { en: 'Ready', ar: 'جاهز' },
  'verdict.match': { en: 'Match', ar: 'مطابق' },
  'verdict.no-match': { en: 'No match', ar: 'غير مطابق' },
  'verdict.refused': { en: 'Refused', ar: 'مرفوض' },
  'verdict.wait': { en: 'Wait', ar: 'انتظر' },
  'verdict.manual': { en: 'Manual decision', ar: 'قرار يدوي' },
  'score.value': { en: 'Score {score}', ar: 'الدرجة {score}' },
  'score.threshold': { en: 'Threshold {threshold}', ar: 'العتبة {threshold}' },

  'obstacle.registered': { en: 'This person is not enrolled yet.', ar: 'لم يُسجّل هذا الشخص بعد.' },
  'obstacle.suspended': { en: 'This person is suspended.', ar: 'تسجيل هذا الشخص معلّق.' },
  'obstacle.revoked': {
    en: 'This person’s templates were revoked. They must enroll again.',
    ar: 'أُبطلت قوالب هذا الشخص. عليه أن يسجّل من جديد.',
  },
  'obstacle.blocked': {
    en: 'Too many failures in a row. An administrator must clear them on this person’s page.',
    ar: 'إخفاقات متتالية كثيرة. على المدير مسحها من صفحة هذا الشخص.',
  },
  'obstacle.no-site': {
    en: 'This person has no eye or finger that can be captured. Make a manual decision.',
    ar: 'ليس لهذا الشخص عين أو إصبع يمكن التقاطه. اتخذ قرارًا يدويًا.',
  },

  'manual.description': {
    en: 'For someone who cannot be verified by eye or finger. It is logged as your decision, never as a match.',
    ar: 'لمن يتعذر التحقق منه بالعين أو الإصبع. يُسجّل على أنه قرارك، لا على أنه تطابق.',
  },
  'manual.decision': { en: 'Your decision', ar: 'قرارك' },
  'manual.accept': { en: 'Accept', ar: 'قبول' },
  'manual.reject': { en: 'Reject', ar: 'رفض' },
  'manual-result.accepted': {
    en: 'You accepted this person. It is not recorded as a match.',
    ar: 'قبلت هذا الشخص. لم يُسجّل ذلك على أنه تطابق.',
  },
  'manual-result.rejected': { en: 'You rejected this person.', ar: 'رفضت هذا الشخص.' },
  'identify.more': {
    en: 'The policy asks for another eye or finger of this person.',
    ar: 'تطلب السياسة عينًا أو إصبعًا آخر لهذا الشخص.',
  },
} satisfies Catalogue;
