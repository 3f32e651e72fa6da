import { Body, bodyPage } from "./body.js";
import type { BodyOptions } from "./body.js";
import { itemAt } from "./error.js";
import type { Sprite } from "./sprite.js";
import { seenBy } from "./stage.js";
import type { Stage } from "./stage.js";
import type { Rect, Vec2 } from "./types.js";
import type { World } from "./world.js";
import type { WorldObject } from "./world_object.js";

/** The engine's images of one page. The first `used` of them are shown. */
interface Pool<Image> {
  images: Image[];
  used: number;
}

/**
 * Shows a stage in an engine, with the game's own sprites in the same order. An adapter says how its
 * engine makes an `Image` for an entry of the draw list, and how it measures and orders an `Own`.
 */
export abstract class View<Image extends { visible: boolean }, Own extends Vec2> {
  readonly world: World;
  readonly #pools: Pool<Image>[];
  readonly #bodies: Body<Own>[] = [];
  readonly #bodyOf = new Map<WorldObject, Body<Own>>();
  readonly #art: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** The fraction of a millisecond that the world has not been given yet. */
  #spareTime = 0;

  protected constructor(stage: Stage) {
    this.world = stage.world;
    this.#pools = stage.pages.map(() => ({ images: [], used: 0 }));
  }

  /** Makes a sprite take part, until it is destroyed or its body is removed. */
  addBody(sprite: Own, options: BodyOptions): Body<Own> {
    const body = new Body(this.world, sprite, this.#artOf(sprite), options);
    this.#bodies.push(body);
    this.#bodyOf.set(body.object, body);
    this.adopt(sprite, () => {
      this.removeBody(body);
    });
    return body;
  }

  removeBody(body: Body<Own>): void {
    if (this.#bodyOf.delete(body.object)) {
      this.#bodies.splice(this.#bodies.indexOf(body), 1);
      body.remove();
    }
  }

  /** Ends a tick: it reads where the game's sprites are, and advances the level's animations. */
  protected advance(milliseconds: number): void {
    for (const body of this.#bodies) {
      body.cover(this.#artOf(body.sprite));
      body.follow();
    }
    const time = Math.floor(this.#spareTime + milliseconds);
    this.#spareTime += milliseconds - time;
    this.world.advance(time);
  }

  protected draw(camera: Rect): void {
    const sprites = seenBy(camera, this.world);
    for (let order = 0; order < sprites.length; order++) {
      const sprite = sprites.at(order);
      if (sprite.page !== bodyPage) {
        const pool = itemAt(this.#pools, sprite.page, "page");
        const image = (pool.images[pool.used++] ??= this.createImage(sprite.page));
        image.visible = true;
        this.show(image, sprite);
        this.setOrder(image, order);
      } else {
        const body = this.#bodyOf.get(sprite.object);
        if (body) {
          this.setOrder(body.sprite, order);
        }
      }
    }
    for (const pool of this.#pools) {
      for (let index = pool.used; index < pool.images.length; index++) {
        itemAt(pool.images, index, "image").visible = false;
      }
      pool.used = 0;
    }
  }

  /** Removes all bodies, and returns the images for the adapter to destroy. */
  protected release(): Image[] {
    for (const body of [...this.#bodies]) {
      this.removeBody(body);
    }
    return this.#pools.flatMap((pool) => pool.images.splice(0));
  }

  protected abstract createImage(page: number): Image;
  protected abstract show(image: Image, sprite: Sprite): void;
  protected abstract setOrder(item: Image | Own, order: number): void;
  /** Returns the sprite's bounds, in the space of its position. */
  protected abstract boundsOf(sprite: Own): Readonly<Rect>;
  /** Puts the sprite among the images, and calls `forget` when it is destroyed. */
  protected abstract adopt(sprite: Own, forget: () => void): void;

  #artOf(sprite: Own): Rect {
    const bounds = this.boundsOf(sprite);
    const art = this.#art;
    art.x = Math.round(bounds.x - sprite.x);
    art.y = Math.round(bounds.y - sprite.y);
    art.width = Math.round(bounds.width);
    art.height = Math.round(bounds.height);
    return art;
  }
}
