import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { bus } from './usb-binding.ts';

const NAPI_RS_NATIVE_LIBRARY_PATH = join(import.meta.dirname, 'usb-binding.ts');

/** Puts this process on an empty emulated bus. */
export function emulatedBus() {
  Object.assign(process.env, { NAPI_RS_NATIVE_LIBRARY_PATH });
  return Object.assign(bus, { present: true, ports: [] });
}

/** An emulated bus inside the built application or command, which is started with `env`. */
export class RemoteBus {
  #folder = mkdtempSync(join(tmpdir(), 'veilmark-bus-'));
  env = { NAPI_RS_NATIVE_LIBRARY_PATH, EMULATED_BUS_FILE: join(this.#folder, 'bus.json') };

  constructor() {
    this.set({});
  }

  /**
   * What is plugged in, by model: `{ pika: { subject, site }, xg: { denied: true } }`. A device can
   * also be `busy`, or have a lasting `fault`: `Stall`, `Cancelled` or `short`.
   */
  set(devices) {
    writeFileAtomic.sync(this.env.EMULATED_BUS_FILE, JSON.stringify(devices));
  }

  [Symbol.dispose]() {
    rmSync(this.#folder, { recursive: true });
  }
}
