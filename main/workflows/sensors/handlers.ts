import type { sensorCalls } from '../../../shared/contract/sensors.ts';
import type { Handlers } from '../handlers.ts';
import { approve, listSensors, setSbiPorts, withdraw } from './approvals.ts';
import { pilotCheck } from './pilot.ts';
import { RunningSensor } from './running-sensor.ts';

export const sensorHandlers: Handlers<typeof sensorCalls> = {
  'sensors.list': listSensors,
  'sensors.approve': approve,
  async 'sensors.withdraw'(workspace, { sensor }) {
    await withdraw(workspace, sensor);
    await workspace.use(RunningSensor).close();
  },
  'sensors.setSbiPorts': (workspace, { ports }) => setSbiPorts(workspace, ports),
  'sensors.pilot': (workspace, { captures }) => pilotCheck(workspace, captures),

  'live.start': async (workspace, request) => ({
    live: await workspace.use(RunningSensor).start(request),
  }),
  'live.next': (workspace, { live }, { signal }) => workspace.use(RunningSensor).next(live, signal),
  'live.take': (workspace, { live }) => workspace.use(RunningSensor).takeNext(live),
  'live.stop': (workspace, { live }) => workspace.use(RunningSensor).stop(live),
};
