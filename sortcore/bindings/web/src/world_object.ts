import type { Address } from "./api.js";
import type { Core } from "./core.js";
import { SortcoreError, itemAt, whole } from "./error.js";
import { readProperties } from "./level.js";
import { roles } from "./types.js";
import type { Box, Motion, Properties, Role, Vec3 } from "./types.js";

/** A copy of all that is known of an object. */
export interface State {
  /** It is "" for tiles, and for objects from `World.add`. */
  id: string;
  prop: string;
  animation: string;
  properties: Properties;
  holder: WorldObject | undefined;
  time: number;
  duration: number;
  position: Vec3;
  /** The box around the shapes that it sorts by, in the world. */
  solid: Box;
  layer: number;
  flipX: boolean;
  role: Role;
  scale: number;
  level: number;
  isSolid: boolean;
  playsOnce: boolean;
  ended: boolean;
}

/**
 * An object or a tile. A world has one WorldObject for each, so `===` and a Map work on them. Each
 * method calls the function of sortcore.h with the like name. Only `state` makes garbage.
 */
export class WorldObject {
  #motion: Motion | undefined;

  /** @internal */
  constructor(
    private readonly core: Core,
    /** @internal */
    readonly handle: bigint,
  ) {}

  get x(): number {
    return this.core.heap.int(this.#fetchState() + 48);
  }

  /** The height above the ground. */
  get y(): number {
    return this.core.heap.int(this.#fetchState() + 52);
  }

  /** The distance away from the viewer. */
  get z(): number {
    return this.core.heap.int(this.#fetchState() + 56);
  }

  get flipX(): boolean {
    return this.core.heap.flag(this.#fetchState() + 88);
  }

  state(): State {
    const { api, heap, world, input: traits } = this.core;
    const at = this.#fetchState();
    this.core.check(api.sortcore_get_traits(world, this.handle, traits));
    return {
      id: heap.textAt(at),
      prop: heap.textAt(at + 4),
      animation: heap.textAt(at + 8),
      properties: readProperties(heap, at + 12),
      holder: this.core.optionalObjectAt(at + 24),
      time: Number(heap.view.getBigInt64(at + 32, true)),
      duration: Number(heap.view.getBigInt64(at + 40, true)),
      position: heap.vec3(at + 48),
      solid: { min: heap.vec3(at + 60), size: heap.vec3(at + 72) },
      layer: heap.int(at + 84),
      flipX: heap.flag(at + 88),
      role: itemAt(roles, heap.int(traits), "role"),
      scale: heap.int(traits + 4),
      level: heap.int(traits + 8),
      isSolid: heap.flag(traits + 12),
      playsOnce: heap.flag(traits + 13),
      ended: heap.flag(traits + 14),
    };
  }

  remove(): void {
    const { api, world } = this.core;
    this.core.check(api.sortcore_remove(world, this.handle));
  }

  move(x: number, y: number, z: number): void {
    const { api, world } = this.core;
    this.core.check(api.sortcore_move(world, this.handle, whole(x), whole(y), whole(z)));
  }

  /** Moves the object, and forgets the sides that it keeps. */
  teleport(x: number, y: number, z: number): void {
    const { api, world } = this.core;
    this.core.check(api.sortcore_teleport(world, this.handle, whole(x), whole(y), whole(z)));
  }

  /** Moves by a step, with collision. The result lasts until this object's next step. */
  moveBody(x: number, y: number, z: number): Readonly<Motion> {
    const { api, heap, world, output } = this.core;
    this.core.check(
      api.sortcore_move_body(world, this.handle, whole(x), whole(y), whole(z), output),
    );
    const motion = (this.#motion ??= {
      position: { x: 0, y: 0, z: 0 },
      floor: 0,
      onFloor: false,
      blocked: false,
      hitCeiling: false,
    });
    heap.vec3(output, motion.position);
    motion.floor = heap.int(output + 12);
    motion.onFloor = heap.flag(output + 16);
    motion.blocked = heap.flag(output + 17);
    motion.hitCeiling = heap.flag(output + 18);
    return motion;
  }

  flip(flipped: boolean): void {
    const { api, world } = this.core;
    this.core.check(api.sortcore_flip(world, this.handle, flipped));
  }

  scale(percent: number): void {
    const { api, world } = this.core;
    this.core.check(api.sortcore_scale(world, this.handle, whole(percent)));
  }

  /** Starts an animation, or the prop's default one, unless the object already plays it. */
  animate(animation?: string): void {
    const { api, heap, world } = this.core;
    const name = animation === undefined ? 0 : heap.name(animation);
    this.core.check(api.sortcore_animate(world, this.handle, name));
  }

  /** Plays an action in the direction of a step. Returns false if the prop has no such action. */
  face(action: string, x: number, z: number): boolean {
    const { api, heap, world } = this.core;
    const name = heap.name(action);
    return this.core.found(api.sortcore_face(world, this.handle, name, whole(x), whole(z)));
  }

  setTime(milliseconds: number): void {
    const { api, world } = this.core;
    if (!Number.isSafeInteger(Math.round(milliseconds))) {
      throw new SortcoreError("badArgument", `${String(milliseconds)} is not a time`);
    }
    this.core.check(api.setTimeFromNumber(world, this.handle, Math.round(milliseconds)));
  }

  /** Puts this object in a socket of another. */
  attach(holder: WorldObject, socket: string): void {
    const { api, heap, world } = this.core;
    this.core.check(api.sortcore_attach(world, this.handle, holder.handle, heap.name(socket)));
  }

  detach(): void {
    const { api, world } = this.core;
    this.core.check(api.sortcore_detach(world, this.handle));
  }

  /** Detaches the object at a free place beside its holder. Returns false if there is none. */
  putDown(): boolean {
    const { api, heap, world, output } = this.core;
    this.core.check(api.sortcore_put_down(world, this.handle, output));
    return heap.flag(output);
  }

  /** Returns where a socket is now. Pass `into` to make no garbage. */
  socket(name: string, into?: Vec3): Vec3 {
    const { api, heap, world, output } = this.core;
    this.core.check(api.sortcore_get_socket(world, this.handle, heap.name(name), output));
    return heap.vec3(output, into);
  }

  /** Says that the game cannot draw this object in pieces. */
  keepWhole(isWhole: boolean): void {
    const { api, world } = this.core;
    this.core.check(api.sortcore_keep_whole(world, this.handle, isWhole));
  }

  #fetchState(): Address {
    const { api, world, output } = this.core;
    this.core.check(api.sortcore_get_state(world, this.handle, output));
    return output;
  }
}
