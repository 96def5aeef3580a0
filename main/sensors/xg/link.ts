import { VeilmarkError } from '../../../shared/errors.ts';
import { bytesOf, type UsbDevice } from '../usb.ts';
import { type Command, decodeReply, encodePacket, PACKET_SIZE } from './protocol.ts';

const WRAPPER_SIZE = 31;
const STATUS_SIZE = 13;
const SEND = [0x00, 0x00, 0x0a, 0x86];
const RECEIVE = [0x80, 0x00, 0x0a, 0x85];
/** What the maker's software announces for every read, whatever it then reads. */
const ANNOUNCED_READ = 64;

const REPLY_TIMEOUT_MS = 6000;
const PLACE_FINGER = 0x20;
const LIFT_FINGER = 0x21;
const MAX_INTERIM_REPLIES = 16;

/** Packets to and from a module, wrapped as mass-storage commands on its bulk endpoints. */
export class Link {
  readonly #device: UsbDevice;
  readonly #in: number;
  readonly #out: number;

  constructor(device: UsbDevice, { alternate }: USBInterface) {
    this.#device = device;
    this.#in = Link.endpoint(alternate, 'in')!;
    this.#out = Link.endpoint(alternate, 'out')!;
  }

  static endpoint({ endpoints }: USBAlternateInterface, way: USBDirection): number | undefined {
    return endpoints.find(({ type, direction }) => type === 'bulk' && direction === way)
      ?.endpointNumber;
  }

  /** Lifts a halt, which would otherwise last until the module is unplugged. */
  async clear(): Promise<void> {
    await this.#device.clearHalt('in', this.#in);
    await this.#device.clearHalt('out', this.#out);
  }

  async send(command: Command, data?: Uint8Array): Promise<void> {
    await this.#announce(SEND, PACKET_SIZE);
    await this.#device.transferOut(this.#out, new Uint8Array(encodePacket(command, data)));
    await this.#read(STATUS_SIZE);
  }

  async receive(length: number): Promise<Buffer> {
    await this.#announce(RECEIVE, ANNOUNCED_READ);
    const bytes = await this.#read(length);
    await this.#read(STATUS_SIZE);
    return bytes;
  }

  /** Sends a command and gives the data of its final reply. */
  async ask(command: Command, data?: Uint8Array): Promise<Buffer> {
    await this.send(command, data);
    for (let count = 0; count < MAX_INTERIM_REPLIES; count++) {
      const reply = decodeReply(await this.receive(PACKET_SIZE), command);
      if (reply && reply[0] !== PLACE_FINGER && reply[0] !== LIFT_FINGER) return reply;
    }
    throw new VeilmarkError('sensor-protocol');
  }

  async #announce(operation: number[], length: number): Promise<void> {
    const wrapper = Buffer.alloc(WRAPPER_SIZE);
    wrapper.write('USBCXGZX');
    wrapper.writeUInt32LE(length, 8);
    wrapper.set(operation, 12);
    await this.#device.transferOut(this.#out, wrapper);
  }

  async #read(length: number): Promise<Buffer> {
    return bytesOf(await this.#device.transferIn(this.#in, length, REPLY_TIMEOUT_MS));
  }
}
