const SMALL = 'a-zàáâãäåæçèéêëíîïñóôõöøúüß';
const CAPITAL = 'A-ZÀÁÂÃÄÅÆÇÈÉÊËÍÎÏÑÓÔÕÖØÚÜß';
const PREFIX = 'Ma?c|[OoDdLlNnM]’|[A-Z][a-z]+’(?=s$)';
const WESTERN_WORD = new RegExp(
  `^(?=.*[A-Za-z]|.$)(${PREFIX})?([${CAPITAL}]?[${SMALL}]+|[${CAPITAL}]+)$`,
);
/** What ř, ő, ă, ń, ć and č turn into when a Central European file is read as Western. */
const CENTRAL_EUROPEAN = /ø[áéí]|õ(?!e)|ã[^eos]|ñ(?![aeiouáéíóú])|.æ$|[aeiouá]è$|^è(?!ve)./i;
const ABOVE_SUSPICION = /^([ -~]*|[–—‘’…°€£§·]+|N[°º])$/;

/** Whether text that was read as Western holds a word that no Western name would be. */
export function looksGarbled(text: string): boolean {
  return text
    .matchAll(/[^\s!-@[-`{-~“”«»]+/g)
    .some(
      ([word]) =>
        !ABOVE_SUSPICION.test(word) && (!WESTERN_WORD.test(word) || CENTRAL_EUROPEAN.test(word)),
    );
}
