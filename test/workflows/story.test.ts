import { expect, test } from 'vitest';
import { refusal, TestDesk } from '../support/desk.ts';

test.for(['left-eye', 'right-index'])(
  '%s: a person is enrolled, verified, revoked, and enrolled again under new tokens',
  async (site) => {
    const desk = await TestDesk.create();
    const stored = () => desk.registry.templates.of(desk.registry.keys.own(), 1)[0];

    expect(await desk.enroll('A-1', 1, { site })).toMatchObject({ outcome: 'enrolled' });
    const first = stored();
    expect(await desk.verify('A-1', 1, { site })).toMatchObject({ outcome: 'match' });
    expect(await desk.verify('A-1', 2, { site })).toMatchObject({ outcome: 'no-match' });
    expect(await desk.identify(1, { site })).toMatchObject({
      outcome: 'match',
      candidates: [{ person: 'A-1' }],
    });

    expect(await desk.call('revoke.person', { person: 'A-1', reason: 'Left' })).toEqual({
      revoked: 6,
    });
    expect(await refusal(desk.verify('A-1', 1, { site }))).toBe('person-revoked');
    expect(await desk.identify(1, { site })).toMatchObject({ outcome: 'no-match', candidates: [] });

    expect(await desk.enroll('A-1', 1, { site })).toMatchObject({ outcome: 'enrolled' });
    expect(stored().issue).toBe(1);
    expect(stored().hash).not.toEqual(first.hash);
    await desk.unlock();
    expect(await desk.verify('A-1', 1, { site })).toMatchObject({ outcome: 'match' });
    expect(await desk.identify(1, { site })).toMatchObject({ outcome: 'match' });
  },
);
