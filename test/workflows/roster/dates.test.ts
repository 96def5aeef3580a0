import fc from 'fast-check';
import { expect, test } from 'vitest';
import { orderShownBy, readDate } from '../../../main/workflows/roster/dates.ts';

test.each([
  '2027-03-04',
  '2027/3/4',
  '2027.03.04',
  '20270304',
  '2027-03-04 00:00:00',
  '2027-03-04T00:00:00.000Z',
  '4 March 2027',
  '04-Mar-27',
  '4th of MARCH, 2027',
  'Thursday, March 4, 2027',
  '4. März 2027',
  '4 de marzo de 2027',
  '٢٠٢٧/٠٣/٠٤',
  '4 مارس 2027',
])('“%s” is the fourth of March', (typed) => {
  expect(readDate(typed)).toBe('2027-03-04');
});

test.each(['31/02/2027', '2027-13-01', '13/13/2027', 'soon', 'March 2027', '4 Ju 2027'])(
  '“%s” is refused',
  (typed) => {
    expect(() => readDate(typed)).toThrow('is not a date');
  },
);

test.each(['46450', '46450.75', '46450,75'])('“%s” is named as a spreadsheet’s number', (typed) => {
  expect(() => readDate(typed)).toThrow('Format the column as dates');
});

test('a date that could be read two ways is refused until its order is known', () => {
  expect(() => readDate('03/04/2027')).toThrow('day or the month first');
  expect(readDate('03/04/2027', orderShownBy(['03/04/2027', '31.12.2027']))).toBe('2027-04-03');
  expect(readDate('3/4/27', orderShownBy(['12/31/2027 11:59 PM']))).toBe('2027-03-04');
  expect(orderShownBy(['31/12/2027', '12/31/2027'])).toBeUndefined();
});

test('every date comes back from each locale’s own spelling of it', () => {
  const orders = { 'en-GB': 'day-first', de: 'day-first', fr: 'day-first', 'en-US': 'month-first' };
  const dates = fc.date({ min: new Date('1980'), max: new Date('2060'), noInvalidDate: true });
  fc.assert(
    fc.property(
      dates,
      fc.constantFrom(...Object.keys(orders)),
      fc.constantFrom('short', 'medium', 'long'),
      (date, locale, dateStyle) => {
        const typed = date.toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' });
        expect(readDate(typed, orders[locale])).toBe(date.toISOString().slice(0, 10));
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
