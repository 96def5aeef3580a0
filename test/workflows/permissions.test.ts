import { expect, test } from 'vitest';
import { WORKFLOW_CALLS } from '../../shared/contract/index.ts';
import { ROLES } from '../../shared/roles.ts';
import { refusal, TestDesk } from '../support/desk.ts';
import { expectedAnswers, NONSENSE } from '../support/permissions.ts';
import { TestStation } from '../support/stations.ts';

test.each([
  ['branch', null, ROLES],
  ['station', 'gate', ['verifier']],
])(
  'a %s takes only its own operators, and offers only its own calls',
  async (kind, group, sent) => {
    const desk = await TestDesk.create();
    for (const role of ROLES) await desk.become(role);
    await desk.unlock();
    const peer = await TestStation.paired(desk, 'north', group);
    const expectAnswers = async (role) => {
      const expected = expectedAnswers(role, kind);
      for (const name of Object.keys(WORKFLOW_CALLS))
        expect(await refusal(peer.call(name, NONSENSE)), `${name} as ${role}`).toBe(expected[name]);
    };

    await expectAnswers('administrator');
    for (const role of ROLES) {
      const known = sent.includes(role);
      expect(await refusal(peer.unlock(role))).toBe(known ? 'not refused' : 'wrong-passphrase');
      await expectAnswers(known ? role : null);
    }
  },
);
