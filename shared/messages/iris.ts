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
  'retake.eye-too-dark': {
    en: 'The eye is too dark. Move closer to the camera, and check that its lamp is on.',
    ar: 'صورة العين مظلمة جدًا. اقترب من الكاميرا، وتأكد من أن مصباحها مضاء.',
  },
  'retake.eye-too-bright': {
    en: 'The eye is too bright. Move back a little, and turn away from the sun or any lamp.',
    ar: 'صورة العين ساطعة جدًا. ابتعد قليلًا، وتجنب مواجهة الشمس أو أي مصباح.',
  },
  'retake.eye-too-far': {
    en: 'The eye is too small in the picture. Move closer to the camera.',
    ar: 'العين صغيرة جدًا في الصورة. اقترب من الكاميرا.',
  },
  'retake.eye-blurred': {
    en: 'The eye is blurred. Move slowly nearer or further until it is sharp, then hold still.',
    ar: 'صورة العين غير واضحة. اقترب أو ابتعد ببطء حتى تتضح، ثم اثبت مكانك.',
  },
  'retake.eye-turned': {
    en: 'The eye is turned aside. Look straight into the camera.',
    ar: 'العين متجهة جانبًا. انظر مباشرة إلى الكاميرا.',
  },
  'retake.eye-pupil-wide': {
    en: 'The pupil is too wide. Look towards a light for a moment, then try again.',
    ar: 'حدقة العين متسعة جدًا. انظر نحو الضوء لحظة، ثم أعد المحاولة.',
  },
  'retake.eye-pupil-narrow': {
    en: 'The pupil is too narrow. Shade the eye for a moment, then try again.',
    ar: 'حدقة العين ضيقة جدًا. ظلّل عينك لحظة، ثم أعد المحاولة.',
  },
  'retake.eye-low-contrast': {
    en: 'The pattern of the iris is too faint. Take off any glasses, and wipe the camera’s window.',
    ar: 'نقش القزحية باهت جدًا. انزع النظارة إن وُجدت، وامسح زجاج الكاميرا.',
  },
} satisfies Catalogue;
