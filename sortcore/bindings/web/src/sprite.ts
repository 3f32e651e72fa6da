import type { Address } from "./api.js";
import type { Core } from "./core.js";
import type { WorldObject } from "./world_object.js";

/**
 * An entry of a draw list: copy a rectangle from a page to the screen. A list has only one Sprite,
 * which `at` points at each entry in turn. So keep its values, and not the Sprite itself.
 */
export class Sprite {
  /** @internal The places of a sortcore_sprite, and of its size on screen. */
  address: Address = 0;
  /** @internal */
  sizeAddress: Address = 0;

  /** @internal */
  constructor(private readonly core: Core) {}

  get object(): WorldObject {
    return this.core.objectAt(this.address);
  }

  get sourceX(): number {
    return this.core.heap.int(this.address + 8);
  }

  get sourceY(): number {
    return this.core.heap.int(this.address + 12);
  }

  get sourceWidth(): number {
    return this.core.heap.int(this.address + 16);
  }

  get sourceHeight(): number {
    return this.core.heap.int(this.address + 20);
  }

  /** `x` and `y` are the top left of the copy, flipped or not. Subtract the camera's. */
  get x(): number {
    return this.core.heap.int(this.address + 24);
  }

  get y(): number {
    return this.core.heap.int(this.address + 28);
  }

  /** The size differs from that of the source only for a scaled object. */
  get width(): number {
    return this.core.heap.int(this.sizeAddress);
  }

  get height(): number {
    return this.core.heap.int(this.sizeAddress + 4);
  }

  get page(): number {
    return this.core.heap.int(this.address + 32);
  }

  get part(): number {
    return this.core.heap.int(this.address + 36);
  }

  get layer(): number {
    return this.core.heap.int(this.address + 40);
  }

  get opacity(): number {
    return this.core.heap.view.getFloat32(this.address + 44, true);
  }

  /** The colour to multiply by, as 0xRRGGBB. */
  get tint(): number {
    return (
      (this.core.heap.view.getUint16(this.address + 48) << 8) |
      this.core.heap.view.getUint8(this.address + 50)
    );
  }

  /** Mirror the copy left to right, in place. */
  get flipX(): boolean {
    return this.core.heap.flag(this.address + 51);
  }
}
