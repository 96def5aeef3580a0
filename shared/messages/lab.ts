import type { Catalogue } from './catalogue.ts';

export const lab = {
  'help.lab': {
    en: 'Run the papers’ experiments, on a folder of images or on synthetic people',
    ar: 'إجراء تجارب البحثين على مجلد صور أو على أشخاص اصطناعيين',
  },
  'option.lab-folder': {
    en: 'has a folder of images for each eye or finger; without it, people are synthetic',
    ar: 'فيه مجلد صور لكل عين أو إصبع؛ وبدونه يكون الأشخاص اصطناعيين',
  },
  'option.set': {
    en: 'change a parameter of a paper’s scheme; may be repeated',
    ar: 'تغيير معامل في مخطط أحد البحثين؛ يمكن تكراره',
  },
  'option.subjects': {
    en: 'how many synthetic eyes or fingers (default: {usual})',
    ar: 'عدد العيون أو الأصابع الاصطناعية (الافتراضي: {usual})',
  },
  'option.lab-report': {
    en: 'write the results, with their charts, as HTML',
    ar: 'كتابة النتائج مع رسومها بصيغة HTML',
  },

  'progress.experimenting': { en: 'Running the experiments', ar: 'جارٍ إجراء التجارب' },
  'error.no-lab-report': {
    en: 'There is no report to save yet. Run an experiment first.',
    ar: 'لا يوجد تقرير لحفظه بعد. أجرِ تجربة أولًا.',
  },
  'error.not-for-modality': {
    en: '“{experiment}” is an experiment on the other modality. Change the modality or the experiment.',
    ar: '«{experiment}» تجربة على السمة الأخرى. غيّر السمة أو التجربة.',
  },
  'error.not-for-scheme': {
    en: 'This experiment is not defined for {scheme}. Choose another scheme.',
    ar: 'هذه التجربة غير معرّفة للمخطط {scheme}. اختر مخططًا آخر.',
  },
  'error.picks-own-schemes': {
    en: '“{experiment}” picks its own schemes and parameters. Leave them out.',
    ar: 'تختار «{experiment}» مخططاتها ومعاملاتها بنفسها. احذفها من الطلب.',
  },
  'error.too-few-to-fit': {
    en: 'The paper’s features are fitted to the images, and too few of these show a finger. Use a folder with more fingers.',
    ar: 'سمات البحث تُلاءَم على الصور، والصور التي يظهر فيها إصبع قليلة جدًا. استخدم مجلدًا فيه أصابع أكثر.',
  },

  'lab.description': {
    en: 'Measure accuracy and protection on a folder of images or on synthetic people. The lab makes its own tokens and never reads the registry.',
    ar: 'قِس الدقة والحماية على مجلد صور أو على أشخاص اصطناعيين. ينشئ المختبر رموزه بنفسه ولا يقرأ السجل أبدًا.',
  },
  'lab.experiment': { en: 'Experiment', ar: 'التجربة' },
  'lab.modality': { en: 'Modality', ar: 'السمة' },
  'lab.images': { en: 'Images', ar: 'الصور' },
  'lab.use-synthetic': { en: 'Use synthetic people', ar: 'استخدام أشخاص اصطناعيين' },
  'lab.choose-folder': { en: 'Choose a folder…', ar: 'اختر مجلدًا…' },
  'lab.folder-help': {
    en: 'A folder with a subfolder of images for each eye or finger.',
    ar: 'مجلد فيه مجلد فرعي من الصور لكل عين أو إصبع.',
  },
  'lab.subjects': { en: 'Or synthetic eyes or fingers', ar: 'أو عدد العيون أو الأصابع الاصطناعية' },
  'lab.seed': { en: 'Seed', ar: 'البذرة' },
  'lab.settings': { en: 'Parameters', ar: 'المعاملات' },
  'lab.enroll-samples': { en: 'Samples in a template', ar: 'عدد العينات في القالب' },
  'lab.parameter': {
    en: '{name, select, hashCount {Hashes (m)} windowSize {Window (K)} productOrder {Product order (P)} securityThreshold {Security (τ)} maxShift {Shifts (±)} blockColumns {Block columns (n)} wordBits {Word bits (l)} copyCount {Copies (n)} directionCount {Directions (q)} dimensions {Dimensions} other {{name}}}',
    ar: '{name, select, hashCount {التجزئات (m)} windowSize {النافذة (K)} productOrder {رتبة الجداء (P)} securityThreshold {الأمان (τ)} maxShift {الإزاحات (±)} blockColumns {أعمدة الكتلة (n)} wordBits {بتات الكلمة (l)} copyCount {النسخ (n)} directionCount {الاتجاهات (q)} dimensions {الأبعاد} other {{name}}}',
  },
  'lab.run': { en: 'Run', ar: 'تشغيل' },
  'lab.save': { en: 'Save report', ar: 'حفظ التقرير' },
  'lab.saved': { en: 'The report was saved.', ar: 'حُفظ التقرير.' },
  'lab.from-folder': {
    en: '{images, number} images of {subjects, number} {modality, select, iris {eyes} other {fingers}} in “{folder}”. Seed {seed}.',
    ar: 'الصور: {images, number}، و{modality, select, iris {العيون} other {الأصابع}}: {subjects, number}، من «{folder}». البذرة {seed}.',
  },
  'lab.from-synthetic': {
    en: '{images, number} images of {subjects, number} synthetic {modality, select, iris {eyes} other {fingers}}, which are easier to tell apart than real ones. Seed {seed}.',
    ar: 'الصور: {images, number}، و{modality, select, iris {العيون} other {الأصابع}} الاصطناعية: {subjects, number}، وتمييزها أسهل من الحقيقية. البذرة {seed}.',
  },
  'lab.from-parameters': {
    en: 'Calculated from the parameters alone.',
    ar: 'محسوبة من المعاملات وحدها.',
  },

  'lab.experiment.thesis': { en: 'The iris thesis, rerun', ar: 'إعادة تجارب رسالة القزحية' },
  'lab.about.thesis': {
    en: 'Every experiment of the IFO thesis, then the product’s scheme. It takes minutes.',
    ar: 'كل تجارب رسالة IFO ثم مخطط المنتج. تستغرق دقائق.',
  },
  'lab.experiment.vein-paper': { en: 'The vein paper, rerun', ar: 'إعادة تجارب بحث الأوردة' },
  'lab.about.vein-paper': {
    en: 'Every experiment of the GRP-DHI paper, then the product’s scheme. It takes minutes.',
    ar: 'كل تجارب بحث GRP-DHI ثم مخطط المنتج. تستغرق دقائق.',
  },
  'lab.experiment.accuracy': { en: 'Accuracy', ar: 'الدقة' },
  'lab.about.accuracy': {
    en: 'Score distributions and error rates over all pairs.',
    ar: 'توزيع الدرجات ومعدلات الخطأ على كل الأزواج.',
  },
  'lab.experiment.thresholds': { en: 'Thresholds', ar: 'العتبات' },
  'lab.about.thresholds': {
    en: 'Whether the product’s thresholds keep their promise on these images.',
    ar: 'هل تفي عتبات المنتج بوعدها على هذه الصور؟',
  },
  'lab.experiment.comparison': { en: 'Schemes compared', ar: 'مقارنة المخططات' },
  'lab.about.comparison': {
    en: 'The error rates and times of every scheme.',
    ar: 'معدلات الخطأ والأزمنة لكل مخطط.',
  },
  'lab.experiment.parameters': { en: 'Error rate by parameter', ar: 'معدل الخطأ حسب المعامل' },
  'lab.about.parameters': {
    en: 'How the published scheme’s parameters move its error rate.',
    ar: 'أثر معاملات المخطط المنشور في معدل خطئه.',
  },
  'lab.experiment.features': { en: 'Features compared', ar: 'مقارنة السمات' },
  'lab.about.features': {
    en: 'The vein paper’s features beside the product’s.',
    ar: 'سمات بحث الأوردة إلى جانب سمات المنتج.',
  },
  'lab.experiment.attacks': { en: 'Attack estimates', ar: 'تقديرات الهجمات' },
  'lab.about.attacks': {
    en: 'The papers’ formulas for the work that each attack takes.',
    ar: 'صيغ البحثين لتقدير الجهد اللازم لكل هجوم.',
  },
  'lab.experiment.revocability': { en: 'Revocability', ar: 'قابلية الإلغاء' },
  'lab.about.revocability': {
    en: 'Whether an old template is useless once its token is replaced.',
    ar: 'هل يفقد القالب القديم نفعه بعد استبدال رمزه؟',
  },
  'lab.experiment.independence': { en: 'Independence of hashes', ar: 'استقلال قيم التجزئة' },
  'lab.about.independence': {
    en: 'Whether different permutations of one IrisCode are independent.',
    ar: 'هل التباديل المختلفة لشفرة قزحية واحدة مستقلة؟',
  },
  'lab.experiment.unlinkability': { en: 'Unlinkability', ar: 'منع الربط' },
  'lab.about.unlinkability': {
    en: 'Whether one person’s templates under different tokens can be linked.',
    ar: 'هل يمكن ربط قوالب الشخص الواحد المنشأة برموز مختلفة؟',
  },
  'lab.experiment.inversion': { en: 'Inversion', ar: 'عكس القالب' },
  'lab.about.inversion': {
    en: 'What a thief recovers from a template, with its token and without.',
    ar: 'ما يستعيده السارق من القالب، مع رمزه وبدونه.',
  },

  'lab.scheme': { en: 'Scheme', ar: 'المخطط' },
  'lab.features': { en: 'Features', ar: 'السمات' },
  'lab.score': { en: 'Score', ar: 'الدرجة' },
  'lab.share-of-pairs': { en: 'Share of pairs', ar: 'نسبة الأزواج' },
  'lab.eer': { en: 'EER', ar: 'معدل الخطأ المتساوي' },
  'lab.fmr': { en: 'False match rate', ar: 'معدل التطابق الخاطئ' },
  'lab.fnmr': { en: 'False non-match rate', ar: 'معدل الرفض الخاطئ' },
  'lab.fnmr-at-1e4': { en: 'FNMR at FMR 0.01%', ar: 'الرفض الخاطئ عند تطابق خاطئ 0.01%' },
  'lab.mated': { en: 'Mated', ar: 'الشخص نفسه' },
  'lab.non-mated': { en: 'Non-mated', ar: 'شخصان مختلفان' },
  'lab.reissued': { en: 'Reissued', ar: 'معاد إصداره' },
  'lab.pairs': { en: 'Pairs', ar: 'الأزواج' },
  'lab.count': { en: 'Scores', ar: 'عدد الدرجات' },
  'lab.mean': { en: 'Mean', ar: 'المتوسط' },
  'lab.deviation': { en: 'Deviation', ar: 'الانحراف' },
  'lab.accepted': { en: 'Accepted', ar: 'المقبول' },
  'lab.scores-at': {
    en: 'Scores, against a threshold of {threshold, number, ::.000}',
    ar: 'الدرجات مقابل العتبة {threshold, number, ::.000}',
  },
  'lab.chart.distributions': { en: 'Score distributions', ar: 'توزيع الدرجات' },
  'lab.chart.det': { en: 'Detection error trade-off', ar: 'منحنى المفاضلة بين الخطأين' },
  'lab.chart.linkability': {
    en: '{name}: linkability by score',
    ar: '{name}: قابلية الربط حسب الدرجة',
  },

  'lab.accuracy.summary': {
    en: 'The EER is {eer, number, ::percent .00}, and the FNMR is {fnmrAtFmr1e4, number, ::percent .00} at an FMR of 1 in 10,000, over {mated, number} mated and {nonMated, number} non-mated scores. The dashed line is the threshold.',
    ar: 'معدل الخطأ المتساوي {eer, number, ::percent .00}، ومعدل الرفض الخاطئ {fnmrAtFmr1e4, number, ::percent .00} عند تطابق خاطئ واحد في 10,000. درجات الشخص نفسه: {mated, number}، ودرجات الأشخاص المختلفين: {nonMated, number}. الخط المتقطع هو العتبة.',
  },
  'lab.thresholds.summary': {
    en: 'At the default threshold, {threshold, number, ::.000}, strangers pass {fmr, number, ::percent @@} of tries and {fnmr, number, ::percent .00} of genuine tries fail. The promise, 1 in 10,000 over three tries, allows 0.0033% for each.',
    ar: 'عند العتبة الافتراضية {threshold, number, ::.000} ينجح الغرباء في {fmr, number, ::percent @@} من المحاولات، ويُرفض {fnmr, number, ::percent .00} من المحاولات الصحيحة. الوعد، وهو 1 في 10,000 لثلاث محاولات، يسمح بنسبة 0.0033% لكل محاولة.',
  },
  'lab.thresholds.caption': {
    en: 'Rates for one comparison, with {enrollSamples, plural, one {one sample} other {# samples}} enrolled',
    ar: 'معدلات المقارنة الواحدة، وعدد العينات المسجلة {enrollSamples, number}',
  },
  'lab.thresholds.decision': { en: 'Decision', ar: 'القرار' },
  'lab.thresholds.threshold': { en: 'Threshold', ar: 'العتبة' },
  'lab.thresholds.check': {
    en: 'Where the model expects an FMR of {checked, number, ::percent .#}',
    ar: 'حيث يتوقع النموذج تطابقًا خاطئًا بنسبة {checked, number, ::percent .#}',
  },
  'lab.thresholds.verify': { en: 'Verification', ar: 'التحقق' },
  'lab.thresholds.clear': { en: 'Clear match', ar: 'تطابق واضح' },
  'lab.thresholds.search': {
    en: 'Search of {size, number} templates',
    ar: 'بحث في قوالب عددها {size, number}',
  },
  'lab.thresholds.fused': {
    en: 'Two sites fused (neighbouring folders)',
    ar: 'دمج موضعين (مجلدان متجاوران)',
  },
  'lab.thresholds.closest': {
    en: 'The most alike strangers. A score far above the rest suggests a misfiled image.',
    ar: 'أشد الغرباء تشابهًا. الدرجة الأعلى بكثير من غيرها تدل على صورة في غير مجلدها.',
  },
  'lab.comparison.iris-summary': {
    en: 'All pairs, under one token. IFO is tried at each range of shifts with m = 400, K = 400 and P = 1. Times are medians on one core, from features.',
    ar: 'كل الأزواج برمز واحد. جُرّب IFO عند كل مدى إزاحة بالقيم m = 400 وK = 400 وP = 1. الأزمنة قيم وسيطة على نواة واحدة بدءًا من السمات.',
  },
  'lab.comparison.iris-table': { en: 'Error rates and times', ar: 'معدلات الخطأ والأزمنة' },
  'lab.comparison.vein-summary': {
    en: 'The vein paper’s protocol on {fingers, number} fingers. A token for each finger flatters any scheme, since an impostor then also has the wrong token. Times are medians on one core, from features.',
    ar: 'بروتوكول بحث الأوردة، وعدد الأصابع {fingers, number}. تخصيص رمز لكل إصبع يجمّل نتيجة أي مخطط، لأن المنتحل يحمل حينها رمزًا خاطئًا أيضًا. الأزمنة قيم وسيطة على نواة واحدة بدءًا من السمات.',
  },
  'lab.time-to-enroll': { en: 'To enroll', ar: 'زمن التسجيل' },
  'lab.time-to-verify': { en: 'To verify', ar: 'زمن التحقق' },
  'lab.same-token': { en: 'EER, same token', ar: 'الخطأ المتساوي، رمز واحد' },
  'lab.own-tokens': { en: 'EER, own tokens', ar: 'الخطأ المتساوي، رموز خاصة' },
  'lab.paper-features': { en: 'The paper’s features', ar: 'سمات البحث' },
  'lab.our-features': { en: 'Veilmark’s features', ar: 'سمات Veilmark' },
  'lab.parameters.caption': {
    en: 'EER by {along} ({fixed})',
    ar: 'معدل الخطأ المتساوي حسب {along} ({fixed})',
  },
  'lab.parameters.summary': {
    en: '{modality, select, iris {IFO as published, over all pairs at ±16 shifts} other {GRP-DHI as published, on the paper’s features and protocol}}, with one token for each setting.',
    ar: '{modality, select, iris {مخطط IFO كما نُشر، على كل الأزواج وبإزاحات ±16} other {مخطط GRP-DHI كما نُشر، على سمات البحث وبروتوكوله}}، برمز واحد لكل إعداد.',
  },
  'lab.features.summary': {
    en: 'The paper’s features are fitted to images by PCA and CCA: once on everyone, and once on the first half of the fingers alone. Veilmark’s are fitted to nothing. The curves are of the second half.',
    ar: 'تُلاءَم سمات البحث على الصور بطريقتي PCA وCCA: مرة على الجميع، ومرة على النصف الأول من الأصابع وحده. أما سمات Veilmark فلا تُلاءَم على شيء. المنحنيات للنصف الثاني.',
  },
  'lab.features.fitted-on-all': {
    en: 'The paper’s, fitted on everyone',
    ar: 'سمات البحث، ملاءَمة على الجميع',
  },
  'lab.features.fitted-apart': {
    en: 'The paper’s, fitted on others',
    ar: 'سمات البحث، ملاءَمة على آخرين',
  },
  'lab.features.all-fingers': { en: 'All fingers', ar: 'كل الأصابع' },
  'lab.features.second-half': { en: 'Second half', ar: 'النصف الثاني' },

  'lab.attacks.summary': {
    en: 'These are the papers’ formulas, and they overstate the protection. They take every entry to be independent; in fact a stranger passes at the false-match rate, and with the token a template is inverted in one pass, as the inversion experiment shows.',
    ar: 'هذه صيغ البحثين، وهي تبالغ في تقدير الحماية لأنها تفترض استقلال كل المدخلات. والواقع أن الغريب يُقبل بمعدل التطابق الخاطئ، وأن القالب يُعكس مع رمزه في خطوة واحدة كما تبيّن تجربة عكس القالب.',
  },
  'lab.attack': { en: 'Attack', ar: 'الهجوم' },
  'lab.bits': { en: 'Bits of work', ar: 'الجهد بالبتات' },
  'lab.attack.singleHash': { en: 'Single hash', ar: 'تجزئة واحدة' },
  'lab.attack.multiHash': { en: 'Multi-hash', ar: 'تجزئات متعددة' },
  'lab.attack.recordMultiplicity': { en: 'Record multiplicity', ar: 'تعدد السجلات' },
  'lab.attack.preImage': { en: 'Pre-image of half the code', ar: 'صورة سابقة لنصف الشفرة' },
  'lab.attack.guessFeatures': { en: 'Guessing the features', ar: 'تخمين السمات' },
  'lab.attack.bruteForce': { en: 'Brute force', ar: 'القوة الغاشمة' },
  'lab.attack.falseAccept': {
    en: 'False accept, on chosen entries',
    ar: 'قبول خاطئ على مدخلات محددة',
  },
  'lab.attack.falseAcceptAnywhere': {
    en: 'False accept, on any entries',
    ar: 'قبول خاطئ على أي مدخلات',
  },
  'lab.attack.birthday': { en: 'Birthday', ar: 'هجوم عيد الميلاد' },

  'lab.revocability.summary': {
    en: 'Each capture was tried against its own templates under {tokens, number} other tokens, and {reissuedAccepted, number, ::percent .00} of the tries were accepted. Revocation works when these score no higher than strangers.',
    ar: 'جُرّبت كل لقطة مقابل قوالبها تحت رموز أخرى عددها {tokens, number}، فقُبل {reissuedAccepted, number, ::percent .00} من المحاولات. ينجح الإلغاء حين لا تعلو درجاتها على درجات الغرباء.',
  },
  'lab.independence.summary': {
    en: 'Permuted copies of one IrisCode lie at a Hamming distance of {mean, number, ::.0000} with a deviation of {deviation, number, ::.0000}, over {count, number} pairs; 0.5 is independence. Successive IFO hashes of one row correlate at {correlation, number, ::.000}. Neither shows that templates cannot be linked.',
    ar: 'مسافة هامنغ بين النسخ المبدّلة من شفرة قزحية واحدة {mean, number, ::.0000} بانحراف {deviation, number, ::.0000}، وعدد الأزواج {count, number}؛ والقيمة 0.5 تعني الاستقلال. ومعامل الارتباط بين تجزئات IFO المتتالية للصف الواحد {correlation, number, ::.000}. ولا يثبت أي منهما تعذّر ربط القوالب.',
  },
  'lab.permuted-copies': { en: 'Permuted copies', ar: 'نسخ مبدّلة' },
  'lab.hamming-distance': { en: 'Hamming distance', ar: 'مسافة هامنغ' },
  'lab.unlinkability.summary': {
    en: 'The worst D_sys is {dSys, number, ::.000}, where 0 is unlinkable and 1 is fully linkable. Chance alone gives up to {noiseFloor, number, ::.000} with {scores, number} scores of each kind, made under {tokens, number} tokens. D_sys judges two templates at a time. Templates under one token can be compared without it, so a thief with two whole galleries and a few known links between them can link others.',
    ar: 'أسوأ قيمة للمقياس D_sys هي {dSys, number, ::.000}، حيث يعني 0 تعذّر الربط و1 الربط التام. تعطي الصدفة وحدها حتى {noiseFloor, number, ::.000} حين يكون عدد الدرجات من كل نوع {scores, number} وعدد الرموز {tokens, number}. يحكم D_sys على قالبين في كل مرة. ويمكن مقارنة قوالب الرمز الواحد بدونه، فمن سرق مجموعتين كاملتين وعرف بضعة روابط بينهما استطاع ربط آخرين.',
  },
  'lab.galleries.caption': {
    en: 'Two stolen galleries of the same {size, number} enrollments, and no token',
    ar: 'مجموعتان مسروقتان للتسجيلات نفسها وعددها {size, number}، بلا رمز',
  },
  'lab.galleries.known': { en: 'Links known', ar: 'الروابط المعروفة' },
  'lab.galleries.linked': { en: 'Others linked', ar: 'من رُبط من الباقين' },
  'lab.galleries.by-chance': { en: 'By chance', ar: 'بالصدفة' },
  'lab.linkage': { en: 'Linked by', ar: 'طريقة الربط' },
  'lab.same-capture': { en: 'Same capture', ar: 'اللقطة نفسها' },
  'lab.other-capture': { en: 'Another capture', ar: 'لقطة أخرى' },
  'lab.noise-floor': { en: 'Noise floor', ar: 'حد الضجيج' },
  'lab.linkage.match-score': { en: 'Match score', ar: 'درجة المطابقة' },
  'lab.linkage.row-agreement': { en: 'Agreement between rows', ar: 'التوافق بين الصفوف' },
  'lab.linkage.row-means': { en: 'Row means', ar: 'متوسطات الصفوف' },
  'lab.linkage.entry-counts': { en: 'Counts of entries', ar: 'تكرارات المدخلات' },
  'lab.linkage.bytes': { en: 'Stored bytes', ar: 'البايتات المخزنة' },
  'lab.with-token': { en: 'Inverted with the token', ar: 'معكوس مع الرمز' },
  'lab.without-token': { en: 'Inverted without it', ar: 'معكوس بلا رمز' },
  'lab.inversion.iris-summary': {
    en: 'With a template and its token, a thief recovers {recovered, number, ::percent .#} of the IrisCode’s bits, and {accepted, number, ::percent .#} of the guesses pass against the owner’s template under a fresh token. With a wrong token the same attack gets {recoveredWithoutToken, number, ::percent .#} (half is chance), and {acceptedWithoutToken, number, ::percent .#} pass.',
    ar: 'بالقالب ورمزه يستعيد السارق {recovered, number, ::percent .#} من بتات شفرة القزحية، ويُقبل {accepted, number, ::percent .#} من تخميناته مقابل قالب صاحبه برمز جديد. وبرمز خاطئ يستعيد الهجوم نفسه {recoveredWithoutToken, number, ::percent .#} (والنصف محض صدفة) ويُقبل {acceptedWithoutToken, number, ::percent .#}.',
  },
  'lab.inversion.vein-summary': {
    en: 'With a template and its token, a thief recovers a vector at a cosine of {recovered, number, ::.000} to the finger’s, and {accepted, number, ::percent .#} of the guesses pass against the owner’s template under a fresh token. With a wrong token the same attack gets {recoveredWithoutToken, number, ::.000} (0 is chance), and {acceptedWithoutToken, number, ::percent .#} pass.',
    ar: 'بالقالب ورمزه يستعيد السارق متجهًا جيب تمام زاويته مع متجه الإصبع {recovered, number, ::.000}، ويُقبل {accepted, number, ::percent .#} من تخميناته مقابل قالب صاحبه برمز جديد. وبرمز خاطئ يبلغ الهجوم نفسه {recoveredWithoutToken, number, ::.000} (والصفر محض صدفة) ويُقبل {acceptedWithoutToken, number, ::percent .#}.',
  },
} satisfies Catalogue;
