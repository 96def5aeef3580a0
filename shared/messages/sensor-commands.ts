import type { Catalogue } from './catalogue.ts';

export const sensorCommands = {
  'help.sensors': { en: 'list, approve and try sensors', ar: 'عرض المستشعرات واعتمادها وتجربتها' },
  'help.sensors-list': { en: 'list the sensors, with their IDs', ar: 'عرض المستشعرات مع معرّفاتها' },
  'help.sensors-approve': {
    en: 'approve a sensor, or replace all of its settings',
    ar: 'اعتماد مستشعر أو استبدال كل إعداداته',
  },
  'help.sensors-withdraw': { en: 'withdraw a sensor’s approval', ar: 'سحب اعتماد مستشعر' },
  'help.sensors-test': {
    en: 'take one sample, and store nothing',
    ar: 'التقاط عينة واحدة دون حفظ شيء',
  },
  'help.sensors-pilot': {
    en: 'see whether volunteers match across two sensors, or twice on one',
    ar: 'معرفة هل يتطابق المتطوعون بين مستشعرين، أو مرتين على مستشعر واحد',
  },
  'help.sensors-sbi': {
    en: 'discovery of MOSIP SBI iris scanners',
    ar: 'اكتشاف ماسحات القزحية MOSIP SBI',
  },
  'help.sensors-sbi-on': { en: 'look for them on this computer', ar: 'البحث عنها في هذا الحاسوب' },
  'help.sensors-sbi-off': { en: 'stop looking for them', ar: 'إيقاف البحث عنها' },

  'option.sensor-modality': {
    en: 'what a camera looks at: iris or vein',
    ar: 'ما تصوّره الكاميرا: iris أو vein',
  },
  'option.turn': {
    en: 'clockwise, to bring the picture upright: 0, 90, 180 or 270',
    ar: 'مع عقارب الساعة لتعتدل الصورة: 0 أو 90 أو 180 أو 270',
  },
  'option.mirrored': { en: 'the sensor shows a mirror image', ar: 'المستشعر يعرض صورة معكوسة' },
  'option.exposure': { en: 'a USB camera’s exposure', ar: 'تعريض كاميرا USB' },
  'option.gain': { en: 'a USB camera’s gain', ar: 'كسب كاميرا USB' },
  'option.grey-as-yuy2': {
    en: 'the camera calls its grey pixels YUY2, and appears half its width',
    ar: 'تسمّي الكاميرا بكسلاتها الرمادية YUY2 فتظهر بنصف عرضها',
  },
  'option.certificate': {
    en: 'refuse unless the scanner’s certificate has this fingerprint',
    ar: 'الرفض ما لم تكن لشهادة الماسح هذه البصمة',
  },
  'option.volunteers': { en: 'how many take part', ar: 'عدد المشاركين' },
  'option.sbi-ports': {
    en: 'loopback ports, if not {first}-{last}',
    ar: 'منافذ العنوان المحلي، إن لم تكن {first}-{last}',
  },

  'sensors.none-listed': { en: 'No sensor is attached.', ar: 'لا يوجد مستشعر موصول.' },
  'sensors.approved': {
    en: 'Approved {sensor} for {modality, select, iris {eyes} other {fingers}}, {turn, select, 0 {not turned} other {turned {turn}°}} and {mirrored, select, true {mirrored} other {not mirrored}}.',
    ar: 'اعتُمد {sensor} {modality, select, iris {للعيون} other {للأصابع}}، {turn, select, 0 {دون تدوير} other {بتدوير {turn}°}} و{mirrored, select, true {بصورة معكوسة} other {دون عكس}}.',
  },
  'sensors.pinned': {
    en: 'Check its certificate’s fingerprint with the supplier: {certificate}',
    ar: 'تحقق من بصمة شهادته لدى المورّد: {certificate}',
  },
  'sensors.capturing': {
    en: '{site}, on {sensor}. Ctrl+C stops.',
    ar: '{site}، على {sensor}. للإيقاف Ctrl+C.',
  },
  'sensors.taken': {
    en: 'Sample {taken, number} of {samples, number} taken.',
    ar: 'التُقطت العينة {taken, number} من {samples, number}.',
  },
  'pilot.press-enter': {
    en: 'Press Enter when volunteer {volunteer, number} of {count, number} is ready.',
    ar: 'اضغط Enter حين يكون المتطوع {volunteer, number} من {count, number} جاهزًا.',
  },

  'error.sensor-ambiguous': {
    en: 'More than one sensor answers to “{sensor}”. Give one of these IDs: {ids}.',
    ar: 'أكثر من مستشعر يطابق «{sensor}». أعطِ أحد هذه المعرّفات: {ids}.',
  },
  'error.subject-needed': {
    en: 'Say who stands at the simulated sensor: --sensor simulated=ID.',
    ar: 'حدّد من يقف أمام المستشعر المحاكى: --sensor simulated=ID.',
  },
} satisfies Catalogue;
