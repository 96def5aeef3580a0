// Times the built application's window on a large registry.
// npm run script -- measure-window PEOPLE [CACHE_FOLDER]
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { median, quantile } from 'simple-statistics';
import {
  claim,
  enrollDirectly,
  holdCapture,
  images,
  pickFiles,
  verdict,
} from '../test/support/officer.ts';
import { ADMINISTRATOR, TestWindow } from '../test/support/window.ts';
import { ADMIN, largeRegistry } from './large-registry.ts';

const LAUNCHES = 5;
const VERIFICATIONS = 100;
const TYPING_MS = 4000;

using registry = await largeRegistry(Number(process.argv[2]), process.argv[3]);
const print = (name: string, value: number): void => console.log(name.padEnd(40), value.toFixed(0));
const launch = (): Promise<TestWindow> => TestWindow.launch({ registry: registry.folder });

/** From the main process's start to the first paint of text, which is the unlock screen's. */
async function launchMs(): Promise<number> {
  await using window = await launch();
  const started = await window.app.evaluate(() => Date.now() - 1000 * process.uptime());
  const painted = await window.page.evaluate(
    () =>
      new Promise<number>((resolve) =>
        new PerformanceObserver((list) =>
          resolve(performance.timeOrigin + list.getEntries().at(-1)!.startTime),
        ).observe({
          type: 'largest-contentful-paint',
          buffered: true,
        }),
      ),
  );
  return painted - started;
}

const launches: number[] = [];
for (let run = 0; run < LAUNCHES; run++) launches.push(await launchMs());
print('launch to the unlock screen, ms', median(launches));

{
  // An operator whose passphrase has its real cost.
  await using window = await launch();
  await window.call('session.unlock', ADMIN);
  await window.call('operators.add', {
    name: ADMINISTRATOR.operator,
    role: 'administrator',
    passphrase: ADMINISTRATOR.passphrase,
  });
  await enrollDirectly(window, 'P-1', 'Probe', 1);
}

await using window = await launch();
const { page } = window;
const watch = await page.evaluateHandle(() => {
  const seen = { longestTask: 0, chosenAt: 0, verdicts: [] as number[] };
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries())
      seen.longestTask = Math.max(seen.longestTask, duration);
  }).observe({ type: 'longtask' });
  document.addEventListener('change', (event) => (seen.chosenAt = event.timeStamp), true);
  new MutationObserver(() => {
    const { chosenAt } = seen;
    if (
      !chosenAt ||
      !document.querySelector('[data-testid=verdict]')?.textContent?.startsWith('Match')
    )
      return;
    seen.chosenAt = 0;
    requestAnimationFrame(() => seen.verdicts.push(performance.now() - chosenAt));
  }).observe(document.body, { childList: true, subtree: true, characterData: true });
  return seen;
});
/** The browser reports only tasks of 50 ms or more, so 0 means less than that. */
const longestTask = (): Promise<number> =>
  watch.evaluate((seen) => [seen.longestTask, (seen.longestTask = 0)][0]);

const [probe] = images(window, 'left-eye', 1, [1]);
await sleep(TYPING_MS);
const unlocking = performance.now();
await window.unlock();
print('unlock to the first screen, ms', performance.now() - unlocking);
await window.call('verify.identify', { captures: [await holdCapture(window, 'left-eye', 1, 1)] });
print('unlock to a finished search, ms', performance.now() - unlocking);
print('longest task in unlocking, ms', await longestTask());

for (let run = 0; run < VERIFICATIONS; run++) {
  await claim(window, 'P-1');
  await pickFiles(window, [probe]);
  await verdict(window);
}
const verdicts = await watch.evaluate((seen) => seen.verdicts);
print('image to verdict, median, ms', median(verdicts));
print('image to verdict, 95th percentile, ms', quantile(verdicts, 0.95));
print('longest task in verifying, ms', await longestTask());

// Proportional set size counts the pages that processes share once.
const pids = await window.app.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid));
const kilobytes = pids.map((pid) =>
  Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))![1]),
);
print('memory of all processes, MB', kilobytes.reduce((sum, each) => sum + each) / 1024);

for (const screen of await window.screens()) {
  const start = performance.now();
  await window.goTo(screen);
  await page.waitForFunction(
    () => document.querySelector('h1') && !document.querySelector('[aria-busy=true]'),
  );
  print(`${screen} (longest task ${await longestTask()} ms), ms`, performance.now() - start);
}
