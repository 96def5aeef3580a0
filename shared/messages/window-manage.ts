import type { Catalogue } from './catalogue.ts';

export const manage = {
  'setting.enrollSites': {
    en: 'Eyes and fingers to enroll',
    ar: 'العيون والأصابع المطلوب تسجيلها',
  },
  'setting.no-sites': { en: 'Choose at least one.', ar: 'اختر واحدًا على الأقل.' },
} satisfies Catalogue;
