import { expect, test } from 'vitest';
import { CONTRACT } from '../../shared/contract/index.ts';
import { ROLES } from '../../shared/roles.ts';
import { PASSPHRASE, TestDesk } from '../support/desk.ts';
import { expectedAnswers, NONSENSE } from '../support/permissions.ts';
import { TestWindow } from '../support/window.ts';

test('every call over the bridge answers each role, and nobody, as the table says', async () => {
  const desk = await TestDesk.create();
  for (const role of ROLES) await desk.become(role);
  await desk.call('session.lock');
  await using window = await TestWindow.launch({ registry: desk.folder });

  for (const role of [null, ...ROLES]) {
    if (role) await window.call('session.unlock', { operator: role, passphrase: PASSPHRASE });
    const answers = await window.page.evaluate(
      async ([names, input]) => {
        const answers = {};
        for (const name of names)
          answers[name] = (await globalThis.veilmark.call(name, input)).fault?.code;
        return answers;
      },
      [Object.keys(CONTRACT), NONSENSE],
    );
    expect(answers, `as ${role}`).toEqual(expectedAnswers(role, 'desk'));
  }
});
