import type { Catalogue } from './catalogue.ts';

export const revoke = {
  'revoke.description': {
    en: 'What happened? You will see who is affected before anything changes.',
    ar: 'ماذا حدث؟ سترى من يتأثر قبل أن يتغير شيء.',
  },
  'revoke.affected': { en: 'Who is affected', ar: 'من يتأثر' },
  'revoke.someone-else': { en: 'Someone else', ar: 'شخص آخر' },
  'revoke.next': { en: 'What to do next', ar: 'ما العمل بعد ذلك' },
  'incident.person-left': { en: 'A person left', ar: 'غادر شخص' },
  'incident.card-lost': { en: 'A card was lost', ar: 'فُقدت بطاقة' },
  'incident.station-stolen': { en: 'A station was stolen', ar: 'سُرقت محطة' },
  'incident.group-leaked': {
    en: 'A bundle or a group’s templates leaked',
    ar: 'تسربت حزمة أو قوالب مجموعة',
  },
  'incident.desk-compromised': { en: 'The desk was compromised', ar: 'اختُرق المكتب' },
  'incident-hint.person-left': {
    en: 'Destroy one person’s templates. They can enroll again later.',
    ar: 'أتلف قوالب شخص واحد. يمكنه التسجيل لاحقًا من جديد.',
  },
  'incident-hint.card-lost': {
    en: 'Stop the card now, and issue another when its holder comes in.',
    ar: 'أوقف البطاقة الآن، وأصدر غيرها عندما يحضر صاحبها.',
  },
  'incident-hint.station-stolen': {
    en: 'Retire the station and move its group to a spare key.',
    ar: 'أخرج المحطة من الخدمة وانقل مجموعتها إلى مفتاح احتياطي.',
  },
  'incident-hint.group-leaked': {
    en: 'Move the group to a spare key, with no new capture.',
    ar: 'انقل المجموعة إلى مفتاح احتياطي دون التقاط جديد.',
  },
  'incident-hint.desk-compromised': {
    en: 'Someone had the desk’s files and a passphrase. Destroy every key.',
    ar: 'حصل أحدهم على ملفات المكتب وعبارة مرور. أتلف كل المفاتيح.',
  },

  'revoke.group-effect': {
    en: 'The group’s key and its templates are destroyed. {count, plural, one {# person moves} other {# people move}} to a spare key at once, with no visit to the desk.',
    ar: 'يُتلف مفتاح المجموعة وقوالبه. يُنقل {count, plural, one {شخص واحد} two {شخصان} few {# أشخاص} many {# شخصًا} other {# شخص}} إلى مفتاح احتياطي فورًا دون زيارة المكتب.',
  },
  'revoke.group-submit': { en: 'Revoke the key', ar: 'إبطال المفتاح' },
  'revoke.everything-effect': {
    en: 'Every key and template is destroyed, spares too. {count, plural, one {# person} other {# people}} must come back and enroll again.',
    ar: 'تُتلف كل المفاتيح والقوالب، والاحتياطية أيضًا. على {count, plural, one {شخص واحد} two {شخصان} few {# أشخاص} many {# شخصًا} other {# شخص}} العودة والتسجيل من جديد.',
  },
  'revoke.everything-submit': { en: 'Revoke every key', ar: 'إبطال كل المفاتيح' },
  'revoked.revoke.person': {
    en: '{name} is revoked. {count, plural, one {# template was} other {# templates were}} destroyed.',
    ar: 'أُبطل تسجيل {name}. القوالب المتلفة: {count, number}.',
  },
  'revoked.cards.cancel': {
    en: 'The card of {name} is cancelled. {count, plural, one {# template was} other {# templates were}} destroyed.',
    ar: 'أُلغيت بطاقة {name}. القوالب المتلفة: {count, number}.',
  },
  'revoked.group': {
    en: 'The key of {group} is revoked. {count, plural, one {# person is} other {# people are}} now on its spare.',
    ar: 'أُبطل مفتاح {group}. انتقل {count, plural, one {شخص واحد} two {شخصان} few {# أشخاص} many {# شخصًا} other {# شخص}} إلى المفتاح الاحتياطي.',
  },
  'revoked.everything': {
    en: 'Every key is revoked. {count, plural, one {# person} other {# people}} must enroll again.',
    ar: 'أُبطلت كل المفاتيح. على {count, plural, one {شخص واحد} two {شخصان} few {# أشخاص} many {# شخصًا} other {# شخص}} التسجيل من جديد.',
  },

  'next-step.send-bundles': {
    en: 'Take a new bundle to each station concerned. Until then, it works on what it had.',
    ar: 'خذ حزمة جديدة إلى كل محطة معنية. وحتى ذلك الحين تعمل بما لديها.',
  },
  'next-step.erase-or-keep': {
    en: 'Their name and history stay in the registry. If they ask to be forgotten, erase them from their page.',
    ar: 'يبقى اسمه وسجله الزمني. وإن طلب محو بياناته فامحها من صفحته.',
  },
  'next-step.new-card': {
    en: 'When the person comes to the desk, issue a new card from their page.',
    ar: 'عندما يحضر الشخص إلى المكتب، أصدر له بطاقة جديدة من صفحته.',
  },
  'next-step.refill': {
    en: 'A new spare is made. It covers people as they pass a desk verification: follow it under Keys and groups.',
    ar: 'يُنشأ مفتاح احتياطي جديد يغطي الأشخاص كلما اجتازوا تحققًا في المكتب: تابعه في «المفاتيح والمجموعات».',
  },
  'next-step.features-known': {
    en: 'Whoever has both the templates and their key can approximate these people’s features, and no new key undoes that. If that may be so, tell them, and issue cards.',
    ar: 'من يملك القوالب ومفتاحها معًا يستطيع تقريب سمات هؤلاء الأشخاص، ولا يزيل ذلك أي مفتاح جديد. إن كان هذا محتملًا فأخبرهم وأصدر لهم بطاقات.',
  },
  'next-step.new-secrets': {
    en: 'Make sure that this computer is clean. Then reset every passphrase and replace the recovery key, under Operators.',
    ar: 'تأكد من سلامة هذا الحاسوب. ثم أعد تعيين كل عبارات المرور واستبدل مفتاح الاسترداد من «المشغّلون».',
  },
  'next-step.enroll-again': {
    en: 'Call everyone back to enroll again.',
    ar: 'استدعِ الجميع للتسجيل من جديد.',
  },
} satisfies Catalogue;
