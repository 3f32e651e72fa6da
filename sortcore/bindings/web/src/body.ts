import { SortcoreError } from "./error.js";
import type { Box, Motion, Rect, Vec2 } from "./types.js";
import type { World } from "./world.js";
import type { WorldObject } from "./world_object.js";

/** Draw lists give this page for the game's own sprites. No export has so many pages. */
export const bodyPage = 0x3fff_ffff;

export interface BodyOptions {
  /** The size of the box that it sorts by. The sprite's position is the middle of its bottom. */
  width: number;
  height: number;
  depth: number;
  /** The default is "character". */
  role?: "character" | "scenery" | "effect";
  /** The default is the last layer that sorts by graph. */
  layer?: number;
}

/** Makes one of the game's own sprites take part in the order. The game still moves and draws it. */
export class Body<Own extends Vec2> {
  /** Use it for pins, and as what `World.ground` ignores. */
  readonly object: WorldObject;
  /** How high the sprite is above the ground. Its y on screen already includes this. */
  elevation = 0;
  readonly #world: World;
  /** No prop of an export has a name without a slash. */
  readonly #prop = `body ${Math.random().toString(36)}`;
  readonly #solid: Box;
  readonly #role: NonNullable<BodyOptions["role"]>;
  #art: Rect;

  /** @internal `art` is the sprite's bounds, counted from its position. */
  constructor(
    world: World,
    readonly sprite: Own,
    art: Rect,
    options: BodyOptions,
  ) {
    const { width, height, depth } = options;
    const layer =
      options.layer ?? world.level().layers.findLastIndex(({ sort }) => sort === "graph");
    if (layer < 0) {
      throw new SortcoreError("badArgument", "the world has no layer that sorts by graph");
    }
    this.#world = world;
    this.#role = options.role ?? "character";
    this.#solid = {
      min: { x: -Math.floor(width / 2), y: 0, z: -Math.floor(depth / 2) },
      size: { x: width, y: height, z: depth },
    };
    this.#art = { ...art };
    this.#define();
    this.object = world.add(this.#prop, layer, sprite.x, 0, -sprite.y);
    this.object.keepWhole(true);
  }

  /** Moves the sprite by a step, with collision. `y` is up, and `z` is away from the viewer. */
  move(x: number, y: number, z: number): Readonly<Motion> {
    this.follow();
    const motion = this.object.moveBody(x, y, z);
    this.elevation = motion.position.y;
    this.sprite.x = motion.position.x;
    this.sprite.y = 0 - motion.position.y - motion.position.z;
    return motion;
  }

  /** @internal Puts the object where the sprite is. */
  follow(): void {
    const y = Math.round(this.elevation);
    this.object.move(this.sprite.x, y, 0 - Math.round(this.sprite.y) - y);
  }

  /** @internal Grows the art to cover these bounds. It never shrinks, so animations settle. */
  cover(bounds: Rect): void {
    const art = this.#art;
    const x = Math.min(art.x, bounds.x);
    const y = Math.min(art.y, bounds.y);
    const width = Math.max(art.x + art.width, bounds.x + bounds.width) - x;
    const height = Math.max(art.y + art.height, bounds.y + bounds.height) - y;
    if (width !== art.width || height !== art.height) {
      this.#art = { x, y, width, height };
      this.#define();
    }
  }

  /** @internal */
  remove(): void {
    this.object.remove();
    this.#world.freeProp(this.#prop);
  }

  #define(): void {
    const parts = [{ solid: this.#solid, art: this.#art, page: bodyPage }];
    this.#world.define(this.#prop, "", { parts, role: this.#role });
  }
}
