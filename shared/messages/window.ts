import { frame } from './window-frame.ts';
import { manage } from './window-manage.ts';
import { welcome } from './window-welcome.ts';

export const window = { ...frame, ...welcome, ...manage };
