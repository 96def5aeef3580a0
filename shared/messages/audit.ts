import type { Catalogue } from './catalogue.ts';

const RESTORE = {
  en: 'Someone with the database’s key changed the files. Keep a copy as evidence, restore a backup that audits clean, and reset the passphrase of everyone who could reach them.',
  ar: 'غيّر الملفاتِ شخصٌ يملك مفتاح قاعدة البيانات. احتفظ بنسخة دليلًا، واستعد نسخة احتياطية تجتاز التدقيق، وأعد تعيين عبارة مرور كل من كان يصل إليها.',
};
const REENROLL = {
  en: 'Do not trust these people’s matches. Restore a backup that audits clean, or revoke them and enroll them again. Find who can reach the files.',
  ar: 'لا تثق بحالات تطابق هؤلاء. استعد نسخة احتياطية تجتاز التدقيق، أو أبطل قوالبهم وسجّلهم من جديد. واعرف من يستطيع الوصول إلى الملفات.',
};
const IMPERSONATION = {
  en: 'One person may be passing as another. Review both people’s matches in the log. Restore a backup that audits clean, or revoke both and enroll them again.',
  ar: 'قد ينتحل شخص هوية آخر. راجع حالات تطابق الشخصين في سجل الأحداث. استعد نسخة احتياطية تجتاز التدقيق، أو أبطل قوالبهما وسجّلهما من جديد.',
};

