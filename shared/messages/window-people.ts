import type { Catalogue } from './catalogue.ts';

export const people = {
  'people.counts': {
    en: '{people, plural, one {# person} other {# people}} in the registry, {enrolled, number} enrolled',
    ar: 'في السجل {people, plural, one {شخص واحد} two {شخصان} few {# أشخاص} many {# شخصًا} other {# شخص}}، والمسجّلون {enrolled, number}',
  },
  'people.found': {
    en: '{count, plural, one {# person} other {# people}} found',
    ar: 'النتائج: {count, plural, one {شخص واحد} two {شخصان} few {# أشخاص} many {# شخصًا} other {# شخص}}',
  },
  'people.search': { en: 'Search by name or ID', ar: 'ابحث بالاسم أو المعرّف' },
  'people.any-status': { en: 'Any status', ar: 'كل الحالات' },
  'people.range': {
    en: '{first, number}–{last, number} of {total, number}',
    ar: 'من {first, number} إلى {last, number} من أصل {total, number}',
  },
  'people.previous': { en: 'Previous', ar: 'السابق' },
  'people.next': { en: 'Next', ar: 'التالي' },
  'people.none': { en: 'Nobody is here yet', ar: 'لا أحد هنا بعد' },
  'people.none-hint': {
    en: 'Enroll the first person, or import a roster from a CSV or Excel file.',
    ar: 'سجّل أول شخص، أو استورد قائمة من ملف CSV أو Excel.',
  },
  'people.none-found': { en: 'Nobody matches', ar: 'لا أحد يطابق البحث' },
  'people.none-found-hint': {
    en: 'Try fewer letters, or another status.',
    ar: 'جرّب حروفًا أقل أو حالة أخرى.',
  },
  'people.enroll': { en: 'Enroll a person', ar: 'تسجيل شخص' },
  'people.export': { en: 'Export', ar: 'تصدير' },
  'people.exported': {
    en: 'Exported {count, plural, one {# person} other {# people}}.',
    ar: 'تم تصدير {count, plural, one {شخص واحد} two {شخصان} few {# أشخاص} many {# شخصًا} other {# شخص}}.',
  },
  'picker.label': { en: 'ID, card or name', ar: 'المعرّف أو البطاقة أو الاسم' },
  'picker.hint': {
    en: 'Type an ID and press Enter, scan a card, or pick a name from the list.',
    ar: 'اكتب المعرّف واضغط Enter، أو امسح البطاقة، أو اختر اسمًا من القائمة.',
  },
  'picker.no-such-id': {
    en: 'Nobody has exactly that ID or card.',
    ar: 'لا أحد يحمل هذا المعرّف أو هذه البطاقة.',
  },

  'person.open': { en: 'Open their page', ar: 'فتح صفحته' },
  'person.details': { en: 'Details', ar: 'التفاصيل' },
  'person.sites': { en: 'Eyes and fingers', ar: 'العيون والأصابع' },
  'person.no-sites': { en: 'Nothing is captured.', ar: 'لم يُلتقط شيء.' },
  'person.captured': { en: 'Captured {date}', ar: 'التُقط في {date}' },
  'person.valid-from': { en: 'Valid from', ar: 'صالح من' },
  'person.valid-until': { en: 'Valid until', ar: 'صالح حتى' },
  'person.no-end': { en: 'No end date', ar: 'بلا تاريخ انتهاء' },
  'person.groups': { en: 'Station groups', ar: 'مجموعات المحطات' },
  'person.all-groups': { en: 'All groups', ar: 'كل المجموعات' },
  'person.no-groups': { en: 'None', ar: 'لا شيء' },
  'person.send-everywhere': {
    en: 'Send to every station group',
    ar: 'الإرسال إلى كل مجموعات المحطات',
  },
  'person.issue': { en: 'Issue number', ar: 'رقم الإصدار' },
  'person.failures': { en: 'Failures in a row', ar: 'إخفاقات متتالية' },
  'person.consent-record': {
    en: '{date}, {givenBy, select, guardian {by guardian {guardian}} other {in person}}, wording version {version, number}',
    ar: '{date}، {givenBy, select, guardian {من الولي {guardian}} other {من الشخص نفسه}}، إصدار النص {version, number}',
  },
  'person.blocked': {
    en: 'Verification is blocked after too many failures in a row. An administrator can clear them.',
    ar: 'التحقق محظور بعد إخفاقات متتالية كثيرة. يستطيع المدير مسحها.',
  },
  'person.uncovered': {
    en: 'Stations in {groups} cannot verify this person until they pass a verification at this desk.',
    ar: 'لا تستطيع محطات {groups} التحقق من هذا الشخص حتى يجتاز تحققًا في هذا المكتب.',
  },
  'person.history': { en: 'History', ar: 'السجل الزمني' },
  'person.exported': { en: 'Their record is saved.', ar: 'حُفظ ملف الشخص.' },
  'history.when': { en: 'When', ar: 'الوقت' },
  'history.what': { en: 'What', ar: 'الحدث' },

  'person-action.people.update': { en: 'Edit details', ar: 'تعديل التفاصيل' },
  'person-action.cards.issue': { en: 'Issue a card', ar: 'إصدار بطاقة' },
  'person-action.people.exportOne': { en: 'Export their record', ar: 'تصدير ملف الشخص' },
  'person-action.people.unblock': { en: 'Clear failures', ar: 'مسح الإخفاقات' },
  'person-action.people.suspend': { en: 'Suspend', ar: 'تعليق' },
  'person-action.people.resume': { en: 'Resume', ar: 'استئناف' },
  'person-action.cards.cancel': { en: 'Cancel card', ar: 'إلغاء البطاقة' },
  'person-action.revoke.person': { en: 'Revoke templates', ar: 'إبطال القوالب' },
  'person-action.consent.withdraw': { en: 'Withdraw consent', ar: 'سحب الموافقة' },
  'person-action.people.erase': { en: 'Erase', ar: 'محو' },
  'person-effect.people.unblock': {
    en: '{name} can try again at once.',
    ar: 'يستطيع {name} المحاولة من جديد فورًا.',
  },
  'person-effect.people.suspend': {
    en: '{name} is refused until you resume them. Their templates are kept.',
    ar: 'يُرفض {name} إلى أن تستأنف تسجيله. تبقى قوالبه محفوظة.',
  },
  'person-effect.people.resume': {
    en: '{name} can be verified again.',
    ar: 'يمكن التحقق من {name} من جديد.',
  },
  'person-effect.cards.cancel': {
    en: 'The card stops working. {name} can still be verified at this desk, and needs a new card for stations.',
    ar: 'تتوقف البطاقة عن العمل. يبقى التحقق من {name} ممكنًا في هذا المكتب، ويحتاج إلى بطاقة جديدة للمحطات.',
  },
  'person-effect.revoke.person': {
    en: 'Every template of {name} is destroyed. To be verified again, they must enroll again.',
    ar: 'تُتلف كل قوالب {name}. وللتحقق منه مجددًا عليه أن يسجّل من جديد.',
  },

  'erase.warning': {
    en: 'The templates and personal details of {name} become unrecoverable. The log keeps its entries, without the name.',
    ar: 'تصبح قوالب {name} وبياناته الشخصية غير قابلة للاسترجاع. يحتفظ سجل التدقيق بقيوده دون الاسم.',
  },
  'erase.understood': {
    en: 'I understand that this cannot be undone',
    ar: 'أفهم أنه لا يمكن التراجع عن هذا',
  },
  'erase.submit': { en: 'Erase for good', ar: 'محو نهائي' },
  'erase.done': {
    en: 'Erased {count, plural, one {# person} other {# people}}',
    ar: 'تم محو {count, plural, one {شخص واحد} two {شخصان} few {# أشخاص} many {# شخصًا} other {# شخص}}',
  },
  'erase.backups': {
    en: 'These backups still hold their data. Make a new backup, then delete these:',
    ar: 'ما زالت هذه النسخ الاحتياطية تحوي البيانات. أنشئ نسخة جديدة ثم احذف هذه:',
  },
  'erase.no-backups': {
    en: 'No backup holds their data.',
    ar: 'لا تحوي أي نسخة احتياطية هذه البيانات.',
  },
  'erase.stations': {
    en: 'These may hold erased people until they import a new bundle: {names}.',
    ar: 'قد تحتفظ هذه بمن مُحيت بياناتهم حتى تستورد حزمة جديدة: {names}.',
  },
  'erase.past-retention': {
    en: '{count, plural, one {# person is} other {# people are}} past the retention period and should be erased.',
    ar: 'انتهت مدة الاحتفاظ ببيانات {count, plural, one {شخص واحد} two {شخصان} few {# أشخاص} many {# شخصًا} other {# شخص}} وينبغي محوها.',
  },
  'erase.past-retention-title': { en: 'Erase them', ar: 'محو بياناتهم' },

  'roster.title': { en: 'Import a roster', ar: 'استيراد قائمة' },
  'roster.submit': { en: 'Import', ar: 'استيراد' },
  'roster.summary': {
    en: '{added, number} to add, {updated, number} to update, {unchanged, number} unchanged',
    ar: 'للإضافة {added, number}، للتحديث {updated, number}، بلا تغيير {unchanged, number}',
  },
  'roster.imported': {
    en: 'Roster imported: {added, number} added, {updated, number} updated.',
    ar: 'استُوردت القائمة: أُضيف {added, number} وحُدّث {updated, number}.',
  },
  'roster.problems': {
    en: 'The file has {count, plural, one {# problem} other {# problems}}, so nothing can be imported. Correct it and choose it again.',
    ar: 'في الملف {count, plural, one {مشكلة واحدة} two {مشكلتان} few {# مشكلات} many {# مشكلة} other {# مشكلة}}، فلا يمكن استيراد شيء. صححه ثم اختره من جديد.',
  },
  'roster.line': { en: 'Row', ar: 'الصف' },
  'roster.problem': { en: 'Problem', ar: 'المشكلة' },
  'roster.detect': { en: 'Tell from the file', ar: 'استنتاج من الملف' },
  'roster.encoding': { en: 'Encoding, if names look wrong', ar: 'الترميز، إن بدت الأسماء خاطئة' },
  'roster.date-order': { en: 'Dates such as 01/02/2027', ar: 'تواريخ مثل 01/02/2027' },
  'date-order.day-first': { en: 'Day first', ar: 'اليوم أولًا' },
  'date-order.month-first': { en: 'Month first', ar: 'الشهر أولًا' },
  'encoding.windows-1252': { en: 'Western European', ar: 'أوروبا الغربية' },
  'encoding.windows-1256': { en: 'Arabic', ar: 'العربية' },
  'encoding.windows-1250': { en: 'Central European', ar: 'أوروبا الوسطى' },
  'encoding.windows-1251': { en: 'Cyrillic', ar: 'السيريلية' },
  'encoding.windows-1254': { en: 'Turkish', ar: 'التركية' },
  'encoding.macintosh': { en: 'Western European (Mac)', ar: 'أوروبا الغربية (ماك)' },

  'card.label': { en: 'Card', ar: 'البطاقة' },
  'card.code': { en: 'The card’s QR code', ar: 'رمز QR للبطاقة' },
  'card.scan': { en: 'Scan their card', ar: 'امسح بطاقته' },
  'card.description': {
    en: 'With a card, stations need both the card and the person. Capture each enrolled eye and finger of {name} once. Any earlier card stops working.',
    ar: 'مع البطاقة تحتاج المحطات إلى البطاقة والشخص معًا. التقط كل عين وإصبع مسجّل لـ{name} مرة واحدة. تتوقف أي بطاقة سابقة عن العمل.',
  },
  'card.issued': { en: 'The card is issued', ar: 'صدرت البطاقة' },
  'card.print-now': {
    en: 'Print it now. Its code is not stored, and cannot be shown again.',
    ar: 'اطبعها الآن. رمزها لا يُخزّن ولا يمكن عرضه مرة أخرى.',
  },
  'card.has-none': { en: '{name} has no card to cancel.', ar: 'ليس لدى {name} بطاقة لإلغائها.' },
  'card-state.none': { en: 'None', ar: 'لا توجد' },
  'card-state.issued': { en: 'Issued', ar: 'صادرة' },
  'card-state.cancelled': { en: 'Cancelled', ar: 'ملغاة' },
} satisfies Catalogue;
