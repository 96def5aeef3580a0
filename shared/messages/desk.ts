import type { Catalogue } from './catalogue.ts';

export const desk = {
  'status.registered': { en: 'Not enrolled', ar: 'غير مسجّل' },
  'status.enrolled': { en: 'Enrolled', ar: 'مسجّل' },
  'status.suspended': { en: 'Suspended', ar: 'موقوف' },
  'status.revoked': { en: 'Revoked', ar: 'ملغى' },

  'consent.default-wording': {
    en: 'We would like to take images of your eyes or fingers so that we can recognise you later. We keep no image, only a protected code that we can cancel and replace. You may refuse. You may also withdraw at any time, and we will then erase what we hold about you.',
    ar: 'نود التقاط صور لعينيك أو أصابعك لنتعرف عليك لاحقًا. لا نحتفظ بأي صورة، بل برمز محمي يمكننا إلغاؤه واستبداله. يحق لك الرفض. ويمكنك سحب موافقتك في أي وقت، وعندها نمحو ما نحتفظ به عنك.',
  },

  'retake.samples-differ': {
    en: 'These samples are not all of the same eye or finger. Present the same one again.',
    ar: 'هذه العينات ليست كلها للعين أو الإصبع نفسه. قدّم العين أو الإصبع نفسه مرة أخرى.',
  },
  'retake.same-as-other-site': {
    en: 'This is the same eye or finger as another one of theirs. Present the one that is asked for.',
    ar: 'هذه هي العين أو الإصبع نفسه الذي قُدّم لموضع آخر. قدّم الموضع المطلوب.',
  },
  'retake.borderline': {
    en: 'That matched, but not clearly enough to make a template. Hold still and try again.',
    ar: 'حدث تطابق، لكنه غير واضح بما يكفي لإنشاء قالب. اثبت وأعد المحاولة.',
  },

  'error.person-unknown': {
    en: 'Nobody has that ID or card. Check it, or search by name.',
    ar: 'لا أحد يحمل هذا المعرّف أو البطاقة. تحقق منه أو ابحث بالاسم.',
  },
  'error.person-revoked': {
    en: '{id} has been revoked, and must enroll again before being verified.',
    ar: 'أُلغي تسجيل {id}، ويجب تسجيله من جديد قبل التحقق منه.',
  },
  'error.person-suspended': {
    en: '{id} is suspended. An officer at the main desk can resume them.',
    ar: '{id} موقوف. يمكن لموظف في المكتب الرئيسي رفع الإيقاف.',
  },
  'error.person-not-yet-valid': {
    en: '{id} is not valid until {date}. An officer at the main desk can change the dates.',
    ar: 'لا تبدأ صلاحية {id} قبل {date}. يمكن لموظف في المكتب الرئيسي تغيير التواريخ.',
  },
  'error.person-expired': {
    en: '{id} was valid until {date}. An officer at the main desk can change the dates.',
    ar: 'انتهت صلاحية {id} في {date}. يمكن لموظف في المكتب الرئيسي تغيير التواريخ.',
  },
  'error.person-blocked': {
    en: '{id} has failed too many times in a row. An administrator must unblock them.',
    ar: 'أخفق التحقق من {id} مرات كثيرة متتالية. يجب أن يرفع مدير الحظر.',
  },
  'error.person-must-wait': {
    en: '{id} has failed several times in a row. Wait {seconds, plural, one {# second} other {# seconds}} and try again.',
    ar: 'أخفق التحقق من {id} عدة مرات متتالية. انتظر {seconds, plural, one {ثانية واحدة} two {ثانيتين} few {# ثوانٍ} other {# ثانية}} ثم أعد المحاولة.',
  },
  'error.site-not-enrolled': {
    en: '{site}: not enrolled for {id}. Use a site that is, or enroll this one.',
    ar: '{site}: غير مسجّل لـ{id}. استخدم موضعًا مسجّلًا أو سجّل هذا الموضع.',
  },
  'error.site-excepted': {
    en: '{site}: recorded as an exception for {id}. Use another site, or record a manual decision.',
    ar: '{site}: مسجّل استثناءً لـ{id}. استخدم موضعًا آخر أو سجّل قرارًا يدويًا.',
  },
  'error.site-not-covered': {
    en: '{site}: {id} has no template under the key in use here. They must come to the main desk.',
    ar: '{site}: لا يملك {id} قالبًا بالمفتاح المستخدم هنا. عليه الحضور إلى المكتب الرئيسي.',
  },
  'error.site-missing': {
    en: '{site}: not captured yet. Capture it, or record an exception.',
    ar: '{site}: لم يُلتقط بعد. التقطه أو سجّل استثناءً.',
  },
  'error.site-given-twice': {
    en: 'A site was given twice. Keep either its capture or one exception.',
    ar: 'أُعطي موضع مرتين. أبقِ التقاطه أو استثناءً واحدًا.',
  },
  'error.nothing-to-enroll': {
    en: 'There is nothing to enroll. Capture a site, or record an exception.',
    ar: 'لا يوجد ما يُسجَّل. التقط موضعًا أو سجّل استثناءً.',
  },
  'error.too-many-samples': {
    en: 'A site takes at most {limit, number} samples. Give fewer.',
    ar: 'الحد الأقصى لعينات الموضع {limit, number}. قدّم عددًا أقل.',
  },
  'error.one-capture-each': {
    en: 'A verification takes one capture for each site. Give just one.',
    ar: 'يأخذ التحقق التقاطًا واحدًا لكل موضع. قدّم واحدًا فقط.',
  },
  'error.more-sites-needed': {
    en: 'The policy asks for {count, number} sites together. Capture another eye or finger.',
    ar: 'تطلب السياسة {count, number} من المواضع معًا. التقط عينًا أو إصبعًا آخر.',
  },
  'error.proof-needed': {
    en: '{id} is already enrolled. Capture a site they have, to show that it is them, or ask an administrator.',
    ar: '{id} مسجّل من قبل. التقط موضعًا مسجّلًا له لإثبات هويته، أو اطلب من مدير.',
  },
  'error.proof-failed': {
    en: 'That capture does not match {id}, so nothing was changed. Try again, or ask an administrator.',
    ar: 'هذا الالتقاط لا يطابق {id}، فلم يتغير شيء. أعد المحاولة أو اطلب من مدير.',
  },
  'error.image-files-off': {
    en: 'This station takes no image files. Use its sensor.',
    ar: 'لا تقبل هذه المحطة ملفات الصور. استخدم مستشعرها.',
  },
  'error.card-needed': {
    en: '{id} has a card. Scan it and try again.',
    ar: 'لدى {id} بطاقة. امسحها ثم أعد المحاولة.',
  },
  'error.card-wrong': {
    en: 'That is not the current card of {id}. Scan the right one, or replace it at the main desk.',
    ar: 'هذه ليست البطاقة الحالية لـ{id}. امسح البطاقة الصحيحة أو استبدلها في المكتب الرئيسي.',
  },
  'error.card-cancelled': {
    en: 'The card of {id} was cancelled. They can get a new one at the main desk.',
    ar: 'أُلغيت بطاقة {id}. يمكنه الحصول على بطاقة جديدة في المكتب الرئيسي.',
  },
  'error.no-card': {
    en: '{id} has no card to cancel. Check the ID.',
    ar: 'لا يملك {id} بطاقة لإلغائها. تحقق من المعرّف.',
  },
  'error.id-taken': {
    en: 'Someone else has the ID {id}. Choose another.',
    ar: 'المعرّف {id} لشخص آخر. اختر معرّفًا غيره.',
  },
  'error.dates-reversed': {
    en: 'Validity ends before it starts. Correct one of the dates.',
    ar: 'تنتهي الصلاحية قبل أن تبدأ. صحح أحد التاريخين.',
  },

  'error.roster-too-large': {
    en: 'A roster holds at most {rows, number} rows and {megabytes, number} MB. Split the file.',
    ar: 'الحد الأقصى للقائمة {rows, number} صف و{megabytes, number} ميغابايت. قسّم الملف.',
  },
  'error.roster-unreadable': {
    en: 'This file is not a readable CSV or xlsx file. Save it from the spreadsheet as one of those.',
    ar: 'هذا ليس ملف CSV أو xlsx صالحًا للقراءة. احفظه من برنامج الجداول بإحدى الصيغتين.',
  },
  'error.roster-encoding': {
    en: 'The file’s text encoding is unclear. Save it as “CSV UTF-8” or xlsx, or name its encoding (such as windows-1252).',
    ar: 'ترميز نص الملف غير واضح. احفظه بصيغة «CSV UTF-8» أو xlsx، أو حدد ترميزه (مثل windows-1256).',
  },
  'error.roster-no-header': {
    en: 'No header row with an “id” column was found. Add one above the people.',
    ar: 'لم يُعثر على صف عناوين فيه عمود «id». أضفه فوق صفوف الأشخاص.',
  },
  'error.roster-column-twice': {
    en: 'The columns “{first}” and “{second}” mean the same. Rename or remove one.',
    ar: 'العمودان «{first}» و«{second}» بمعنى واحد. أعد تسمية أحدهما أو احذفه.',
  },
  'error.roster-several-sheets': {
    en: 'More than one sheet holds people. Keep one in the file.',
    ar: 'أكثر من ورقة تحوي أشخاصًا. أبقِ ورقة واحدة في الملف.',
  },
  'error.roster-quotes': {
    en: 'A quotation mark in row {line} is not closed. Close or remove it.',
    ar: 'علامة اقتباس في الصف {line} غير مغلقة. أغلقها أو احذفها.',
  },
  'error.roster-has-problems': {
    en: 'Nothing was imported: {count, plural, one {# row has} other {# rows have}} a problem. Row {line}: {first}',
    ar: 'لم يُستورد شيء: عدد الصفوف التي فيها مشكلة {count, number}. الصف {line}: {first}',
  },
  'error.row-id-missing': {
    en: 'The ID is empty. Fill it in, or delete the row.',
    ar: 'المعرّف فارغ. املأه أو احذف الصف.',
  },
  'error.row-id-repeated': {
    en: 'The ID {id} is also in row {other}. Keep one of them.',
    ar: 'المعرّف {id} موجود أيضًا في الصف {other}. أبقِ أحدهما.',
  },
  'error.row-id-mangled': {
    en: 'The spreadsheet has turned this ID into “{value}”. Format the column as text and enter it again.',
    ar: 'حوّل برنامج الجداول هذا المعرّف إلى «{value}». نسّق العمود نصًا وأدخله من جديد.',
  },
  'error.row-id-zeros': {
    en: 'The ID {id} differs from {other} only by leading zeros, which a spreadsheet may have dropped. Format the column as text and correct it.',
    ar: 'لا يختلف المعرّف {id} عن {other} إلا بأصفار بادئة ربما حذفها برنامج الجداول. نسّق العمود نصًا وصححه.',
  },
  'error.row-not-a-person': {
    en: '“{value}” looks like a note or a total, not an ID. Delete the row, or give it a name.',
    ar: 'يبدو «{value}» ملاحظة أو مجموعًا لا معرّفًا. احذف الصف أو أضف إليه اسمًا.',
  },
  'roster.ignored-columns': {
    en: 'These columns are not read: {columns}.',
    ar: 'لا تُقرأ هذه الأعمدة: {columns}.',
  },
  'error.row-too-wide': {
    en: 'The row has more cells than the header. Put quotation marks round text that holds the separator.',
    ar: 'في الصف خلايا أكثر من صف العناوين. ضع النص الذي يحوي الفاصل بين علامتي اقتباس.',
  },
  'error.row-date-unreadable': {
    en: '“{value}” is not a date that can be read. Write it as 2027-01-31.',
    ar: '«{value}» ليس تاريخًا يمكن قراءته. اكتبه هكذا: 2027-01-31.',
  },
  'error.row-date-serial': {
    en: '“{value}” looks like a spreadsheet’s number for a date, and spreadsheets count from different days. Format the column as dates, and save it again.',
    ar: 'يبدو «{value}» رقمًا يمثّل تاريخًا في جدول بيانات، وتختلف الجداول في يوم بدء العدّ. نسّق العمود كتواريخ ثم احفظه من جديد.',
  },
  'error.row-date-ambiguous': {
    en: '“{value}” could have the day or the month first. Say which, or write it as 2027-01-31.',
    ar: 'قد يبدأ «{value}» باليوم أو بالشهر. حدد أيهما، أو اكتبه هكذا: 2027-01-31.',
  },

  'progress.preparing-demo': { en: 'Drawing synthetic people', ar: 'رسم أشخاص اصطناعيين' },
  'progress.loading-gallery': { en: 'Getting ready to search', ar: 'التحضير للبحث' },
  'progress.reading-roster': { en: 'Reading the roster', ar: 'قراءة القائمة' },
  'progress.importing': { en: 'Importing', ar: 'جارٍ الاستيراد' },
  'progress.exporting': { en: 'Exporting', ar: 'جارٍ التصدير' },
  'progress.wiping': { en: 'Wiping the old templates', ar: 'جارٍ مسح القوالب القديمة' },
  'progress.erasing': { en: 'Erasing', ar: 'جارٍ المحو' },
  'progress.revoking': { en: 'Revoking', ar: 'جارٍ الإلغاء' },

  'action.registered': { en: 'Added to the roster', ar: 'أُضيف إلى القائمة' },
  'action.enrolled': { en: 'Enrolled', ar: 'سُجّل' },
  'action.consent-refused': { en: 'Consent refused', ar: 'رُفضت الموافقة' },
  'action.duplicate-found': { en: 'Flagged as a likely duplicate', ar: 'أُشير إليه كتكرار محتمل' },
  'action.duplicate-stopped': { en: 'Duplicate enrollment stopped', ar: 'أُوقف تسجيل مكرر' },
  'action.matched': { en: 'Matched', ar: 'تطابق' },
  'action.not-matched': { en: 'Did not match', ar: 'لم يتطابق' },
  'action.not-identified': { en: 'Search found nobody', ar: 'لم يجد البحث أحدًا' },
  'action.manually-accepted': { en: 'Accepted by an operator’s decision', ar: 'قُبل بقرار من مشغّل' },
  'action.manually-rejected': { en: 'Rejected by an operator’s decision', ar: 'رُفض بقرار من مشغّل' },
  'action.refilled': { en: 'Covered by new keys', ar: 'غُطّي بمفاتيح جديدة' },
  'action.details-changed': { en: 'Details changed', ar: 'غُيّرت البيانات' },
  'action.suspended': { en: 'Suspended', ar: 'أُوقف' },
  'action.resumed': { en: 'Resumed', ar: 'رُفع الإيقاف' },
  'action.unblocked': { en: 'Unblocked', ar: 'رُفع الحظر' },
  'action.revoked': { en: 'Revoked', ar: 'أُلغي' },
  'action.erased': { en: 'Erased', ar: 'مُحي' },
  'action.card-issued': { en: 'Card issued', ar: 'أُصدرت بطاقة' },
  'action.card-cancelled': { en: 'Card cancelled', ar: 'أُلغيت البطاقة' },
  'action.people-exported': { en: 'List of people exported', ar: 'صُدّرت قائمة الأشخاص' },
  'action.person-exported': { en: 'Their data exported', ar: 'صُدّرت بياناته' },
} satisfies Catalogue;