export const audit = {
  'finding.log-edited': {
    en: 'Log entries were edited or reordered',
    ar: 'عُدّلت قيود في سجل الأحداث أو غُيّر ترتيبها',
  },
  'finding-advice.log-edited': RESTORE,
  'finding.log-removed': { en: 'Log entries were removed', ar: 'حُذفت قيود من سجل الأحداث' },
  'finding-advice.log-removed': RESTORE,
  'finding.log-unsigned': {
    en: 'The log was rewritten from this entry on, without its signing key',
    ar: 'أُعيدت كتابة سجل الأحداث ابتداءً من هذا القيد دون مفتاح توقيعه',
  },
  'finding-advice.log-unsigned': RESTORE,
  'finding.log-rolled-back': {
    en: 'The log no longer holds the checkpoint’s entry',
    ar: 'لم يعد سجل الأحداث يحوي قيد نقطة التحقق',
  },
  'finding-advice.log-rolled-back': {
    en: 'The registry was cut short or put back to an older copy, so revocations and erasures may be undone. Check that the checkpoint was typed correctly. If a backup was restored, repeat what was done since; if not, restore the latest one.',
    ar: 'اقتُطع السجل أو أُعيد إلى نسخة أقدم، فقد تكون عمليات إبطال ومحو قد أُلغيت. تأكد من صحة كتابة نقطة التحقق. إن استُعيدت نسخة احتياطية فكرر ما جرى بعدها، وإلا فاستعد أحدث نسخة.',
  },
  'finding.database-damaged': {
    en: 'A table or index is damaged or missing',
    ar: 'جدول أو فهرس تالف أو مفقود',
  },
  'finding-advice.database-damaged': {
    en: 'Searches may miss people. Check the disk, and restore a backup.',
    ar: 'قد يفوت البحثَ بعضُ الأشخاص. افحص القرص واستعد نسخة احتياطية.',
  },
  'finding.template-malformed': {
    en: 'Templates are not in their scheme’s form',
    ar: 'قوالب لا تطابق صيغة مخططها',
  },
  'finding-advice.template-malformed': {
    en: 'They may be unprotected images or features. Revoke the people concerned, which destroys them, and enroll them again.',
    ar: 'قد تكون صورًا أو سمات غير محمية. أبطل قوالب المعنيين لإتلافها ثم سجّلهم من جديد.',
  },
  'finding.template-altered': {
    en: 'Templates or their records were altered',
    ar: 'عُدّلت قوالب أو بياناتها',
  },
  'finding-advice.template-altered': REENROLL,
  'finding.template-moved': {
    en: 'Templates were moved to another person, site or key',
    ar: 'نُقلت قوالب إلى شخص أو موضع أو مفتاح آخر',
  },
  'finding-advice.template-moved': IMPERSONATION,
  'finding.template-copied': {
    en: 'Templates were copied to another person, site or key',
    ar: 'نُسخت قوالب إلى شخص أو موضع أو مفتاح آخر',
  },
  'finding-advice.template-copied': IMPERSONATION,
  'finding.template-unaccounted': {
    en: 'The log does not account for these templates',
    ar: 'سجل الأحداث لا يفسّر وجود هذه القوالب',
  },
  'finding-advice.template-unaccounted': REENROLL,
  'finding.template-missing': {
    en: 'Templates that the log lists are gone',
    ar: 'قوالب يذكرها سجل الأحداث مفقودة',
  },
  'finding-advice.template-missing': {
    en: 'These people may fail verification, or enroll twice unnoticed. Restore a backup, or enroll them again.',
    ar: 'قد يفشل التحقق من هؤلاء أو يُسجَّلون مرتين دون انتباه. استعد نسخة احتياطية أو سجّلهم من جديد.',
  },
  'finding.template-degenerate': {
    en: 'Templates are too uniform to tell people apart',
    ar: 'قوالب أشد تجانسًا من أن تميّز بين الأشخاص',
  },
  'finding-advice.template-degenerate': {
    en: 'They may match strangers, or nobody. Revoke the people concerned, test the sensor, and enroll them again.',
    ar: 'قد تطابق غرباء أو لا تطابق أحدًا. أبطل قوالب المعنيين واختبر المستشعر ثم سجّلهم من جديد.',
  },
  'finding.left-after-revocation': {
    en: 'Templates remain after their revocation',
    ar: 'قوالب باقية بعد إبطالها',
  },
  'finding-advice.left-after-revocation': {
    en: 'Have an administrator unlock the registry, which finishes an interrupted wipe, and audit again. Any that remain were put back: restore a backup.',
    ar: 'اطلب من مدير فتح السجل ليُستكمل أي مسح انقطع، ثم أعد التدقيق. ما يبقى بعد ذلك أُعيد عمدًا: استعد نسخة احتياطية.',
  },
  'finding.left-after-erasure': {
    en: 'Data remains of people who were erased, or never enrolled',
    ar: 'بيانات باقية لأشخاص مُحوا أو لم يُسجَّلوا قط',
  },
  'finding-advice.left-after-erasure': RESTORE,
  'finding.person-altered': {
    en: 'People’s IDs or suspensions differ from the log',
    ar: 'معرّفات أشخاص أو حالات إيقافهم تخالف سجل الأحداث',
  },
  'finding-advice.person-altered': RESTORE,
  'finding.person-missing': {
    en: 'People were removed without an erasure',
    ar: 'أُزيل أشخاص دون عملية محو',
  },
  'finding-advice.person-missing': RESTORE,
  'finding.contents-altered': {
    en: 'The people and templates here are not those that the main desk sent',
    ar: 'الأشخاص والقوالب هنا غير ما أرسله المكتب الرئيسي',
  },
  'finding-advice.contents-altered': {
    en: 'Stop using this computer, and keep a copy of its files as evidence. Have the main desk retire it as stolen, and set it up afresh.',
    ar: 'أوقف استخدام هذا الحاسوب واحتفظ بنسخة من ملفاته دليلًا. اطلب من المكتب الرئيسي إخراجه من الخدمة بوصفه مسروقًا، ثم أعدّه من جديد.',
  },
  'finding.key-altered': {
    en: 'Keys’ states differ from the log',
    ar: 'حالات مفاتيح تخالف سجل الأحداث',
  },
  'finding-advice.key-altered': RESTORE,
  'finding.policy-altered': {
    en: 'The policy was changed outside Veilmark',
    ar: 'غُيّرت السياسة من خارج Veilmark',
  },
  'finding-advice.policy-altered': {
    en: 'Have an administrator set these values again, and find who can reach the files.',
    ar: 'اطلب من مدير ضبط هذه القيم من جديد، واعرف من يستطيع الوصول إلى الملفات.',
  },
  'finding.weak-parameters': {
    en: 'Templates record a scheme or parameters that are not approved',
    ar: 'قوالب مسجّلة بمخطط أو معاملات غير معتمدة',
  },
  'finding-advice.weak-parameters': {
    en: 'They may be linkable or easy to invert. Revoke the people concerned, and enroll them again.',
    ar: 'قد يسهل ربطها أو عكسها. أبطل قوالب المعنيين ثم سجّلهم من جديد.',
  },
  'finding.weak-threshold': {
    en: 'The policy lets more than 1 stranger in 10,000 pass',
    ar: 'السياسة تسمح بمرور أكثر من غريب واحد من كل 10,000',
  },
  'finding-advice.weak-threshold': {
    en: 'Have an administrator set the false-match rate again, and review the matches made meanwhile.',
    ar: 'اطلب من مدير ضبط معدل التطابق الخاطئ من جديد، وراجع حالات التطابق في تلك المدة.',
  },
  'finding.foreign-data': {
    en: 'The database holds something that Veilmark did not put there',
    ar: 'في قاعدة البيانات ما لم يضعه Veilmark',
  },
  'finding-advice.foreign-data': RESTORE,
  'finding.station-mismatch': {
    en: 'Stations report other contents than they were sent',
    ar: 'محطات تبلّغ عن محتوى غير الذي أُرسل إليها',
  },
  'finding-advice.station-mismatch': {
    en: 'Send each a new bundle and import its next receipt. If it still differs, retire the station as stolen.',
    ar: 'أرسل إلى كل منها حزمة جديدة واستورد إيصالها التالي. إن بقي الاختلاف فأخرج المحطة من الخدمة بوصفها مسروقة.',
  },
  'finding.station-log-altered': {
    en: 'Stations sent logs that were altered or rolled back',
    ar: 'محطات أرسلت سجلات معدّلة أو أُعيدت إلى حالة سابقة',
  },
  'finding-advice.station-log-altered': {
    en: 'Run an audit at each, and find out who copied or restored its files. If nobody can say, retire it as stolen.',
    ar: 'أجرِ تدقيقًا في كل منها وتحقق ممن نسخ ملفاتها أو استعادها. إن لم يُعرف فأخرجها من الخدمة بوصفها مسروقة.',
  },
  'finding.foreign-file': {
    en: 'The registry’s folder holds files that are not Veilmark’s',
    ar: 'في مجلد السجل ملفات ليست من Veilmark',
  },
  'finding-advice.foreign-file': {
    en: 'Veilmark does not encrypt them. Delete any image of an eye or finger, and move the rest elsewhere.',
    ar: 'لا يشفّرها Veilmark. احذف أي صورة لعين أو إصبع، وانقل الباقي إلى مكان آخر.',
  },
  'finding.template-shared': { en: 'One image was enrolled twice', ar: 'سُجّلت صورة واحدة مرتين' },
  'finding-advice.template-shared': {
    en: 'Two captures never give the same template. Read the enrollments in the log, revoke the wrong one and enroll that person from a new capture.',
    ar: 'لا يعطي التقاطان القالب نفسه أبدًا. راجع عمليتي التسجيل في سجل الأحداث، وأبطل الخاطئة وسجّل صاحبها بالتقاط جديد.',
  },
  'finding.consent-missing': {
    en: 'Enrolled people have no recorded consent',
    ar: 'أشخاص مسجّلون بلا موافقة مدوّنة',
  },
  'finding-advice.consent-missing': {
    en: 'Enroll them again with their consent, or erase them.',
    ar: 'سجّلهم من جديد بموافقتهم أو امحُهم.',
  },
  'finding.retention-passed': {
    en: 'People are kept past the retention period',
    ar: 'أشخاص محفوظون بعد انقضاء مدة الاحتفاظ',
  },
  'finding-advice.retention-passed': {
    en: 'Have an administrator erase them, or enroll them again with fresh consent.',
    ar: 'اطلب من مدير محوهم، أو سجّلهم من جديد بموافقة جديدة.',
  },
  'finding.no-spare': { en: 'No spare key covers everyone', ar: 'لا مفتاح احتياطيًا يغطي الجميع' },
  'finding-advice.no-spare': {
    en: 'Revoking this key would lock people out. Add a spare if there is none; it covers each person from their next verification at the main desk.',
    ar: 'إبطال هذا المفتاح سيحجب أشخاصًا. أضف مفتاحًا احتياطيًا إن لم يوجد؛ وهو يغطي كل شخص من تحققه التالي في المكتب الرئيسي.',
  },
  'finding.station-stale': { en: 'Stations are out of date', ar: 'محطات غير محدّثة' },
  'finding-advice.station-stale': {
    en: 'They may still accept people who were revoked or erased. Carry a new bundle to each, and bring back its receipt.',
    ar: 'قد تظل تقبل أشخاصًا أُبطلوا أو مُحوا. احمل إلى كل منها حزمة جديدة وعُد بإيصالها.',
  },

  'severity.critical': { en: 'Critical', ar: 'حرج' },
  'severity.warning': { en: 'Warning', ar: 'تحذير' },
  'key-state.active': { en: 'In use', ar: 'مستخدم' },
  'key-state.spare': { en: 'Spare', ar: 'احتياطي' },
  'key-state.revoked': { en: 'Revoked', ar: 'مُبطَل' },
  'template-age.month': { en: 'Under 30 days', ar: 'أقل من 30 يومًا' },
  'template-age.year': { en: '30 days to a year', ar: 'من 30 يومًا إلى سنة' },
  'template-age.five-years': { en: '1 to 5 years', ar: 'من سنة إلى 5 سنوات' },
  'template-age.older': { en: 'Over 5 years', ar: 'أكثر من 5 سنوات' },

  'theft.templates': { en: 'Templates alone', ar: 'القوالب وحدها' },
  'theft-gives.templates': {
    en: 'No image, and no known way to rebuild an eye or finger. Templates under one token can be compared with each other, but not directly with those under another. Revoking their key makes them useless.',
    ar: 'لا صورة، ولا طريقة معروفة لإعادة بناء عين أو إصبع. يمكن مقارنة قوالب الرمز الواحد بعضها ببعض، لا بقوالب رمز آخر مباشرةً. وإبطال مفتاحها يجعلها بلا نفع.',
  },
  'theft.token': { en: 'A token or key alone', ar: 'رمز أو مفتاح وحده' },
  'theft-gives.token': {
    en: 'Nothing about any person. It is still a secret, because of what it gives with templates. Revoke it.',
    ar: 'لا شيء عن أي شخص. لكنه يبقى سرًا بسبب ما يعطيه مع القوالب. أبطله.',
  },
  'theft.both': {
    en: 'Templates and their token, as in a station stolen unlocked',
    ar: 'القوالب مع رمزها، كما في محطة سُرقت مفتوحة',
  },
  'theft-gives.both': {
    en: 'An approximation of each person’s iris or vein features, close enough to pass under a new token. Revocation cannot undo this. Only cards, and sending each group just its own people, limit it.',
    ar: 'تقريب لسمات قزحية كل شخص أو أوردته يكفي للمرور تحت رمز جديد. الإبطال لا يتدارك ذلك. لا يحدّ منه إلا البطاقات وقصر ما يُرسل إلى كل مجموعة على أفرادها.',
  },
  'theft.files': { en: 'The files, or a locked computer', ar: 'الملفات أو حاسوب مقفل' },
  'theft-gives.files': {
    en: 'Nothing, unless a passphrase is guessed. The database and the key ring are encrypted.',
    ar: 'لا شيء ما لم تُخمَّن عبارة مرور. قاعدة البيانات وحلقة المفاتيح مشفّرتان.',
  },
  'theft.passphrase': { en: 'The files and a passphrase', ar: 'الملفات مع عبارة مرور' },
  'theft-gives.passphrase': {
    en: 'An auditor’s gives names, the log and templates, but no token. Any other operator’s, or the recovery key, gives templates and tokens together.',
    ar: 'عبارة المدقق تعطي الأسماء وسجل الأحداث والقوالب دون أي رمز. وعبارة أي مشغّل آخر، أو مفتاح الاسترداد، تعطي القوالب والرموز معًا.',
  },

  'audit-column.person': { en: 'Person', ar: 'الشخص' },
  'audit-column.site': { en: 'Site', ar: 'الموضع' },
  'audit-column.key': { en: 'Key', ar: 'المفتاح' },
  'audit-column.slot': { en: 'Template', ar: 'القالب' },
  'audit-column.origin': { en: 'Came from', ar: 'مصدره' },
  'audit-column.entry': { en: 'Entry', ar: 'القيد' },
  'audit-column.name': { en: 'Name', ar: 'الاسم' },
  'audit-column.use': { en: 'For', ar: 'لأجل' },
  'audit-column.state': { en: 'State', ar: 'الحالة' },
  'audit-column.covered': { en: 'People covered', ar: 'المشمولون' },
  'audit-column.uncovered': { en: 'Not covered', ar: 'غير المشمولين' },
  'audit-column.modality': { en: 'Modality', ar: 'النوع' },
  'audit-column.scheme': { en: 'Scheme', ar: 'المخطط' },
  'audit-column.age': { en: 'Age', ar: 'العمر' },
  'audit-column.templates': { en: 'Templates', ar: 'القوالب' },
  'audit-column.stolen': { en: 'Stolen', ar: 'المسروق' },
  'audit-column.consequence': { en: 'What it gives', ar: 'ما يعطيه' },
  'audit-column.time': { en: 'Time', ar: 'الوقت' },
  'audit-column.operator': { en: 'Operator', ar: 'المشغّل' },
  'audit-column.action': { en: 'Action', ar: 'الإجراء' },
  'audit-column.details': { en: 'Details', ar: 'التفاصيل' },
  'audit-column.made': { en: 'Made', ar: 'تاريخ الإنشاء' },
  'audit-column.sensor': { en: 'Sensor', ar: 'المستشعر' },
  'audit-column.issue': { en: 'Issue number', ar: 'رقم الإصدار' },
  'audit-column.bytes': { en: 'Bytes', ar: 'البايتات' },
  'audit-column.digest': { en: 'Digest', ar: 'البصمة الرقمية' },

  'audit.description': {
    en: 'Checks that what is stored is intact, accounted for and protected. It changes nothing and needs no token.',
    ar: 'يتحقق من أن المخزَّن سليم وموثَّق ومحمي. لا يغيّر شيئًا ولا يحتاج إلى أي رمز.',
  },
  'audit.report-title': { en: 'Veilmark audit report', ar: 'تقرير تدقيق Veilmark' },
  'audit.demo-title': {
    en: 'Veilmark audit report: a demo registry',
    ar: 'تقرير تدقيق Veilmark: سجل تجريبي',
  },
  'audit.provenance': {
    en: '{kind, select, desk {Main desk} branch {Branch desk} other {Station}} {registry}, audited by {auditor} on {time}.',
    ar: '{kind, select, desk {المكتب الرئيسي} branch {المكتب الفرعي} other {المحطة}} {registry}، دقّقه {auditor} في {time}.',
  },
  'audit.verdict': {
    en: '{findings, plural, =0 {No findings} one {# finding} other {# findings}} in {people, plural, one {# person} other {# people}}, {templates, plural, one {# template} other {# templates}} and {entries, plural, one {# log entry} other {# log entries}}.',
    ar: '{findings, plural, =0 {لا ملاحظات} one {ملاحظة واحدة} two {ملاحظتان} few {# ملاحظات} other {# ملاحظة}}. الأشخاص: {people, number}، القوالب: {templates, number}، قيود سجل الأحداث: {entries, number}.',
  },
  'audit.records': {
    en: '{count, plural, one {# record} other {# records}}',
    ar: 'العناصر المعنية: {count, number}',
  },
  'audit.first-records': {
    en: 'The first {shown, number} of {count, number} records',
    ar: 'أول {shown, number} من أصل {count, number}',
  },
  'audit.checkpoint': { en: 'Checkpoint', ar: 'نقطة التحقق' },
  'audit.checkpoint-hint': {
    en: 'Keep it away from this computer, and give it to the next audit.',
    ar: 'احتفظ بها بعيدًا عن هذا الحاسوب وقدّمها إلى التدقيق التالي.',
  },
  'audit.tested': {
    en: 'The log was tested against the earlier checkpoint {checkpoint}.',
    ar: 'اختُبر سجل الأحداث بنقطة التحقق السابقة {checkpoint}.',
  },
  'audit.untested': {
    en: 'No earlier checkpoint was given, so this audit could not tell whether the registry was put back to an older state.',
    ar: 'لم تُقدَّم نقطة تحقق سابقة، فلا يستطيع هذا التدقيق معرفة إن كان السجل قد أُعيد إلى حالة أقدم.',
  },
  'audit.inventory': { en: 'Inventory', ar: 'الجرد' },
  'audit.inventory-hint': {
    en: 'Each eye or finger has one template under every key, spares included. Nobody is covered by a key made after their last visit.',
    ar: 'لكل عين أو إصبع قالب تحت كل مفتاح، ومنها الاحتياطية. لا يغطي أحدًا مفتاحٌ أُنشئ بعد آخر زيارة له.',
  },
  'audit.by-kind': {
    en: 'Templates by modality, scheme, key and age',
    ar: 'القوالب حسب النوع والمخطط والمفتاح والعمر',
  },
  'audit.coverage': { en: 'Key coverage', ar: 'تغطية المفاتيح' },
  'audit.protection': { en: 'Protection', ar: 'الحماية' },
  'audit.protection-hint': {
    en: 'A template is made from an eye or finger and a secret token, which comes from a key. No image is stored. Nothing in Veilmark detects a printed eye or a false finger.',
    ar: 'يُصنع القالب من عين أو إصبع ومن رمز سري مشتق من مفتاح. لا تُخزَّن أي صورة. ولا شيء في Veilmark يكشف عينًا مطبوعة أو إصبعًا مزيفًا.',
  },
  'audit.thief': { en: 'What a thief gets', ar: 'ما يحصل عليه السارق' },
  'audit.details-erased': { en: 'Removed with the person', ar: 'أُزيلت مع الشخص' },
  'audit.findings': { en: 'Findings', ar: 'الملاحظات' },
  'audit.templates': { en: 'Templates', ar: 'القوالب' },
  'audit.log': { en: 'Log', ar: 'سجل الأحداث' },
  'audit.run': { en: 'Run the audit', ar: 'ابدأ التدقيق' },
  'audit.earlier': { en: 'Earlier checkpoint', ar: 'نقطة تحقق سابقة' },
  'audit.earlier-hint': {
    en: 'From the last report. With it, the audit also finds a registry that was cut short or rolled back.',
    ar: 'من التقرير الأخير. بها يكشف التدقيق أيضًا سجلًا اقتُطع أو أُعيد إلى حالة أقدم.',
  },
  'audit.from-report': { en: 'Run against a saved report…', ar: 'دقّق مقابل تقرير محفوظ…' },
  'audit.save': { en: 'Save the report', ar: 'حفظ التقرير' },
  'audit.saved': { en: 'Report saved', ar: 'حُفظ التقرير' },
  'audit.any': { en: 'Any', ar: 'الكل' },
  'audit.from': { en: 'From', ar: 'من' },
  'audit.until': { en: 'Until', ar: 'إلى' },
  'audit.filter': { en: 'Filter', ar: 'تصفية' },
  'audit.nothing': { en: 'Nothing matches.', ar: 'لا نتائج مطابقة.' },
  'audit.history': { en: 'History', ar: 'السجل الزمني' },
  'audit.more': { en: 'More follow: add --after {next}', ar: 'يوجد المزيد: أضف --after {next}' },

  'progress.checking-storage': { en: 'Checking the database', ar: 'فحص قاعدة البيانات' },
  'progress.checking-log': { en: 'Checking the log', ar: 'فحص سجل الأحداث' },
  'progress.checking-templates': { en: 'Checking the templates', ar: 'فحص القوالب' },

  'help.audit': {
    en: 'Check that what is stored is intact, accounted for and protected',
    ar: 'التحقق من أن المخزَّن سليم وموثَّق ومحمي',
  },
  'help.audit-log': { en: 'Read the log, newest first', ar: 'قراءة سجل الأحداث، الأحدث أولًا' },
  'help.audit-templates': { en: 'List the templates’ records', ar: 'عرض بيانات القوالب' },
  'help.audit-template': {
    en: 'Show one template’s record and history',
    ar: 'عرض بيانات قالب واحد وسجله الزمني',
  },
  'option.checkpoint': {
    en: 'An earlier report’s checkpoint, to find truncation or rollback',
    ar: 'نقطة تحقق تقرير سابق، لكشف الاقتطاع أو الإرجاع',
  },
  'option.against': {
    en: 'An earlier report, whose checkpoint is used',
    ar: 'تقرير سابق تُستخدم نقطة تحققه',
  },
  'option.audit-report': {
    en: 'Write a report as .html, .json or .csv (repeatable)',
    ar: 'كتابة تقرير بصيغة ‎.html أو ‎.json أو ‎.csv (قابل للتكرار)',
  },
  'option.audit-person': { en: 'Only this person’s', ar: 'ما يخص هذا الشخص فقط' },
  'option.audit-limit': {
    en: 'How many to show (50 if left out)',
    ar: 'عدد ما يُعرض (50 إن لم يُحدَّد)',
  },
  'option.audit-after': {
    en: 'Go on from where the last page ended',
    ar: 'المتابعة من نهاية الصفحة السابقة',
  },
  'option.audit-by': { en: 'Only this operator’s entries', ar: 'قيود هذا المشغّل فقط' },
  'option.audit-action': {
    en: 'Only this action, such as enrolled or not-matched',
    ar: 'هذا الإجراء فقط، مثل enrolled أو not-matched',
  },
  'option.audit-from': { en: 'The first day, as YYYY-MM-DD', ar: 'اليوم الأول، بصيغة YYYY-MM-DD' },
  'option.audit-until': { en: 'The last day, as YYYY-MM-DD', ar: 'اليوم الأخير، بصيغة YYYY-MM-DD' },
  'option.audit-modality': { en: 'iris or vein', ar: 'iris أو vein' },
  'option.audit-key': {
    en: 'A group’s name, or the start of a key’s id',
    ar: 'اسم مجموعة أو بداية معرّف مفتاح',
  },
  'error.checkpoint-twice': {
    en: 'Give --checkpoint or --against, not both.',
    ar: 'قدّم --checkpoint أو --against، لا كليهما.',
  },
  'error.checkpoint-absent': {
    en: 'No checkpoint was found there. Give an earlier HTML, JSON or CSV report, or type its checkpoint, which starts with “VM-”.',
    ar: 'لم يُعثر على نقطة تحقق. قدّم تقريرًا سابقًا بصيغة HTML أو JSON أو CSV، أو اكتب نقطة تحققه التي تبدأ بـ«VM-».',
  },
  'error.checkpoint-foreign': {
    en: 'That checkpoint is another registry’s. Give one from this registry’s reports. If it is from one, this registry has been replaced.',
    ar: 'نقطة التحقق هذه لسجل آخر. قدّم واحدة من تقارير هذا السجل. وإن كانت منها فقد استُبدل هذا السجل.',
  },
  'error.report-format-unknown': {
    en: 'A report’s name must end in .html, .json, .csv or .pdf. Change it and try again.',
    ar: 'يجب أن ينتهي اسم التقرير بـ‎.html أو ‎.json أو ‎.csv أو ‎.pdf. غيّره ثم أعد المحاولة.',
  },
  'error.pdf-needs-window': {
    en: 'Only the window makes PDF reports. Save it there, or ask for .html and print that.',
    ar: 'النافذة وحدها تنشئ تقارير PDF. احفظه منها، أو اطلب ‎.html واطبعه.',
  },
  'error.no-audit-yet': {
    en: 'There is no report to save. Run the audit first.',
    ar: 'لا تقرير للحفظ. ابدأ التدقيق أولًا.',
  },
  'error.template-unknown': {
    en: 'No template has that number. It may have been destroyed: list the templates again.',
    ar: 'لا قالب بهذا الرقم. ربما أُتلف: اعرض القوالب من جديد.',
  },
  'error.action-unknown': {
    en: 'The log has no action “{action}”. Choose one of: {actions}.',
    ar: 'ليس في سجل الأحداث إجراء «{action}». اختر واحدًا من: {actions}.',
  },
} satisfies Catalogue;
