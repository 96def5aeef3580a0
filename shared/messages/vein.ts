import type { Catalogue } from './catalogue.ts';

export const vein = {
  'retake.finger-absent': {
    en: 'No finger was found. Lay one finger flat along the sensor.',
    ar: 'لم يُعثر على إصبع. ضع إصبعًا واحدًا مستويًا على طول المستشعر.',
  },
} satisfies Catalogue;
