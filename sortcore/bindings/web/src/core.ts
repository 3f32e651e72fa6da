import type { Address, Api, Result } from "./api.js";
import { SortcoreError, errorCodes, itemAt } from "./error.js";
import type { Heap } from "./heap.js";
import { WorldObject } from "./world_object.js";

/** The largest struct that a call takes or fills has this many bytes. */
const structSize = 96;

/** What a world and its objects share: the C world, and room for arguments and results. */
export class Core {
  readonly api: Api;
  readonly world: Address;
  readonly input: Address;
  readonly output: Address;
  /** The key is the low 24 bits of a handle. */
  readonly #objects = new Map<number, { generation: number; object: WorldObject }>();

  constructor(readonly heap: Heap) {
    this.api = heap.api;
    this.world = heap.api.sortcore_create();
    this.input = heap.allocate(structSize);
    this.output = heap.allocate(structSize);
  }

  check(result: Result): void {
    if (result !== 0) {
      const message = this.heap.text(this.api.sortcore_error(this.world));
      throw new SortcoreError(itemAt(errorCodes, result - 1, "error"), message);
    }
  }

  /** Returns whether a call found what it looked for. It throws for any other failure. */
  found(result: Result): boolean {
    if (result === errorCodes.indexOf("notFound") + 1) {
      return false;
    }
    this.check(result);
    return true;
  }

  /** Returns the one WorldObject of the handle at `address`. Only the first time makes garbage. */
  objectAt(address: Address): WorldObject {
    const view = this.heap.view;
    const index = view.getUint16(address, true) | (view.getUint8(address + 2) << 16);
    const generation = view.getInt32(address + 3, true);
    let known = this.#objects.get(index);
    if (known?.generation !== generation) {
      known = { generation, object: new WorldObject(this, view.getBigUint64(address, true)) };
      this.#objects.set(index, known);
    }
    return known.object;
  }

  optionalObjectAt(address: Address): WorldObject | undefined {
    const isNone = this.heap.int(address) === 0 && this.heap.int(address + 4) === 0;
    return isNone ? undefined : this.objectAt(address);
  }
}
