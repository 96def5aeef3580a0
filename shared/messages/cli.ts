import type { Catalogue } from './catalogue.ts';

export const cli = {
  'help.veilmark': {
    en: 'Enroll and verify people by iris and finger vein. With no command, opens the window.',
    ar: 'تسجيل الأشخاص والتحقق منهم بالقزحية وأوردة الإصبع. تُفتح النافذة إن لم يُعطَ أمر.',
  },
  'help.exit-status': {
    en: 'Exit status: 0 done or matched, 1 no match or an audit finding, 2 refused or failed, 3 retake.',
    ar: 'رمز الخروج: 0 تم أو تطابق، 1 لا تطابق أو ملاحظة تدقيق، 2 رفض أو فشل، 3 إعادة التقاط.',
  },
  'help.init': {
    en: 'Create a registry, with the operator as its administrator',
    ar: 'إنشاء سجل يكون المشغّل مديره',
  },
  'help.operator': {
    en: 'Manage operators and their passphrases',
    ar: 'إدارة المشغّلين وعبارات مرورهم',
  },
  'help.operator-list': { en: 'List the operators', ar: 'عرض المشغّلين' },
  'help.operator-add': { en: 'Add an operator', ar: 'إضافة مشغّل' },
  'help.operator-disable': {
    en: 'Disable an operator, and change the storage keys',
    ar: 'تعطيل مشغّل وتغيير مفاتيح التخزين',
  },
  'help.operator-reset': {
    en: 'Give an operator a new passphrase, and enable them',
    ar: 'منح مشغّل عبارة مرور جديدة وتفعيله',
  },
  'help.operator-passphrase': { en: 'Change your own passphrase', ar: 'تغيير عبارة مرورك' },
  'help.operator-recover': {
    en: 'Set an administrator’s passphrase with the recovery key',
    ar: 'تعيين عبارة مرور مدير بمفتاح الاسترداد',
  },
  'help.operator-new-recovery-key': {
    en: 'Replace the recovery key, and change the storage keys',
    ar: 'استبدال مفتاح الاسترداد وتغيير مفاتيح التخزين',
  },
  'help.enroll': {
    en: 'Enroll one eye or finger from one or more samples',
    ar: 'تسجيل عين أو إصبع من عيّنة أو أكثر',
  },
  'help.stop-duplicate': {
    en: 'Record that a stopped enrollment was a duplicate of this person',
    ar: 'تدوين أن تسجيلًا موقوفًا كان تكرارًا لهذا الشخص',
  },
  'help.verify': {
    en: 'Check that a capture is of the person with this ID',
    ar: 'التحقق من أن الالتقاط لصاحب هذا المعرّف',
  },
  'help.identify': { en: 'Search everyone for a capture', ar: 'البحث عن صاحب الالتقاط بين الجميع' },
  'help.decide': {
    en: 'Record a manual decision, which never counts as a match',
    ar: 'تدوين قرار يدوي لا يُعدّ تطابقًا',
  },
  'help.revoke': {
    en: 'Revoke a person, a group’s key or every key',
    ar: 'إلغاء شخص أو مفتاح مجموعة أو كل المفاتيح',
  },
  'help.group': { en: 'Manage groups of stations', ar: 'إدارة مجموعات المحطات' },
  'help.group-list': { en: 'List the groups', ar: 'عرض المجموعات' },
  'help.group-add': {
    en: 'Add a group, which takes a spare key',
    ar: 'إضافة مجموعة تأخذ مفتاحًا احتياطيًا',
  },
  'help.keys': { en: 'Show and add keys', ar: 'عرض المفاتيح وإضافتها' },
  'help.keys-list': {
    en: 'List the keys, and how many people each covers',
    ar: 'عرض المفاتيح وعدد من يغطيهم كل منها',
  },
  'help.keys-add-spare': {
    en: 'Add a spare key, which covers people as they next come',
    ar: 'إضافة مفتاح احتياطي يغطي الأشخاص عند قدومهم التالي',
  },
  'help.card': { en: 'Issue and cancel cards', ar: 'إصدار البطاقات وإلغاؤها' },
  'help.card-issue': {
    en: 'Issue or replace a card, from a capture of each enrolled site',
    ar: 'إصدار بطاقة أو استبدالها بالتقاط لكل موضع مسجّل',
  },
  'help.card-cancel': { en: 'Stop a lost card', ar: 'إيقاف بطاقة مفقودة' },
  'help.people': {
    en: 'List, import, correct and erase people',
    ar: 'عرض الأشخاص واستيرادهم وتصحيح بياناتهم ومحوها',
  },
  'help.people-list': { en: 'List or search people', ar: 'عرض الأشخاص أو البحث عنهم' },
  'help.people-show': { en: 'Show a person’s details and history', ar: 'عرض بيانات شخص وسجله' },
  'help.people-import': {
    en: 'Import a roster from CSV or xlsx, all or nothing',
    ar: 'استيراد قائمة من CSV أو xlsx كاملةً أو لا شيء',
  },
  'help.people-export': { en: 'Export everyone as CSV', ar: 'تصدير الجميع بصيغة CSV' },
  'help.people-update': { en: 'Correct a person’s details', ar: 'تصحيح بيانات شخص' },
  'help.people-suspend': { en: 'Stop a person from being verified', ar: 'إيقاف التحقق من شخص' },
  'help.people-resume': { en: 'End a suspension', ar: 'إنهاء الإيقاف' },
  'help.people-unblock': {
    en: 'Clear a person’s failed verifications',
    ar: 'تصفير محاولات التحقق الفاشلة لشخص',
  },
  'help.people-erase': {
    en: 'Erase a person’s templates and details for good',
    ar: 'محو قوالب شخص وبياناته نهائيًا',
  },
  'help.people-erase-expired': {
    en: 'Erase everyone whose retention period has ended',
    ar: 'محو كل من انتهت مدة الاحتفاظ ببياناته',
  },
  'help.policy': { en: 'Show and change the policy', ar: 'عرض السياسة وتغييرها' },
  'help.policy-list': { en: 'List the settings', ar: 'عرض الإعدادات' },
  'help.policy-set': { en: 'Change a setting', ar: 'تغيير إعداد' },
  'help.consent': {
    en: 'The consent wording, refusals and withdrawals',
    ar: 'نص الموافقة ورفضها وسحبها',
  },
  'help.consent-wording': { en: 'Show the consent wording', ar: 'عرض نص الموافقة' },
  'help.consent-refuse': { en: 'Record that someone refused', ar: 'تدوين رفض شخص' },
  'help.consent-withdraw': {
    en: 'Record a withdrawal, which erases the person',
    ar: 'تدوين سحب الموافقة، وهو يمحو الشخص',
  },

  'option.json': { en: 'print one JSON object', ar: 'طباعة كائن JSON واحد' },
  'option.registry': { en: 'the registry’s folder', ar: 'مجلد السجل' },
  'option.operator': { en: 'who is at the desk', ar: 'من يعمل على المكتب' },
  'option.language': { en: 'the language of messages', ar: 'لغة الرسائل' },
  'option.spares': {
    en: 'spare keys for groups: one for each group planned, and some for thefts',
    ar: 'مفاتيح احتياطية للمجموعات: واحد لكل مجموعة مخطّطة وبعضها للسرقات',
  },
  'option.demo': {
    en: 'make a demo registry, which has the simulated sensor',
    ar: 'إنشاء سجل تجريبي فيه المستشعر المحاكى',
  },
  'option.person': { en: 'the person’s ID', ar: 'معرّف الشخص' },
  'option.name': { en: 'their name', ar: 'اسمه' },
  'option.consent': {
    en: 'they have heard the consent wording and agreed',
    ar: 'سمع نص الموافقة ووافق',
  },
  'option.guardian': { en: 'the guardian who gave the consent', ar: 'الوصي الذي أعطى الموافقة' },
  'option.site': {
    en: 'left-eye, right-eye, or left- or right- with thumb, index, middle, ring or little',
    ar: 'left-eye أو right-eye، أو left- أو right- مع thumb أو index أو middle أو ring أو little',
  },
  'option.sites': {
    en: 'such as left-eye or right-index; once for each file',
    ar: 'مثل left-eye أو right-index، مرة لكل ملف',
  },
  'option.sensor': {
    en: 'capture from an approved sensor in place of files',
    ar: 'الالتقاط من مستشعر معتمد بدل الملفات',
  },
  'option.sensors': {
    en: 'capture from an approved sensor in place of files; once, or once for each site',
    ar: 'الالتقاط من مستشعر معتمد بدل الملفات، مرة واحدة أو مرة لكل موضع',
  },
  'option.exception': {
    en: 'why the site cannot be captured, in place of files',
    ar: 'سبب تعذّر التقاط الموضع، بدل الملفات',
  },
  'option.proof': {
    en: 'an image of a site they already have, to show that it is them',
    ar: 'صورة لموضع مسجّل له لإثبات هويته',
  },
  'option.proof-site': { en: 'the site of that proof', ar: 'موضع ذلك الإثبات' },
  'option.proof-sensor': {
    en: 'capture that proof from this sensor',
    ar: 'التقاط ذلك الإثبات من هذا المستشعر',
  },
  'option.card': {
    en: 'scan their card at a prompt, or read VEILMARK_CARD',
    ar: 'مسح بطاقته عند الطلب أو قراءتها من VEILMARK_CARD',
  },
  'option.allow-duplicate': {
    en: 'an administrator’s reason for letting a likely duplicate through',
    ar: 'سبب المدير لقبول تكرار محتمل',
  },
  'option.approver': { en: 'the administrator who steps in', ar: 'المدير الذي يتدخل' },
  'option.reason': { en: 'why, for the log', ar: 'السبب، للسجل' },
  'option.revoke-person': { en: 'destroy this person’s templates', ar: 'إتلاف قوالب هذا الشخص' },
  'option.revoke-group': {
    en: 'replace this group’s key with a spare',
    ar: 'استبدال مفتاح هذه المجموعة بمفتاح احتياطي',
  },
  'option.revoke-everything': {
    en: 'the desk was compromised: everyone enrolls again',
    ar: 'اختُرق المكتب: يعيد الجميع التسجيل',
  },
  'option.confirm': { en: 'go ahead although it locks people out', ar: 'المتابعة رغم حجب أشخاص' },
  'option.search': { en: 'words of a name or ID', ar: 'كلمات من الاسم أو المعرّف' },
  'option.limit': { en: 'list at most this many', ar: 'عرض هذا العدد على الأكثر' },
  'option.preview': { en: 'check the file and change nothing', ar: 'فحص الملف دون تغيير شيء' },
  'option.encoding': {
    en: 'the file’s text encoding, such as windows-1256',
    ar: 'ترميز نص الملف، مثل windows-1256',
  },
  'option.export-person': {
    en: 'export everything held about this one person, as JSON',
    ar: 'تصدير كل ما يُحفظ عن هذا الشخص وحده بصيغة JSON',
  },
  'option.new-id': { en: 'their new ID', ar: 'معرّفه الجديد' },
  'option.date': { en: 'a date such as 2027-01-31, or none', ar: 'تاريخ مثل 2027-01-31، أو none' },
  'option.groups': {
    en: 'the groups they are sent to, with commas between, or all or none',
    ar: 'المجموعات التي يُرسل إليها مفصولة بفواصل، أو all أو none',
  },
  'option.wording': { en: 'make this the wording from now on', ar: 'اعتماد هذا النص من الآن' },

  'prompt.passphrase': { en: 'Passphrase of {operator}:', ar: 'عبارة مرور {operator}:' },
  'prompt.new-passphrase': {
    en: 'New passphrase for {operator}:',
    ar: 'عبارة مرور جديدة لـ {operator}:',
  },
  'prompt.again': { en: 'The same again:', ar: 'أعد كتابتها:' },
  'prompt.recovery-key': { en: 'Recovery key:', ar: 'مفتاح الاسترداد:' },

  'cli.created': {
    en: 'Created a registry in {folder}, with {operator} as its administrator.',
    ar: 'أُنشئ سجل في {folder} ومديره {operator}.',
  },
  'cli.recovery-key': {
    en: 'Recovery key: {recoveryKey}\nIt is shown this once. Write it down, and keep it away from this machine.',
    ar: 'مفتاح الاسترداد: {recoveryKey}\nيُعرض هذه المرة فقط. اكتبه واحفظه بعيدًا عن هذا الجهاز.',
  },
  'cli.disabled': { en: 'disabled', ar: 'معطّل' },
  'cli.in-file': { en: 'In “{file}”:', ar: 'في «{file}»:' },
  'cli.retake': { en: 'RETAKE ({what}). {advice}', ar: 'أعد الالتقاط ({what}). {advice}' },
  'cli.enrolled': { en: 'Enrolled {id}: {site}.', ar: 'سُجّل {id}: {site}.' },
  'cli.missing': { en: 'The policy also asks for: {sites}.', ar: 'تطلب السياسة أيضًا: {sites}.' },
  'cli.duplicate': {
    en: 'Not enrolled: this is likely someone already enrolled. An administrator can let it through with --allow-duplicate REASON.',
    ar: 'لم يُسجَّل: يُرجَّح أنه شخص مسجّل من قبل. يمكن للمدير قبوله بـ --allow-duplicate مع السبب.',
  },
  'cli.match': {
    en: 'MATCH: {who} (score {score, number, ::.000}, threshold {threshold, number, ::.000})',
    ar: 'تطابق: {who} (الدرجة {score, number, ::.000}، العتبة {threshold, number, ::.000})',
  },
  'cli.no-match': {
    en: 'NO MATCH: not {who} (score {score, number, ::.000}, threshold {threshold, number, ::.000})',
    ar: 'لا تطابق: ليس {who} (الدرجة {score, number, ::.000}، العتبة {threshold, number, ::.000})',
  },
  'cli.score': {
    en: 'score {score, number, ::.000}, threshold {threshold, number, ::.000}',
    ar: 'الدرجة {score, number, ::.000}، العتبة {threshold, number, ::.000}',
  },
  'cli.identified': { en: 'MATCH', ar: 'تطابق' },
  'cli.not-identified': {
    en: 'NO MATCH: nobody enrolled has this eye or finger.',
    ar: 'لا تطابق: لا أحد من المسجّلين له هذه العين أو هذا الإصبع.',
  },
  'cli.time': {
    en: '{at, date, medium} {at, time, short}',
    ar: '{at, date, medium} {at, time, short}',
  },
  'cli.exception': { en: 'Exception: {reason}', ar: 'استثناء: {reason}' },
  'cli.field.person': { en: 'Person', ar: 'الشخص' },
  'cli.field.status': { en: 'Status', ar: 'الحالة' },
  'cli.field.valid': { en: 'Valid', ar: 'الصلاحية' },
  'cli.field.groups': { en: 'Groups', ar: 'المجموعات' },
  'cli.field.failures': { en: 'Failures in a row', ar: 'الإخفاقات المتتالية' },
  'cli.people-count': {
    en: '{count, plural, one {# person} other {# people}}',
    ar: 'عدد الأشخاص: {count, number}',
  },
  'cli.imported': {
    en: 'Imported: {added, number} added, {updated, number} updated, {unchanged, number} unchanged.',
    ar: 'تم الاستيراد: أُضيف {added, number} وحُدّث {updated, number} وبقي {unchanged, number} دون تغيير.',
  },
  'cli.would-import': {
    en: 'The file is sound: {added, number} to add, {updated, number} to update, {unchanged, number} unchanged.',
    ar: 'الملف سليم: سيُضاف {added, number} ويُحدَّث {updated, number} ويبقى {unchanged, number} دون تغيير.',
  },
  'cli.row': { en: 'Row {line}: {message}', ar: 'الصف {line}: {message}' },
  'cli.exported': {
    en: 'Exported {count, plural, one {# person} other {# people}} to {file}.',
    ar: 'عدد من صُدّروا إلى {file}: {count, number}.',
  },
  'cli.erased': {
    en: 'Erased {count, plural, one {# person} other {# people}}.',
    ar: 'عدد من مُحيت بياناتهم: {count, number}.',
  },
  'cli.still-in-backups': {
    en: 'These backups still hold them. Make a new one, then delete these:',
    ar: 'ما زالت هذه النسخ الاحتياطية تحويهم. أنشئ نسخة جديدة ثم احذف هذه:',
  },
  'cli.person-revoked': {
    en: 'Revoked {id}, and destroyed {revoked, plural, one {# template} other {# templates}}.',
    ar: 'أُلغي {id}. عدد القوالب المتلفة: {revoked, number}.',
  },
  'cli.key-revoked': {
    en: 'Revoked, and destroyed {revoked, plural, one {# template} other {# templates}} of {affected, plural, one {# person} other {# people}}. {lockedOut, plural, =0 {Nobody has to come back.} one {# person must come to the desk.} other {# people must come to the desk.}} Send the stations new bundles.',
    ar: 'تم الإلغاء. القوالب المتلفة: {revoked, number}، وأصحابها: {affected, number}، ومن عليهم الحضور إلى المكتب: {lockedOut, number}. أرسل حزمًا جديدة إلى المحطات.',
  },
  'cli.no-groups': { en: 'There are no groups yet.', ar: 'لا توجد مجموعات بعد.' },
  'cli.spare': {
    en: '{pool, select, desk {(spare for the desk)} other {(spare for groups)}}',
    ar: '{pool, select, desk {(احتياطي للمكتب)} other {(احتياطي للمجموعات)}}',
  },
  'cli.coverage': {
    en: 'covers {covered, number} of {enrolled, number}',
    ar: 'يغطي {covered, number} من {enrolled, number}',
  },
  'cli.wording-version': { en: 'Version {version, number}', ar: 'الإصدار {version, number}' },

  'error.usage': {
    en: 'The command was not understood: {detail}\nAdd --help to see how it is used.',
    ar: 'لم يُفهم الأمر: {detail}\nأضف --help لمعرفة طريقة استخدامه.',
  },
  'error.command-needed': { en: 'Name one of the commands above.', ar: 'اذكر أحد الأوامر أعلاه.' },
  'error.secret-needed': {
    en: 'There is no terminal to ask on. Set {variable} and try again.',
    ar: 'لا توجد طرفية للسؤال. عيّن {variable} وحاول مجددًا.',
  },
  'error.passphrases-differ': {
    en: 'The two passphrases differ. Try again.',
    ar: 'عبارتا المرور مختلفتان. حاول مجددًا.',
  },
  'error.consent-needed': {
    en: 'Nobody is enrolled without consent. Read them the wording, and add --consent if they agree.',
    ar: 'لا يُسجَّل أحد دون موافقة. اقرأ عليه النص وأضف --consent إن وافق.',
  },
  'error.file-or-sensor': {
    en: 'Give either image files or --sensor.',
    ar: 'أعطِ ملفات صور أو --sensor، لا كليهما.',
  },
  'error.file-each-site': {
    en: 'Give one file for each --site, in the same order.',
    ar: 'أعطِ ملفًا واحدًا لكل --site وبالترتيب نفسه.',
  },
  'error.proof-site-needed': {
    en: 'Say which eye or finger the proof is of, with --proof-site.',
    ar: 'حدّد عين الإثبات أو إصبعه بـ --proof-site.',
  },
  'error.revoke-what': {
    en: 'Give exactly one of --person, --group and --everything.',
    ar: 'أعطِ واحدًا فقط من --person و--group و--everything.',
  },
} satisfies Catalogue;
