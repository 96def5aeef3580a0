import type { Host } from '../workflows/host.ts';
import { printPdf } from './print-pdf.ts';
import { systemCamera } from './system-camera.ts';

/** The session's thread reaches this through a Comlink proxy, so every member is async. */
export const host: Host = { printPdf, systemCamera };
