import type { Address, Api } from "./api.js";
import binary from "./binary.js";
import { SortcoreError, whole } from "./error.js";
import type { Box, Rect, Vec2, Vec3 } from "./types.js";

/** One instance of sortcore.wasm, with ways to read and write its memory. */
export class Heap {
  /** It is replaced when the memory grows, so any call of the API can make a copy of it stale. */
  view: DataView;
  readonly #names = new Map<string, Address>();
  readonly #decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  private constructor(readonly api: Api) {
    this.view = new DataView(api.memory.buffer);
  }

  static async create(): Promise<Heap> {
    // The library opens no files, but the C++ library that it holds could.
    const unsupported = (): number => 52;
    const { instance } = await WebAssembly.instantiate(binary, {
      env: {
        emscripten_notify_memory_growth: (): void => {
          heap.view = new DataView(heap.api.memory.buffer);
        },
      },
      wasi_snapshot_preview1: {
        random_get: (address: Address, size: number): number => {
          crypto.getRandomValues(heap.bytes(address, size));
          return 0;
        },
        environ_sizes_get: unsupported,
        environ_get: unsupported,
        fd_close: unsupported,
        fd_read: unsupported,
        fd_seek: unsupported,
        fd_write: unsupported,
      },
    });
    const heap: Heap = new Heap(instance.exports as unknown as Api);
    heap.api._initialize();
    return heap;
  }

  bytes(address: Address, size: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.api.memory.buffer, address, size);
  }

  /** Returns zeroed memory, which the caller frees. */
  allocate(size: number): Address {
    const address = this.api.malloc(whole(size));
    if (address === 0) {
      throw new SortcoreError("outOfMemory", "there is not enough memory");
    }
    this.bytes(address, size).fill(0);
    return address;
  }

  /** Returns a copy with a zero byte after it, which the caller frees. */
  copy(data: ArrayBufferView): Address {
    const address = this.allocate(data.byteLength + 1);
    const source = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    this.bytes(address, data.byteLength).set(source);
    return address;
  }

  /** Returns a name as C text. It is kept, so that its next use makes no garbage. */
  name(text: string): Address {
    let address = this.#names.get(text);
    if (address === undefined) {
      if (text.includes("\0")) {
        throw new SortcoreError("badArgument", "a name cannot hold a zero character");
      }
      address = this.copy(new TextEncoder().encode(text));
      this.#names.set(text, address);
    }
    return address;
  }

  text(address: Address): string {
    const rest = new Uint8Array(this.api.memory.buffer, address);
    return this.#decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** Reads the text that the pointer at `address` points to. */
  textAt(address: Address): string {
    return this.text(this.int(address));
  }

  /** Reads an integer, a size or a pointer. The memory stays below 2 GB, so all are alike. */
  int(address: Address): number {
    return this.view.getInt32(address, true);
  }

  flag(address: Address): boolean {
    return this.view.getUint8(address) !== 0;
  }

  double(address: Address): number {
    return this.view.getFloat64(address, true);
  }

  /** Reads the items of a pointer at `address` and of the count after it. */
  array<Item>(address: Address, stride: number, read: (item: Address) => Item): Item[] {
    const first = this.int(address);
    return Array.from({ length: this.int(address + 4) }, (_, i) => read(first + i * stride));
  }

  vec2(address: Address, into: Vec2 = { x: 0, y: 0 }): Vec2 {
    into.x = this.int(address);
    into.y = this.int(address + 4);
    return into;
  }

  vec3(address: Address, into: Vec3 = { x: 0, y: 0, z: 0 }): Vec3 {
    this.vec2(address, into);
    into.z = this.int(address + 8);
    return into;
  }

  /** Each of these setters returns `address`. */
  setInt(address: Address, value: number): Address {
    this.view.setInt32(address, whole(value), true);
    return address;
  }

  setVec2(address: Address, value: Vec2): Address {
    this.setInt(address + 4, value.y);
    return this.setInt(address, value.x);
  }

  setVec3(address: Address, value: Vec3): Address {
    this.setInt(address + 8, value.z);
    return this.setVec2(address, value);
  }

  setRect(address: Address, value: Rect): Address {
    this.setInt(address + 8, value.width);
    this.setInt(address + 12, value.height);
    return this.setVec2(address, value);
  }

  setBox(address: Address, value: Box): Address {
    this.setVec3(address + 12, value.size);
    return this.setVec3(address, value.min);
  }
}
