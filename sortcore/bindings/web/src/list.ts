import type { Address } from "./api.js";
import type { Core } from "./core.js";
import type { WorldObject } from "./world_object.js";

/**
 * A list in the world's memory. It lasts until the next call of the method that returned it. A loop
 * over `length` and `at` makes no garbage.
 */
export class List<Item> implements Iterable<Item> {
  #first: Address = 0;
  #length = 0;

  /** @internal */
  constructor(
    private readonly stride: number,
    private readonly read: (address: Address, index: number) => Item,
  ) {}

  get length(): number {
    return this.#length;
  }

  at(index: number): Item {
    if (!Number.isInteger(index) || index < 0 || index >= this.#length) {
      throw new RangeError(`a list of ${String(this.#length)} has no item ${String(index)}`);
    }
    return this.read(this.#first + index * this.stride, index);
  }

  *[Symbol.iterator](): Iterator<Item> {
    for (let index = 0; index < this.#length; index++) {
      yield this.at(index);
    }
  }

  /** @internal Takes the pointer and the count that the last call gave. */
  takeOutput(core: Core): this {
    this.#first = core.heap.int(core.output);
    this.#length = core.heap.int(core.output + 4);
    return this;
  }

  /** @internal */
  clear(): void {
    this.#length = 0;
  }
}

/** @internal */
export function objectList(core: Core): List<WorldObject> {
  return new List(8, (address) => core.objectAt(address));
}
