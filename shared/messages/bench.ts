import type { Catalogue } from './catalogue.ts';

export const bench = {
  'help.bench': {
    en: 'Time searching, hashing and verifying on a throwaway registry of synthetic people',
    ar: 'قياس زمن البحث والتجزئة والتحقق على سجل مؤقت من أشخاص اصطناعيين',
  },
  'option.bench-people': {
    en: 'How many people, each with one eye and one finger',
    ar: 'عدد الأشخاص، لكل منهم عين واحدة وإصبع واحد',
  },
  'progress.timing': { en: 'Timing', ar: 'جارٍ قياس الزمن' },
  'error.bench-size': {
    en: 'The benchmark takes from 1 to {limit, number} people. Change --people.',
    ar: 'يقبل القياس من 1 إلى {limit, number} شخص. غيّر --people.',
  },
  'bench.summary': {
    en: '{people, number} people on {cores, number} cores. {found, number} of {searches, number} searches found their person. Memory: {memoryMb, number} MB.',
    ar: 'الأشخاص: {people, number}، الأنوية: {cores, number}. وجدت {found, number} من {searches, number} عملية بحث صاحبها. الذاكرة: {memoryMb, number} ميغابايت.',
  },
  'timing.irisSearchMs': {
    en: 'Hash an iris and search every eye',
    ar: 'تجزئة قزحية والبحث في كل العيون',
  },
  'timing.veinSearchMs': {
    en: 'Hash a finger and search every finger',
    ar: 'تجزئة إصبع والبحث في كل الأصابع',
  },
  'timing.irisVerifyMs': {
    en: 'Iris image to verdict, 95th percentile',
    ar: 'من صورة القزحية إلى الحكم، المئين 95',
  },
  'timing.veinVerifyMs': {
    en: 'Finger image to verdict, 95th percentile',
    ar: 'من صورة الإصبع إلى الحكم، المئين 95',
  },
  'timing.irisEnrollMs': {
    en: 'Enroll an eye, with the duplicate search',
    ar: 'تسجيل عين مع البحث عن التكرار',
  },
  'timing.veinEnrollMs': {
    en: 'Enroll a finger, with the duplicate search',
    ar: 'تسجيل إصبع مع البحث عن التكرار',
  },
  'timing.readyToSearchMs': {
    en: 'Unlock to ready to search',
    ar: 'من فتح القفل إلى الجاهزية للبحث',
  },
  'timing.irisCompareMs': {
    en: 'One iris comparison, hashing 33 shifts',
    ar: 'مقارنة قزحية واحدة مع تجزئة 33 إزاحة',
  },
  'timing.veinCompareMs': {
    en: 'One finger comparison, hashing every pose',
    ar: 'مقارنة إصبع واحدة مع تجزئة كل الوضعيات',
  },
  'timing.dhiTokenMs': {
    en: 'Expand a GRP-DHI token of the paper’s size',
    ar: 'توسيع رمز GRP-DHI بحجم الورقة',
  },
  'timing.dhiHashMs': { en: 'Hash one vector under that token', ar: 'تجزئة متجه واحد بذلك الرمز' },
} satisfies Catalogue;
