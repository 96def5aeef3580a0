import type { Translator } from '../hooks/text.ts';

/** What is wrong with a field, in the window's language. Chromium would use the system's. */
export function problemWith(field: HTMLInputElement, t: Translator): string {
  const { validity, type, min, max } = field;
  const label = field.labels?.[0]?.textContent.replace(/ \*$/, '') ?? field.ariaLabel ?? '';
  if (validity.customError) return field.validationMessage;
  if (type === 'radio') return t('form.choose');
  if (type === 'checkbox') return t('form.tick', { label });
  if (type === 'date') return t('form.date', { label });
  if (type === 'number' && min && max)
    return t('form.range', { label, min: Number(min), max: Number(max) });
  return t('form.fill', { label });
}
