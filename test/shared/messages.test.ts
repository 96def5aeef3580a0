import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { CATALOGUES, MESSAGES } from '../../shared/messages/index.ts';

function placeholders(text, language) {
  const names = new Set();
  const walk = (nodes) => {
    for (const node of nodes) {
      if (node.type !== 0 && node.value) names.add(node.value);
      for (const option of Object.values(node.options ?? {})) walk(option.value);
    }
  };
  walk(new IntlMessageFormat(text, language, undefined, { ignoreTag: true }).getAst());
  return [...names].sort();
}

test('every message has English and Arabic text with the same placeholders', () => {
  for (const [key, { en, ar }] of Object.entries(MESSAGES)) {
    expect(en && ar, key).toBeTruthy();
    expect(placeholders(ar, 'ar'), key).toEqual(placeholders(en, 'en'));
  }
});

test('no sentence is left untranslated', () => {
  const untranslated = Object.entries(MESSAGES).filter(
    ([, { en, ar }]) => /[a-z]{3} [a-z]{3}/.test(en) && !/\p{Script=Arabic}/u.test(ar),
  );
  expect(untranslated).toEqual([]);
});

test('no two catalogues define the same message', () => {
  const keys = Object.values(CATALOGUES).flatMap(Object.keys);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});
