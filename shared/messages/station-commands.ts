import type { Catalogue } from './catalogue.ts';

export const stationCommands = {
  'help.station': {
    en: 'Pair, watch and retire offline stations and branch desks',
    ar: 'اقتران المحطات والمكاتب الفرعية غير المتصلة ومتابعتها وإخراجها من الخدمة',
  },
  'help.station-init': {
    en: 'At a station or branch, in place of init: make its registry and its pairing request',
    ar: 'في محطة أو فرع بدل init: إنشاء السجل وطلب الاقتران',
  },
  'help.station-request': {
    en: 'At a station or branch: write its pairing request again',
    ar: 'في محطة أو فرع: كتابة طلب الاقتران من جديد',
  },
  'help.station-status': {
    en: 'At a station or branch: show its bundle’s age and its unsent work',
    ar: 'في محطة أو فرع: عرض عمر الحزمة والعمل غير المرسل',
  },
  'help.station-unblock': {
    en: 'At a station: end the wait after failed searches, and a person’s lockout',
    ar: 'في محطة: إنهاء الانتظار بعد البحث الفاشل وفك حظر شخص',
  },
  'help.station-approve': { en: 'Approve a pairing request', ar: 'الموافقة على طلب اقتران' },
  'help.station-list': {
    en: 'List the stations and branches, with what each has received',
    ar: 'عرض المحطات والفروع وما استلمه كل منها',
  },
  'help.station-pending': {
    en: 'List the revocations, suspensions and erasures that have not reached a station',
    ar: 'عرض الإلغاءات والإيقافات وعمليات المحو التي لم تصل إلى محطة',
  },
  'help.station-log': {
    en: 'Show a station’s log, as its receipts have brought it',
    ar: 'عرض سجل محطة كما وصل في إيصالاتها',
  },
  'help.station-retire': {
    en: 'Retire a station or branch, or report it stolen',
    ar: 'إخراج محطة أو فرع من الخدمة أو الإبلاغ عن سرقته',
  },
  'help.station-breach': {
    en: 'Show who was on a stolen station, or write it as CSV',
    ar: 'عرض من كانوا في محطة مسروقة أو كتابته بصيغة CSV',
  },
  'help.bundle': {
    en: 'Carry data from the main desk to a station or branch',
    ar: 'نقل البيانات من المكتب الرئيسي إلى محطة أو فرع',
  },
  'help.bundle-export': {
    en: 'At the main desk: write a station’s next bundle',
    ar: 'في المكتب الرئيسي: كتابة الحزمة التالية لمحطة',
  },
  'help.bundle-import': {
    en: 'At a station or branch: take in a bundle',
    ar: 'في محطة أو فرع: استيراد حزمة',
  },
  'help.receipt': {
    en: 'Carry a station’s log or a branch’s work to the main desk',
    ar: 'نقل سجل محطة أو عمل فرع إلى المكتب الرئيسي',
  },
  'help.receipt-export': {
    en: 'At a station or branch: write a receipt',
    ar: 'في محطة أو فرع: كتابة إيصال',
  },
  'help.receipt-import': {
    en: 'At the main desk: merge a receipt',
    ar: 'في المكتب الرئيسي: دمج إيصال',
  },
  'help.queue': {
    en: 'Decide on branches’ enrollments that clash with the registry',
    ar: 'البت في تسجيلات الفروع المتعارضة مع السجل',
  },
  'help.queue-list': { en: 'List the enrollments that wait', ar: 'عرض التسجيلات المنتظرة' },
  'help.queue-decide': { en: 'Accept or discard one', ar: 'قبول تسجيل أو تجاهله' },
  'option.request': { en: 'where to write the pairing request', ar: 'مكان كتابة طلب الاقتران' },
  'option.supervisor': {
    en: 'the station’s administrator, when an attendant is signed in',
    ar: 'مدير المحطة عندما يكون المناوب هو المسجّل',
  },
  'option.station-name': { en: 'the station’s or branch’s name', ar: 'اسم المحطة أو الفرع' },
  'option.station-group': {
    en: 'the group whose key and people it gets',
    ar: 'المجموعة التي تأخذ مفتاحها وأشخاصها',
  },
  'option.branch': {
    en: 'approve it as a branch desk, which holds every key',
    ar: 'الموافقة عليه كمكتب فرعي يحمل كل المفاتيح',
  },
  'option.station-code': {
    en: 'the code on the station’s own screen',
    ar: 'الرمز الظاهر على شاشة المحطة نفسها',
  },
  'option.desk-code': {
    en: 'the desk’s code, for the first bundle',
    ar: 'رمز المكتب، للحزمة الأولى',
  },
  'option.station-log-limit': {
    en: 'how many entries, newest first',
    ar: 'عدد القيود، الأحدث أولًا',
  },
  'option.stolen': {
    en: 'revoke its keys, and write bundles for the others that used them',
    ar: 'إلغاء مفاتيحها وكتابة حزم لمن كان يستخدمها',
  },
  'option.bundle-folder': {
    en: 'where those bundles go, if not beside the registry',
    ar: 'مكان تلك الحزم إن لم يكن بجوار السجل',
  },
  'option.whole': {
    en: 'send everything, not only the changes since its last receipt',
    ar: 'إرسال كل شيء لا التغييرات منذ آخر إيصال فقط',
  },
  'option.queue-number': { en: 'its number in the queue', ar: 'رقمه في قائمة الانتظار' },
  'option.queue-person': {
    en: 'the ID to accept it under: a free one, or that of the same person',
    ar: 'المعرّف الذي يُقبل به: معرّف غير مستخدم أو معرّف الشخص نفسه',
  },
  'cli.request': {
    en: 'Carry {file} to the main desk. This station’s code is {code}',
    ar: 'خذ {file} إلى المكتب الرئيسي. رمز هذه المحطة {code}',
  },
  'cli.station-approved': {
    en: '{station} is approved. Its first bundle needs this desk’s code: {code}',
    ar: 'تمت الموافقة على {station}. تحتاج حزمتها الأولى إلى رمز هذا المكتب: {code}',
  },
  'cli.desk-code': { en: 'This desk’s code is {code}', ar: 'رمز هذا المكتب {code}' },
  'cli.branch-desk': { en: 'branch desk', ar: 'مكتب فرعي' },
  'cli.station': {
    en: '{name} ({group}). {state}. Exported: {exported, plural, =0 {nothing} other {bundle #}}. Received: {received, plural, =0 {not known} other {bundle #}}. Last contact: {contact, select, never {never} other {{contact}}}. Withdrawals not yet received: {pending, number}.',
    ar: '{name} ({group}). {state}. المصدَّر: {exported, plural, =0 {لا شيء} other {الحزمة #}}. المستلَم: {received, plural, =0 {غير معروف} other {الحزمة #}}. آخر اتصال: {contact, select, never {لم يحدث} other {{contact}}}. ما سُحب ولم يصل بعد: {pending, number}.',
  },
  'cli.exported-only': { en: 'exported, not known to be received', ar: 'صُدّر ولا يُعرف أنه استُلم' },
  'cli.not-exported': { en: 'not exported', ar: 'لم يُصدَّر' },
  'cli.nothing-pending': {
    en: 'Nothing is waiting to reach a station.',
    ar: 'لا شيء ينتظر الوصول إلى محطة.',
  },
  'cli.link-state': {
    en: '{state, select, unpaired {Waiting for its first bundle. Its code is {code}} fresh {In service.} ageing {In service, but its data is getting old. Bring a new bundle.} stale {Stopped: its data is too old. Bring a new bundle.} other {Retired and wiped.}}',
    ar: '{state, select, unpaired {بانتظار الحزمة الأولى. رمزها {code}} fresh {في الخدمة.} ageing {في الخدمة لكن بياناتها تتقادم. أحضر حزمة جديدة.} stale {متوقفة: بياناتها قديمة جدًا. أحضر حزمة جديدة.} other {خارج الخدمة وممحوّة.}}',
  },
  'cli.link-bundle': {
    en: '{name} has bundle {number, number}, with {people, plural, one {# person} other {# people}}. It is {ageDays, plural, one {# day} other {# days}} old, of {maxAgeDays, number} allowed.',
    ar: 'لدى {name} الحزمة {number, number}، وعدد الأشخاص فيها {people, number}. عمرها بالأيام {ageDays, number} من {maxAgeDays, number}.',
  },
  'cli.unsent': {
    en: 'Enrollments not yet acknowledged by the main desk: {unsent, number}, of which exported: {exported, number}.',
    ar: 'تسجيلات لم يؤكدها المكتب الرئيسي بعد: {unsent, number}، صُدّر منها {exported, number}.',
  },
  'cli.station-retiring': {
    en: '{station} is retired. Carry it one more bundle, which wipes it, and bring back its receipt.',
    ar: 'أُخرجت {station} من الخدمة. خذ إليها حزمة أخيرة تمحوها وعُد بإيصالها.',
  },
  'cli.theft': {
    en: '{station} is shut out, and {kind, select, branch {every key is} other {its group’s key is}} revoked with {revoked, plural, one {# template} other {# templates}}. It held {people, plural, one {# person} other {# people}}, {withCard, number} with a card: “station breach” lists them.',
    ar: 'حُظرت {station}، و{kind, select, branch {أُلغيت كل المفاتيح} other {أُلغي مفتاح مجموعتها}} مع قوالب عددها {revoked, number}. عدد من كانوا فيها {people, number}، منهم {withCard, number} ببطاقة: يعرضهم الأمر «station breach».',
  },
  'cli.theft-accounts': {
    en: 'Reset these accounts, whose passphrases the thief can try to guess: {names}',
    ar: 'أعد تعيين هذه الحسابات، فقد يحاول السارق تخمين عبارات مرورها: {names}',
  },
  'cli.had-card': { en: 'card', ar: 'ببطاقة' },
  'cli.had-no-card': { en: 'no card', ar: 'بلا بطاقة' },
  'cli.bundle-exported': {
    en: 'Bundle {number, number} for {station} is in {file}. {scope, select, wipe {It wipes the station.} whole {It is whole, with {people, plural, one {# person} other {# people}}.} other {It holds changes only.}}',
    ar: 'الحزمة {number, number} لـ {station} في {file}. {scope, select, wipe {تمحو المحطة.} whole {وهي كاملة، وعدد الأشخاص فيها {people, number}.} other {تحمل التغييرات فقط.}}',
  },
  'cli.bundle-failed': {
    en: 'No bundle was written for {station}. {cause}',
    ar: 'لم تُكتب حزمة لـ {station}. {cause}',
  },
  'cli.bundle-imported': {
    en: 'Bundle {number, number} is imported. {people, plural, one {# person is} other {# people are}} here.',
    ar: 'استُوردت الحزمة {number, number}. عدد الأشخاص هنا {people, number}.',
  },
  'cli.bundle-already-imported': {
    en: 'Bundle {number, number} was already here. Nothing changed.',
    ar: 'الحزمة {number, number} موجودة من قبل. لم يتغير شيء.',
  },
  'cli.bundle-wiped': {
    en: 'This station is wiped. Carry a receipt to the main desk.',
    ar: 'مُحيت هذه المحطة. خذ إيصالًا إلى المكتب الرئيسي.',
  },
  'bundle.skipped-accounts': {
    en: 'Local accounts have these names, so the main desk’s were left out: {names}',
    ar: 'توجد حسابات محلية بهذه الأسماء، فلم تُؤخذ حسابات المكتب الرئيسي: {names}',
  },
  'cli.receipt-exported': {
    en: 'Carry {file} to the main desk. Log entries: {entries, number}.{enrollments, plural, =0 {} other { Enrollments: #.}}',
    ar: 'خذ {file} إلى المكتب الرئيسي. قيود السجل: {entries, number}.{enrollments, plural, =0 {} other { التسجيلات: #.}}',
  },
  'cli.receipt-merged': {
    en: 'The receipt is merged, with {entries, plural, one {# new log entry} other {# new log entries}}.',
    ar: 'دُمج الإيصال، وعدد القيود الجديدة {entries, number}.',
  },
  'cli.receipt-already-merged': {
    en: 'This receipt, or a later one, was already merged. Nothing changed.',
    ar: 'دُمج هذا الإيصال أو ما بعده من قبل. لم يتغير شيء.',
  },
  'cli.receipt-replayed': {
    en: 'Withdrawals that this desk had lost, and has made again: {replayed, number}.',
    ar: 'ما فقده هذا المكتب من عمليات السحب وأعاد تنفيذه: {replayed, number}.',
  },
  'cli.receipt-enrollments': {
    en: 'Enrolled: {enrolled, number}. Waiting in the queue: {queued, number}.{dropped, plural, =0 {} other { To enroll again, since their keys were revoked: #.}}',
    ar: 'سُجّل: {enrolled, number}. في قائمة الانتظار: {queued, number}.{dropped, plural, =0 {} other { يلزم تسجيلهم من جديد لإلغاء مفاتيحهم: #.}}',
  },
  'cli.queued': {
    en: '{number}. {who}, enrolled at {branch}',
    ar: '{number}. {who}، سُجّل في {branch}',
  },
  'cli.queue-empty': { en: 'No enrollment is waiting.', ar: 'لا يوجد تسجيل منتظر.' },
} satisfies Catalogue;
