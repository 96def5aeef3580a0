import type { Catalogue } from './catalogue.ts';

export const vein = {
  'retake.finger-absent': {
    en: 'No finger was found. Lay one finger flat along the sensor.',
    ar: 'لم يُعثر على إصبع. ضع إصبعًا واحدًا مستويًا على طول المستشعر.',
  },
  'retake.finger-position': {
    en: 'Part of the finger is out of view. Slide it all the way in, straight along the middle.',
    ar: 'جزء من الإصبع خارج الصورة. أدخله حتى النهاية، مستقيمًا في المنتصف.',
  },
  'retake.finger-too-dark': {
    en: 'The finger is too dark. Take off any glove or plaster, and rest it under the light.',
    ar: 'صورة الإصبع داكنة جدًا. انزع أي قفاز أو ضمادة، وضعه تحت الضوء.',
  },
  'retake.finger-too-bright': {
    en: 'The image is too bright. Cover the sensor’s light with the finger, away from sunlight.',
    ar: 'الصورة ساطعة جدًا. غطِّ ضوء المستشعر بالإصبع، بعيدًا عن ضوء الشمس.',
  },
  'retake.finger-blurred': {
    en: 'The image is blurred. Rest the finger on the sensor and hold it still.',
    ar: 'الصورة غير واضحة. أسند الإصبع إلى المستشعر وأبقه ثابتًا.',
  },
  'retake.finger-veins-faint': {
    en: 'The veins do not show. Warm the hand, and rest the finger without pressing.',
    ar: 'الأوردة غير ظاهرة. دفّئ اليد، وضع الإصبع دون ضغط.',
  },
} satisfies Catalogue;
