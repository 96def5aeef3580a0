// Takes the place of the `usb` package's native library, through the variable that its loader
// reads. The package's own JavaScript and all of the product run unchanged on top.
import { readFileSync } from 'node:fs';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { nobody, presenting } from './scene.ts';
import { UvcCamera } from './uvc-camera.ts';
import { HD_VIDEO, PIKA } from './uvc-descriptors.ts';
import { XgModule } from './xg-module.ts';

const CONTROL_FAULTS = {
  Cancelled: 'transfer was cancelled',
  Stall: 'endpoint stalled',
  Disconnected: 'device disconnected',
};

let addresses = 0;

/** A device's socket. Tests set its fields to cause faults, and read them to check manners. */
class Port {
  address = ++addresses;
  plugged = true;
  denied = false;
  configured = true;
  heldElsewhere = false;
  halted = false;
  claimed = new Set();
  detached = new Set();
  /** Called before each bulk read. It may throw `Stall`, `Cancelled` or `Fault`. */
  beforeRead = () => {};

  constructor(hardware) {
    this.hardware = hardware;
  }

  unplug() {
    this.plugged = false;
    bus.ports = bus.ports.filter((port) => port !== this);
  }
}

export const bus = {
  present: true,
  ports: [],
  plug(hardware) {
    bus.ports.push(new Port(hardware));
    return bus.ports.at(-1);
  },
};

class UsbDevice {
  bus = '001';
  #port;
  #opened = false;
  #reading = false;

  constructor(port) {
    const { vendorId, productId, productName, serialNumber = null, deviceClass } = port.hardware;
    Object.assign(this, { vendorId, productId, productName, serialNumber, deviceClass });
    this.address = port.address;
    this.#port = port;
  }

  get configuration() {
    if (!this.#port.configured) throw new Error('configuration error: device is not configured');
    return this.configurations[0];
  }

  async selectConfiguration(value) {
    this.#port.configured = this.#opened && value === 1;
  }

  get configurations() {
    this.#checkAccess();
    const interfaces = this.#port.hardware.alternates.map((alternates, interfaceNumber) => ({
      interfaceNumber,
      alternate: alternates[0],
      alternates,
    }));
    return [{ configurationValue: 1, interfaces }];
  }

  async open() {
    this.#checkAccess();
    this.#opened = true;
  }

  async close() {
    this.#opened = false;
  }

  async detachKernelDriver(number) {
    if (this.#port.heldElsewhere || this.#port.detached.has(number)) {
      throw new Error('detachKernelDriver error: no kernel driver attached');
    }
    this.#port.detached.add(number);
  }

  async attachKernelDriver(number) {
    if (this.#port.claimed.has(number)) throw new Error('attachKernelDriver error: busy');
    this.#port.detached.delete(number);
  }

  async claimInterface(number) {
    const { heldElsewhere, claimed, detached, configured } = this.#port;
    if (!this.#opened || !configured) throw new Error('claimInterface error: invalid state');
    if (heldElsewhere || claimed.has(number) || !detached.has(number)) {
      throw new Error('claimInterface error: interface is busy (errno 16)');
    }
    claimed.add(number);
  }

  async releaseInterface(number) {
    this.#port.claimed.delete(number);
  }

  selectAlternateInterface() {
    return this.#transfer('selectAlternateInterface', (hardware) => hardware.selectAlternate());
  }

  clearHalt() {
    this.#port.halted = false;
    return this.#transfer('clearHalt', (hardware) => hardware.clearHalt());
  }

  nativeControlTransferIn(setup, _timeout, length) {
    return this.#transfer('controlTransferIn', (hardware) =>
      Uint8Array.from(hardware.controlIn(setup).subarray(0, length)),
    );
  }

  async nativeControlTransferOut(setup, _timeout, data) {
    await this.#transfer('controlTransferOut', (hardware) =>
      hardware.controlOut(setup, Buffer.from(data)),
    );
    return data.length;
  }

  async nativeTransferOut(endpoint, _timeout, data) {
    if (endpoint !== 2) throw new Error('transferOut error: endpoint not found');
    await this.#transfer('transferOut', (hardware) => hardware.bulkOut(Buffer.from(data)));
    return data.length;
  }

  async nativeTransferIn(endpoint, _timeout, length) {
    if (endpoint !== 1 || this.#reading) throw new Error('transferIn error: endpoint not found');
    this.#reading = true;
    return this.#transfer('transferIn', async (hardware) => {
      try {
        if (this.#port.halted) throw 'Stall';
        this.#port.beforeRead();
        return new Uint8Array((await hardware.bulkIn(length)).subarray(0, length));
      } catch (fault) {
        if (fault === 'Stall') this.#port.halted = true;
        if (fault === 'Cancelled') await sleep(10);
        throw fault;
      }
    }).finally(() => (this.#reading = false));
  }

  #checkAccess() {
    if (!this.#port.plugged) throw new Error('open error: device not found (errno 2)');
    if (this.#port.denied) throw new Error('open error: failed to open device (errno 13)');
  }

  async #transfer(name, work) {
    await setImmediate();
    if (this.#port.claimed.size === 0) throw new Error(`${name} error: invalid state`);
    try {
      if (!this.#port.plugged) throw 'Disconnected';
      return await work(this.#port.hardware);
    } catch (fault) {
      if (typeof fault !== 'string') throw fault;
      throw new Error(
        `${name} error: ${name.startsWith('transfer') ? fault : CONTROL_FAULTS[fault]}`,
        { cause: fault },
      );
    }
  }
}

const MODELS = {
  pika: () => new UvcCamera(PIKA),
  'hd-video': () => new UvcCamera(HD_VIDEO, { noHuffman: true }),
  xg: () => new XgModule(),
};

/** In another process, the test says what is plugged in through a file: see `RemoteBus`. */
function follow(file) {
  const ports = new Map();
  let last;
  const update = () => {
    const text = readFileSync(file, 'utf8');
    if (text === last) return;
    const wanted = JSON.parse((last = text));
    for (const [model, port] of ports) if (!wanted[model]) port.unplug();
    for (const [
      model,
      { subject, site, frames, denied = false, busy = false, fault },
    ] of Object.entries(wanted)) {
      if (!ports.get(model)?.plugged) ports.set(model, bus.plug(MODELS[model]()));
      const port = Object.assign(ports.get(model), { denied, heldElsewhere: busy });
      port.hardware.scene = subject ? presenting(subject, site, frames) : nobody;
      port.hardware.damage = fault === 'short' ? Array(1000).fill(fault) : [];
      port.beforeRead = () => {
        if (fault === 'Stall' || fault === 'Cancelled') throw fault;
      };
    }
  };
  setInterval(update, 50).unref();
  return update;
}
const catchUp = process.env.EMULATED_BUS_FILE ? follow(process.env.EMULATED_BUS_FILE) : () => {};

const binding = {
  UsbDevice,
  Emitter: class {},
  async nativeGetDevices() {
    catchUp();
    if (!bus.present)
      throw new Error('getDevices error: /sys/bus/usb/devices/ not found (errno 2)');
    return bus.ports.map((port) => new UsbDevice(port));
  },
};
export { binding as 'module.exports' };
