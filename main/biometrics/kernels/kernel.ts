const PAGE_BYTES = 65_536;
const ALIGNMENT = 64;

/**
 * One instance of a WebAssembly kernel and its memory. Kernels allocate nothing themselves: the
 * host reserves regions and passes their addresses.
 */
export class Kernel<Exports> {
  readonly exports: Exports;
  readonly #memory: WebAssembly.Memory;
  #nextFree: number;

  constructor(wasm: BufferSource) {
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm));
    this.exports = exports as Exports;
    this.#memory = exports.memory as WebAssembly.Memory;
    this.#nextFree = Math.max(this.buffer.byteLength, ALIGNMENT);
  }

  /** Growing the memory replaces this buffer, so make views after the last `reserve`. */
  get buffer(): ArrayBuffer {
    return this.#memory.buffer;
  }

  /** Returns the address of a zeroed region. */
  reserve(bytes: number): number {
    const address = this.#nextFree;
    this.#nextFree += Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;
    const missing = this.#nextFree - this.buffer.byteLength;
    if (missing > 0) this.#memory.grow(Math.ceil(missing / PAGE_BYTES));
    return address;
  }

  /** Reserves a region and copies `data` into it. */
  load(data: ArrayBufferView): number {
    const address = this.reserve(data.byteLength);
    new Uint8Array(this.buffer).set(
      new Uint8Array(data.buffer, data.byteOffset, data.byteLength),
      address,
    );
    return address;
  }

  /** Runs `work`, then wipes and frees what it reserved, so no sample outlives its use. */
  scoped<Result>(work: () => Result): Result {
    const start = this.#nextFree;
    try {
      return work();
    } finally {
      new Uint8Array(this.buffer).fill(0, start, this.#nextFree);
      this.#nextFree = start;
    }
  }
}
