import type { Catalogue } from './catalogue.ts';

export const evaluate = {
  'help.evaluate': {
    en: 'Measure error rates on a folder that has a folder of images for each eye or finger',
    ar: 'قياس معدلات الخطأ على مجلد فيه مجلد صور لكل عين أو إصبع',
  },
  'option.modality': { en: 'what the images show', ar: 'ما تُظهره الصور' },
  'option.scheme': {
    en: 'for irises {iris}; for veins {vein}. The first is the default, and plain is unprotected',
    ar: 'للقزحية {iris}؛ وللأوردة {vein}. الأول هو الافتراضي، وplain بلا حماية',
  },
  'option.enroll-samples': {
    en: 'make each template from this many samples',
    ar: 'إنشاء كل قالب من هذا العدد من العينات',
  },
  'option.seed': { en: 'picks the tokens (default: 1)', ar: 'تحدد الرموز (الافتراضي: 1)' },
  'option.scores': { en: 'write every score as CSV', ar: 'كتابة كل الدرجات بصيغة CSV' },
  'option.protocol': {
    en: 'all-pairs (the default), or vein-paper, whose non-mated pairs are first samples only',
    ar: 'all-pairs (الافتراضي)، أو vein-paper الذي يقصر الأزواج غير المتطابقة على العينات الأولى',
  },

  'progress.extracting': { en: 'Reading the images', ar: 'جارٍ قراءة الصور' },
  'progress.protecting': { en: 'Making templates', ar: 'جارٍ إنشاء القوالب' },
  'progress.comparing': { en: 'Comparing', ar: 'جارٍ المقارنة' },
  'progress.summarising': { en: 'Working out the error rates', ar: 'جارٍ حساب معدلات الخطأ' },

  'error.not-a-folder': {
    en: '“{path}” is a file. Choose the folder that holds a folder of images for each eye or finger.',
    ar: '«{path}» ملف. اختر المجلد الذي يضم مجلد صور لكل عين أو إصبع.',
  },
  'error.too-few-images': {
    en: 'Found {found, plural, =0 {no images} one {only one folder of images} other {# folders of images}}. Give each eye or finger a folder of its own: at least two folders, and {samples} or more images in at least one.',
    ar: '{found, plural, =0 {لم يُعثر على صور} one {عُثر على مجلد صور واحد فقط} two {عُثر على مجلدي صور} few {عُثر على # مجلدات صور} other {عُثر على # مجلد صور}}. خصص مجلدًا لكل عين أو إصبع: مجلدان على الأقل، وفي أحدهما صور لا يقل عددها عن {samples}.',
  },
  'error.too-many-images': {
    en: 'The folder holds more than {images, number} images or {files, number} files. Choose a part of it.',
    ar: 'يضم المجلد أكثر من {images, number} صورة أو {files, number} ملف. اختر جزءًا منه.',
  },
  'error.unknown-scheme': {
    en: 'This modality has no scheme named “{name}”. Choose one of: {known}.',
    ar: 'لا يوجد لهذه السمة مخطط باسم «{name}». اختر واحدًا من: {known}.',
  },
  'error.unknown-parameter': {
    en: '“{name}” cannot be set for {scheme}. {choices, select, none {Its parameters are fixed: choose one of the papers’ schemes.} other {Choose from: {choices}.}}',
    ar: 'لا يمكن ضبط «{name}» في {scheme}. {choices, select, none {معاملاته ثابتة: اختر أحد مخططات البحثين.} other {اختر من: {choices}.}}',
  },

  'evaluate.counts': {
    en: '{scheme} on {images, number} images of {subjects, number} {modality, select, iris {eyes} other {fingers}}: {matedPairs, number} mated and {nonMatedPairs, number} non-mated pairs',
    ar: '{scheme} على {images, number} صورة، وعدد {modality, select, iris {العيون} other {الأصابع}} {subjects, number}: الأزواج المتطابقة {matedPairs, number} وغير المتطابقة {nonMatedPairs, number}',
  },
  'evaluate.interval': { en: '95% interval', ar: 'فترة ثقة 95%' },
  'evaluate.eer': { en: 'Equal error rate', ar: 'معدل الخطأ المتساوي' },
  'evaluate.fnmrAtFmr1e4': {
    en: 'FNMR at an FMR of 1 in 10,000',
    ar: 'معدل الرفض الخاطئ عند تطابق خاطئ واحد في 10,000',
  },
  'evaluate.fmrAtDefault': {
    en: 'FMR at {thresholdSource, select, product {the default threshold} other {a threshold read from these scores}}, {threshold, number, ::.000}',
    ar: 'معدل التطابق الخاطئ عند {thresholdSource, select, product {العتبة الافتراضية} other {عتبة مستنتجة من هذه الدرجات}}، {threshold, number, ::.000}',
  },
  'evaluate.fnmrAtDefault': {
    en: 'FNMR at that threshold',
    ar: 'معدل الرفض الخاطئ عند تلك العتبة',
  },
  'evaluate.failedToExtract': {
    en: 'Images with no features (counted as non-matches)',
    ar: 'صور بلا سمات (تُحسب عدم تطابق)',
  },
  'evaluate.retakeRate': {
    en: 'Images the quality gate would turn away',
    ar: 'صور كان فحص الجودة سيرفضها',
  },
  'evaluate.msPerImage': {
    en: 'File to template, one core',
    ar: 'من الملف إلى القالب، بنواة واحدة',
  },
} satisfies Catalogue;
