import { expect, test } from 'vitest';
import { TestDesk } from '../../support/desk.ts';
import { presenting } from '../../support/sensors/scene.ts';
import { emulatedBus } from '../../support/sensors/usb-bus.ts';
import { XgModule } from '../../support/sensors/xg-module.ts';

test('the finger just taken is not taken again as the next one asked for', async () => {
  const module = Object.assign(new XgModule(), { scene: presenting('ada', 'left-index', 2) });
  emulatedBus().plug(module);
  const desk = await TestDesk.create();
  const sensor = 'xg:200d:7638';
  await desk.call('sensors.approve', { sensor });

  async function retakeOf(site) {
    const live = await desk.call('live.start', { sensor, site });
    for (;;) {
      const { capture } = await desk.call('live.next', live);
      if (capture) return capture.quality.retake;
    }
  }
  expect(await retakeOf('left-index')).toBeNull();
  expect(await retakeOf('right-index')).toBe('same-as-other-site');
  module.scene = presenting('ada', 'right-index', 2);
  expect(await retakeOf('right-index')).toBeNull();
});
