import type { Catalogue } from './catalogue.ts';

export const stations = {
  'peer.description': {
    en: '{kind, select, branch {Further desks that enroll into this registry.} other {Offline gates and posts that verify.}} Bundles go out, and receipts come back.',
    ar: '{kind, select, branch {مكاتب أخرى تسجّل في هذا السجل.} other {بوابات ونقاط غير متصلة تقوم بالتحقق.}} تخرج الحزم وتعود الإيصالات.',
  },
  'peer.none': {
    en: '{kind, select, branch {No branch desk yet} other {No station yet}}',
    ar: '{kind, select, branch {لا يوجد مكتب فرعي بعد} other {لا توجد محطة بعد}}',
  },
  'peer.none-hint': {
    en: 'Start Veilmark on the other computer, choose “Set up a station or branch desk”, and bring its request here.',
    ar: 'شغّل Veilmark على الحاسوب الآخر، واختر «إعداد محطة أو مكتب فرعي»، ثم أحضر طلبه إلى هنا.',
  },
  'peer.station': { en: 'Station', ar: 'المحطة' },
  'peer.last-exported': { en: 'Exported', ar: 'المصدَّرة' },
  'peer.last-received': { en: 'Received', ar: 'المستلَمة' },
  'peer.last-contact': { en: 'Last contact', ar: 'آخر اتصال' },
  'peer.bundle': { en: 'Bundle {number, number}', ar: 'الحزمة {number, number}' },
  'peer.mark': {
    en: 'Bundle {number, number}, of {date}',
    ar: 'الحزمة {number, number}، بتاريخ {date}',
  },
  'peer.no-bundle': { en: 'None', ar: 'لا شيء' },
  'peer.never': { en: 'Never', ar: 'لم يحدث' },
  'peer.attention': { en: 'Needs attention', ar: 'تحتاج إلى انتباه' },
  'peer.pending': { en: 'Not yet received', ar: 'لم يُستلم بعد' },
  'peer.pending-hint': {
    en: 'Until a receipt shows that these have arrived, assume that the station still works on what it had.',
    ar: 'إلى أن يثبت إيصالٌ وصولها، افترض أن المحطة ما زالت تعمل بما لديها.',
  },
  'peer.pending-count': {
    en: '{count, plural, one {# withdrawal} other {# withdrawals}}',
    ar: 'عمليات السحب: {count, number}',
  },
  'peer.nothing-pending': { en: 'Nothing', ar: 'لا شيء' },
  'peer.in-bundle': { en: 'Exported, not received', ar: 'صُدّر ولم يُستلم' },
  'peer.in-no-bundle': { en: 'Not exported', ar: 'لم يُصدَّر' },
  'peer.everyone': { en: 'Everyone', ar: 'الجميع' },
  'peer.erased-person': { en: 'Someone erased', ar: 'شخص مُحيت بياناته' },
  'peer.export': { en: 'Export a bundle', ar: 'تصدير حزمة' },
  'peer.export-whole': { en: 'Export a whole bundle', ar: 'تصدير حزمة كاملة' },
  'peer.exported': {
    en: 'Bundle {number, number} for {station} is saved{scope, select, wipe {, and will wipe it} whole {, with {people, plural, one {# person} other {# people}}} other {, with the changes since its last receipt}}. It counts as received once a receipt says so.',
    ar: 'حُفظت الحزمة {number, number} لـ{station}{scope, select, wipe {، وستمحو ما فيها} whole {، وعدد أشخاصها {people, number}} other {، وفيها التغييرات منذ آخر إيصال}}. تُعدّ مستلَمة حين يثبت ذلك إيصال.',
  },
  'peer.import-receipt': { en: 'Import a receipt', ar: 'استيراد إيصال' },
  'peer.merged': {
    en: 'The receipt of {station} is merged, with {count, plural, one {# new log entry} other {# new log entries}}.',
    ar: 'دُمج إيصال {station}، وعدد قيوده الجديدة {count, number}.',
  },
  'peer.already-merged': {
    en: 'This receipt of {station} was already merged. Nothing changed.',
    ar: 'دُمج إيصال {station} هذا من قبل. لم يتغير شيء.',
  },
  'peer.receipt-enrolled': {
    en: '{count, plural, one {# enrollment is} other {# enrollments are}} now in the registry.',
    ar: 'التسجيلات التي أُضيفت إلى السجل: {count, number}.',
  },
  'peer.receipt-queued': {
    en: '{count, plural, one {# enrollment waits} other {# enrollments wait}} for a decision, under Branch desks.',
    ar: 'التسجيلات التي تنتظر قرارًا في «المكاتب الفرعية»: {count, number}.',
  },
  'peer.receipt-dropped': {
    en: '{count, plural, one {# person} other {# people}} must enroll again, because every key was revoked meanwhile.',
    ar: 'من يلزمهم التسجيل من جديد لأن كل المفاتيح أُبطلت في هذه الأثناء: {count, number}.',
  },
  'peer.receipt-replayed': {
    en: '{count, plural, one {# withdrawal that the restore had lost is} other {# withdrawals that the restore had lost are}} in force again.',
    ar: 'عمليات السحب التي أضاعتها الاستعادة وعادت سارية: {count, number}.',
  },
  'peer.log': { en: 'Its log', ar: 'سجل تدقيقها' },
  'peer.no-log': {
    en: 'No receipt has brought any of it yet.',
    ar: 'لم يجلب أي إيصال شيئًا منه بعد.',
  },
  'peer.retire': { en: 'Retire', ar: 'إخراج من الخدمة' },
  'peer.retire-effect': {
    en: 'The next bundle for {station} wipes its keys and people, and its last receipt confirms that. No key is revoked: if it is lost or stolen, use Revoke instead.',
    ar: 'تمحو الحزمة التالية لـ{station} مفاتيحها وأشخاصها، ويؤكد ذلك إيصالها الأخير. لا يُبطل أي مفتاح، فإن ضاعت أو سُرقت فاستخدم «الإبطال».',
  },
  'peer.retiring': {
    en: 'Export a bundle and import it there, to wipe it. Then bring back its last receipt.',
    ar: 'صدّر حزمة واستوردها هناك لمحوها، ثم أحضر إيصالها الأخير.',
  },

  'pairing.approve-request': { en: 'Approve a request', ar: 'الموافقة على طلب' },
  'pairing.title': {
    en: '{kind, select, branch {Approve a branch desk} other {Approve a station}}',
    ar: '{kind, select, branch {الموافقة على مكتب فرعي} other {الموافقة على محطة}}',
  },
  'pairing.compare': {
    en: 'The computer that wrote this request has the code below. Compare all of it with the code on that computer’s screen.',
    ar: 'للحاسوب الذي كتب هذا الطلب الرمز أدناه. قارنه كاملًا بالرمز الظاهر على شاشته.',
  },
  'pairing.same-code': { en: 'The two codes are the same', ar: 'الرمزان متطابقان' },
  'pairing.new-group': { en: 'New group', ar: 'مجموعة جديدة' },
  'pairing.approve': { en: 'Approve', ar: 'موافقة' },
  'pairing.approved': { en: '{name} is approved', ar: 'تمت الموافقة على {name}' },
  'pairing.approved-hint': {
    en: 'This is the code of this desk. Write it down: it is compared there when the first bundle is imported.',
    ar: 'هذا رمز هذا المكتب. اكتبه، فسيُقارن هناك عند استيراد الحزمة الأولى.',
  },
  'pairing.export-first': { en: 'Export its first bundle', ar: 'تصدير الحزمة الأولى' },
  'pairing.later': { en: 'Later', ar: 'لاحقًا' },
  'pairing.code': { en: 'Pairing code', ar: 'رمز الاقتران' },
  'pairing.its-code': { en: 'Its code', ar: 'رمزها' },
  'pairing.desk-code': { en: 'This desk’s code', ar: 'رمز هذا المكتب' },

  'theft.which': { en: 'Which one', ar: 'أيّها' },
  'theft.no-stations': {
    en: 'No station or branch desk is in service.',
    ar: 'لا توجد محطة ولا مكتب فرعي في الخدمة.',
  },
  'theft.effect': {
    en: '{station}, of the group {group}, is retired for good.',
    ar: 'تخرج {station}، من المجموعة {group}، من الخدمة نهائيًا.',
  },
  'theft.branch': { en: 'A branch desk holds every key.', ar: 'يحمل المكتب الفرعي كل المفاتيح.' },
  'theft.others': {
    en: 'New bundles are written for {names}, beside the registry’s folder unless you choose another.',
    ar: 'تُكتب حزم جديدة لـ{names}، بجوار مجلد السجل ما لم تختر غيره.',
  },
  'theft.others-in': {
    en: 'New bundles are written for {names}, in {folder}.',
    ar: 'تُكتب حزم جديدة لـ{names}، في {folder}.',
  },
  'theft.choose-folder': { en: 'Choose a folder', ar: 'اختيار مجلد' },
  'theft.submit': { en: 'Retire it and revoke the key', ar: 'إخراجها وإبطال المفتاح' },
  'theft.done': {
    en: '{station} is retired, and {kind, select, branch {every key is} other {its group’s key is}} revoked. {lockedOut, plural, =0 {Nobody has} one {# person has} other {# people have}} to come back to the desk.',
    ar: 'أُخرجت {station} من الخدمة، و{kind, select, branch {أُبطلت كل المفاتيح} other {أُبطل مفتاح مجموعتها}}. {lockedOut, plural, =0 {لا يلزم أحدًا العودة إلى المكتب} other {من تلزمهم العودة إلى المكتب: #}}.',
  },
  'theft.bundles': { en: 'Bundles to take out', ar: 'حزم يجب إيصالها' },
  'theft.bundle-failed': {
    en: 'The bundle for {station} was not written: export it under Stations.',
    ar: 'لم تُكتب حزمة {station}. صدّرها من «المحطات».',
  },
  'theft.report': { en: 'Breach report', ar: 'تقرير الاختراق' },
  'theft.summary': {
    en: '{station} may have held {count, plural, one {# person} other {# people}}, {withCard, plural, =0 {none} other {#}} of them with a card.',
    ar: 'عدد من قد تكون {station} حملت بياناتهم {count, number}، وحاملو البطاقات منهم {withCard, number}.',
  },
  'theft.accounts': {
    en: 'The thief can try to guess the passphrases of {names}. Reset them under Operators.',
    ar: 'يمكن للسارق محاولة تخمين عبارات مرور {names}. أعد تعيينها من «المشغّلون».',
  },
  'theft.save-report': { en: 'Save as CSV', ar: 'حفظ بصيغة CSV' },
  'theft.report-saved': { en: 'The breach report is saved.', ar: 'حُفظ تقرير الاختراق.' },
  'next-step.reset-attendants': {
    en: 'Reset the passphrases of the accounts that it held. The breach report names them.',
    ar: 'أعد تعيين عبارات مرور الحسابات التي كانت فيها. يذكرها تقرير الاختراق.',
  },

  'queue.title': { en: 'Waiting for a decision', ar: 'بانتظار قرار' },
  'queue.description': {
    en: 'These enrollments verify nowhere until an administrator decides.',
    ar: 'لا يُتحقق بهذه التسجيلات في أي مكان حتى يقرر المدير.',
  },
  'queue.branch': { en: 'Branch desk', ar: 'المكتب الفرعي' },
  'queue.cause': { en: 'Why', ar: 'السبب' },
  'queue.review': { en: 'Review', ar: 'مراجعة' },
  'queue.enrolled-at': {
    en: 'Enrolled as {id} at {branch} on {date}: {sites}.',
    ar: 'سُجّل بالمعرّف {id} في {branch} بتاريخ {date}: {sites}.',
  },
  'queue.holder': {
    en: 'In the registry, {id} is {name}.',
    ar: 'صاحب المعرّف {id} في السجل هو {name}.',
  },
  'queue-choice.discard': { en: 'Discard this enrollment', ar: 'تجاهل هذا التسجيل' },
  'queue-choice.accept': { en: 'Accept it as it is', ar: 'قبوله كما هو' },
  'queue-choice.same': {
    en: 'The same person: give these captures to {name}',
    ar: 'الشخص نفسه: أعطِ هذه الالتقاطات لـ{name}',
  },
  'queue-choice.new-id': {
    en: 'Another person: accept under a new ID',
    ar: 'شخص آخر: اقبله بمعرّف جديد',
  },
  'queue.new-id': { en: 'New ID', ar: 'المعرّف الجديد' },
  'queue.done-accept': { en: 'The enrollment is accepted.', ar: 'قُبل التسجيل.' },
  'queue.done-discard': { en: 'The enrollment is discarded.', ar: 'تم تجاهل التسجيل.' },
} satisfies Catalogue;
