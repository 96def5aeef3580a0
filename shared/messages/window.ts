import { enroll } from './window-enroll.ts';
import { frame } from './window-frame.ts';
import { manage } from './window-manage.ts';
import { people } from './window-people.ts';
import { revoke } from './window-revoke.ts';
import { station } from './window-station.ts';
import { stations } from './window-stations.ts';
import { verify } from './window-verify.ts';
import { welcome } from './window-welcome.ts';

export const window = {
  ...frame,
  ...welcome,
  ...people,
  ...enroll,
  ...verify,
  ...revoke,
  ...manage,
  ...station,
  ...stations,
};
