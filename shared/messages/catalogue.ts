export const LANGUAGES = ['en', 'ar'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Messages in ICU syntax, each in every language. The Arabic is model-translated. */
export type Catalogue = Record<string, Record<Language, string>>;
