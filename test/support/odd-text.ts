import { expect } from 'vitest';
import type { TestWindow } from './window.ts';

export const ODD = '=1+1 <b>"{0}"</b> ../..\\\u202Eevil';
export const LONG_ODD = `${ODD} <img src=x onerror=alert(1)> ${'W'.repeat(100)}`;

/** The odd name is on the screen letter for letter, and has made no element and no scroll bar. */
export async function expectOddAsText({ page }: TestWindow) {
  await page.getByText('=1+1 <b>"{0}"</b> ../..\\').first().waitFor({ state: 'attached' });
  expect(await page.locator('img, b').count()).toBe(0);
  const overflowing = await page
    .locator('main, [role=dialog]')
    .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length);
  expect(overflowing).toBe(0);
}
