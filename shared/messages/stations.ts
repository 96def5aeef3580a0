import type { Catalogue } from './catalogue.ts';

export const stations = {
  'error.transfer-wrong-kind': {
    en: 'This is {found, select, request {a pairing request} bundle {a bundle} receipt {a receipt} other {not a file that a Veilmark desk or station wrote}}. Choose {wanted, select, request {the request that the station wrote} bundle {a bundle from the main desk} other {a receipt from a station or branch}}.',
    ar: 'هذا {found, select, request {طلب اقتران} bundle {ملف حزمة} receipt {إيصال} other {ليس ملفًا كتبه مكتب أو محطة Veilmark}}. اختر {wanted, select, request {الطلب الذي كتبته المحطة} bundle {حزمة من المكتب الرئيسي} other {إيصالًا من محطة أو فرع}}.',
  },
  'error.transfer-newer': {
    en: 'A newer Veilmark wrote this file. Update Veilmark here, then try again.',
    ar: 'كتب هذا الملف إصدار أحدث من Veilmark. حدّث Veilmark هنا ثم أعد المحاولة.',
  },
  'error.transfer-altered': {
    en: 'This file was altered or damaged after it was written. Nothing was changed. Export it again.',
    ar: 'عُدّل هذا الملف أو تلف بعد كتابته. لم يتغير شيء. صدّره من جديد.',
  },
  'error.transfer-cut-short': {
    en: 'This file is cut short. Nothing was changed. Copy it again, and eject the stick before pulling it out.',
    ar: 'هذا الملف ناقص. لم يتغير شيء. انسخه من جديد، وأخرج وحدة التخزين بأمان قبل نزعها.',
  },
  'error.transfer-too-large': {
    en: 'A bundle or receipt can be at most {limit, number} GiB, and this one is larger. Nothing was changed. Check that it is the right file, or send the group fewer people.',
    ar: 'الحد الأقصى لحجم الحزمة أو الإيصال {limit, number} غيبيبايت، وهذا الملف أكبر. لم يتغير شيء. تحقق من أنه الملف الصحيح، أو أرسل إلى المجموعة أشخاصًا أقل.',
  },
  'error.code-needed': {
    en: 'The first bundle needs the desk’s code, which the desk showed when it approved this station.',
    ar: 'تحتاج الحزمة الأولى إلى رمز المكتب الذي عرضه عند الموافقة على هذه المحطة.',
  },
  'error.code-wrong': {
    en: 'That is not the code of whoever wrote this file. Compare it with their screen. If it is typed as shown there, the file is not theirs.',
    ar: 'هذا ليس رمز الجهة التي كتبت الملف. قارنه بشاشتها. إن كان مكتوبًا كما يظهر هناك فالملف ليس منها.',
  },
  'error.bundle-other-desk': {
    en: 'This bundle is from another desk than the one this station is paired with. Bring one from its own desk.',
    ar: 'هذه الحزمة من مكتب غير المكتب المقترن بهذه المحطة. أحضر حزمة من مكتبها.',
  },
  'error.bundle-other-station': {
    en: 'This bundle is for another station. Export one for this station at the desk.',
    ar: 'هذه الحزمة لمحطة أخرى. صدّر حزمة لهذه المحطة من المكتب.',
  },
  'error.bundle-older': {
    en: 'This is bundle {number, number}, and bundle {held, number} is already here. Bring a newer one. If the desk was restored from a backup, take it a receipt first.',
    ar: 'هذه الحزمة رقم {number, number}، والحزمة رقم {held, number} موجودة هنا. أحضر حزمة أحدث. وإن استُعيد المكتب من نسخة احتياطية فخذ إليه إيصالًا أولًا.',
  },
  'error.bundle-desk-behind': {
    en: 'The desk made this bundle without knowing of the one that is here, as after a restore. Take it a new receipt, then bring a new bundle.',
    ar: 'أنشأ المكتب هذه الحزمة دون علم بالحزمة الموجودة هنا، كما يحدث بعد الاستعادة. خذ إليه إيصالًا جديدًا ثم أحضر حزمة جديدة.',
  },
  'error.bundle-lacks-base': {
    en: 'This bundle holds only the changes since bundle {base, number}, which is not here. Export a whole one at the desk.',
    ar: 'لا تحمل هذه الحزمة إلا التغييرات منذ الحزمة رقم {base, number}، وهي غير موجودة هنا. صدّر حزمة كاملة من المكتب.',
  },
  'error.branch-has-unsent': {
    en: 'This bundle would wipe the branch, and {count, plural, one {# enrollment has} other {# enrollments have}} not reached the main desk. Take it a receipt, then bring a new bundle.',
    ar: 'ستمحو هذه الحزمة الفرع، وعدد التسجيلات التي لم تصل إلى المكتب الرئيسي {count, number}. خذ إليه إيصالًا ثم أحضر حزمة جديدة.',
  },
  'error.receipt-other-desk': {
    en: 'This receipt is for another desk. Take it to the desk that approved the station.',
    ar: 'هذا الإيصال لمكتب آخر. خذه إلى المكتب الذي وافق على المحطة.',
  },
  'error.receipt-needed': {
    en: 'This desk was restored from a backup, and may have lost revocations. Import a receipt from {station} before exporting to it. If it has never had a bundle, approve its request again.',
    ar: 'استُعيد هذا المكتب من نسخة احتياطية وربما فقد بعض الإلغاءات. استورد إيصالًا من {station} قبل التصدير إليها. وإن لم تتلقَّ أي حزمة فوافق على طلبها من جديد.',
  },
  'error.receipt-unknown-station': {
    en: 'This receipt is from a station that this desk has not approved. Approve its request, then try again.',
    ar: 'هذا الإيصال من محطة لم يوافق عليها هذا المكتب. وافق على طلبها ثم أعد المحاولة.',
  },
  'error.station-unknown': {
    en: 'No station or branch is called {station}. Check the list of stations.',
    ar: 'لا توجد محطة أو فرع باسم {station}. راجع قائمة المحطات.',
  },
  'error.station-exists': {
    en: 'A station or branch is already called {station}. Choose another name.',
    ar: 'توجد محطة أو فرع باسم {station}. اختر اسمًا آخر.',
  },
  'error.station-already-paired': {
    en: 'This request was already approved, as {station}. To pair that computer differently, retire it and set it up in a new folder.',
    ar: 'سبقت الموافقة على هذا الطلب باسم {station}. لاقتران مختلف أخرج الجهاز من الخدمة وأعدّه في مجلد جديد.',
  },
  'error.station-group-or-branch': {
    en: 'Approve it either into a group of stations or as a branch desk.',
    ar: 'وافق عليها إما ضمن مجموعة محطات وإما كمكتب فرعي.',
  },
  'error.station-desk-group': {
    en: 'The desk’s own key never goes to a station. Choose a group of stations, or add one.',
    ar: 'مفتاح المكتب لا يُرسل إلى أي محطة. اختر مجموعة محطات أو أضف واحدة.',
  },
  'error.station-stolen': {
    en: '{station} was reported stolen, so nothing is sent to it or taken from it. If it is found, set it up in a new folder.',
    ar: 'أُبلغ عن سرقة {station}، فلا يُرسل إليها شيء ولا يُقبل منها شيء. إن عُثر عليها فأعدّها في مجلد جديد.',
  },
  'error.station-altered': {
    en: 'The record of {station} was changed outside Veilmark, so nothing is sent to it or taken from it. Run an audit, and restore a backup.',
    ar: 'عُدّل قيد {station} من خارج Veilmark، فلا يُرسل إليها شيء ولا يُقبل منها شيء. أجرِ تدقيقًا واستعد نسخة احتياطية.',
  },
  'error.station-not-stolen': {
    en: '{station} has not been reported stolen, so it has no breach report.',
    ar: 'لم يُبلغ عن سرقة {station}، فليس لها تقرير اختراق.',
  },
  'error.station-retired': {
    en: '{station} is retired and wiped. To use that computer again, set it up in a new folder.',
    ar: 'أُخرجت {station} من الخدمة ومُحيت. لاستخدام الجهاز مجددًا أعدّه في مجلد جديد.',
  },
  'error.station-stale': {
    en: 'The data here is more than {days, plural, one {# day} other {# days}} old, so nobody can be verified. Check this computer’s date, then have the supervisor import a new bundle from the main desk.',
    ar: 'تجاوز عمر البيانات هنا الحد المسموح بالأيام ({days, number})، فلا يمكن التحقق من أحد. تحقق من تاريخ هذا الحاسوب، ثم ليستورد المشرف حزمة جديدة من المكتب الرئيسي.',
  },
  'error.station-needs-id': {
    en: 'This station does not search. Give an ID or a card first.',
    ar: 'هذه المحطة لا تبحث. قدّم معرّفًا أو بطاقة أولًا.',
  },
  'error.station-needs-card': {
    en: 'This station asks for a card. Scan it, or call the supervisor.',
    ar: 'تطلب هذه المحطة بطاقة. امسحها أو استدعِ المشرف.',
  },
  'error.search-must-wait': {
    en: 'Too many searches found nobody. Wait {seconds, plural, one {# second} other {# seconds}}, give an ID, or call the supervisor.',
    ar: 'لم تعثر عمليات بحث كثيرة على أحد. انتظر {seconds, number} ثانية، أو قدّم معرّفًا، أو استدعِ المشرف.',
  },
  'error.account-withdrawn': {
    en: 'The main desk has withdrawn this account. Lock, and sign in with another.',
    ar: 'سحب المكتب الرئيسي هذا الحساب. اقفل ثم ادخل بحساب آخر.',
  },
  'error.queue-unknown': {
    en: 'No enrollment with that number is waiting. Check the queue.',
    ar: 'لا يوجد تسجيل منتظر بهذا الرقم. راجع قائمة الانتظار.',
  },
  'error.queue-id-needed': {
    en: '{id} is in use. Give a free ID if this is another person, or {id} itself if it is the same one.',
    ar: 'المعرّف {id} مستخدم. أدخل معرّفًا غير مستخدم إن كان شخصًا آخر، أو {id} نفسه إن كان الشخص نفسه.',
  },
  'error.queue-unusable': {
    en: 'Its templates were made under keys or tokens that {id} can no longer use. Discard it, and enroll the person again.',
    ar: 'أُنشئت قوالبه بمفاتيح أو رموز لم تعد صالحة لـ {id}. تجاهله وسجّل الشخص من جديد.',
  },

  'station-problem.stale': {
    en: 'The last bundle it is known to have is past the age limit.',
    ar: 'آخر حزمة يُعرف أنها لديها تجاوزت حد العمر.',
  },
  'station-problem.contents-differ': {
    en: 'It holds other data than it was sent. Its next bundle will be whole.',
    ar: 'تحمل بيانات غير التي أُرسلت إليها. ستكون حزمتها التالية كاملة.',
  },
  'station-problem.log-gap': {
    en: 'Part of its log is missing here. Its next bundle asks for it again.',
    ar: 'جزء من سجلها مفقود هنا. ستطلبه حزمتها التالية من جديد.',
  },
  'station-problem.log-broken': {
    en: 'Its log has been altered. Run an audit there.',
    ar: 'عُدّل سجلها. أجرِ تدقيقًا هناك.',
  },
  'station-problem.log-rewound': {
    en: 'Its log no longer holds entries that it sent before. Find out who restored or copied it.',
    ar: 'لم يعد سجلها يحوي قيودًا أرسلتها من قبل. تحقق ممن استعادها أو نسخها.',
  },
  'station-problem.receipt-needed': {
    en: 'This desk was restored, and needs a receipt from it before the next bundle.',
    ar: 'استُعيد هذا المكتب، ويحتاج إلى إيصال منها قبل الحزمة التالية.',
  },

  'station-state.active': { en: 'In service', ar: 'في الخدمة' },
  'station-state.retiring': { en: 'Retired, not yet wiped', ar: 'خارج الخدمة ولم تُمحَ بعد' },
  'station-state.retired': { en: 'Retired and wiped', ar: 'خارج الخدمة وممحوّة' },
  'station-state.stolen': { en: 'Stolen', ar: 'مسروقة' },

  'queue-cause.duplicate': {
    en: 'Matches someone who is already enrolled.',
    ar: 'يطابق شخصًا مسجّلًا من قبل.',
  },
  'queue-cause.id-taken': {
    en: 'The ID was also used at another desk.',
    ar: 'استُخدم المعرّف أيضًا في مكتب آخر.',
  },
  'queue-cause.revoked': { en: 'Revoked in the meantime.', ar: 'أُلغي في هذه الأثناء.' },
  'queue-cause.suspended': { en: 'Suspended in the meantime.', ar: 'أُوقف في هذه الأثناء.' },
  'queue-cause.erased': { en: 'Erased in the meantime.', ar: 'مُحي في هذه الأثناء.' },
  'queue-cause.unchecked': {
    en: 'Could not be compared with everyone, after revocations in the meantime.',
    ar: 'تعذرت مقارنته بالجميع بعد إلغاءات جرت في هذه الأثناء.',
  },

  'branch.trust': {
    en: 'A branch desk holds every key, every person and every operator’s account, so it is as trusted as the main desk. If it is stolen, every key is revoked and everyone enrolls again.',
    ar: 'يحمل المكتب الفرعي كل المفاتيح والأشخاص وحسابات المشغّلين، فهو موثوق بقدر المكتب الرئيسي. إن سُرق أُلغيت كل المفاتيح وأعاد الجميع التسجيل.',
  },
  'reason.learned-from-receipt': {
    en: 'Done before the restore, and learned from a receipt',
    ar: 'جرى قبل الاستعادة وعُرف من إيصال',
  },

  'progress.checking-file': { en: 'Checking the file', ar: 'جارٍ فحص الملف' },
  'progress.checking-contents': { en: 'Checking what is stored', ar: 'جارٍ فحص المخزَّن' },
  'progress.searching-duplicates': {
    en: 'Searching for duplicates',
    ar: 'جارٍ البحث عن التكرار',
  },

  'action.station-approved': { en: 'Station approved', ar: 'تمت الموافقة على محطة' },
  'action.station-retired': { en: 'Station retired', ar: 'أُخرجت محطة من الخدمة' },
  'action.station-stolen': { en: 'Station reported stolen', ar: 'أُبلغ عن سرقة محطة' },
  'action.station-wiped': { en: 'Station wiped', ar: 'مُحيت المحطة' },
  'action.bundle-exported': { en: 'Bundle exported', ar: 'صُدّرت حزمة' },
  'action.bundle-imported': { en: 'Bundle imported', ar: 'استُوردت حزمة' },
  'action.receipt-exported': { en: 'Receipt exported', ar: 'صُدّر إيصال' },
  'action.receipt-imported': { en: 'Receipt imported', ar: 'استُورد إيصال' },
  'action.breach-report-exported': { en: 'Breach report exported', ar: 'صُدّر تقرير اختراق' },
  'action.enrollment-queued': {
    en: 'Branch enrollment held for a decision',
    ar: 'عُلّق تسجيل فرع بانتظار قرار',
  },
  'action.handed-over': {
    en: 'Handed over to the main desk, and removed here',
    ar: 'سُلّم إلى المكتب الرئيسي وأُزيل من هنا',
  },
  'action.enrollment-discarded': { en: 'Branch enrollment discarded', ar: 'تم تجاهل تسجيل فرع' },
} satisfies Catalogue;
