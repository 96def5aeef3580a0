import type { Catalogue } from './catalogue.ts';

export const iris = {
  'retake.eye-not-found': {
    en: 'No open eye was found. Open the eye wide and look straight into the camera.',
    ar: 'لم يُعثر على عين مفتوحة. افتح عينك جيدًا وانظر مباشرة إلى الكاميرا.',
  },
  'retake.eye-covered': {
    en: 'Too much of the iris is hidden. Open the eye wider, and take off any glasses.',
    ar: 'جزء كبير من القزحية محجوب. افتح عينك أكثر، وانزع النظارة إن وُجدت.',
  },
} satisfies Catalogue;
