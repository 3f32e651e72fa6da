import type Phaser from "phaser";

import { itemAt } from "./error.js";
import type { Sprite } from "./sprite.js";
import type { Stage } from "./stage.js";
import type { Rect, Vec2 } from "./types.js";
import { View } from "./view.js";

type Image = Phaser.GameObjects.Image;

/** A Sprite, an Image, a Container or a shape, directly in the scene. */
export type PhaserSprite = Phaser.GameObjects.GameObject &
  Vec2 & { depth: number; getBounds(into?: Phaser.Geom.Rectangle): Phaser.Geom.Rectangle };

/** With this step, a million sprites have depths from 0 to 1. */
const depthStep = 2 ** -20;

/**
 * Shows a stage to the main camera of a scene, until the scene shuts down. It updates by itself. It
 * uses the depths from 0 up to 1, so a depth of 1 is over the level, and one of -1 is under it.
 */
export class PhaserView extends View<Image, PhaserSprite> {
  readonly #scene: Phaser.Scene;
  readonly #camera: Phaser.Cameras.Scene2D.Camera;
  readonly #keys: string[];
  readonly #seen: Rect = { x: 0, y: 0, width: 0, height: 0 };
  #bounds: Phaser.Geom.Rectangle | undefined;

  constructor(scene: Phaser.Scene, stage: Stage) {
    super(stage);
    this.#scene = scene;
    this.#camera = scene.cameras.main;
    // A page's file is named after its bytes, so views can share a texture by that name.
    this.#keys = stage.pages.map((image) => {
      if (!scene.textures.exists(image.src)) {
        scene.textures.addImage(image.src, image);
      }
      return image.src;
    });
    scene.events.on("postupdate", this.#update).on("prerender", this.#render);
    scene.events.on("shutdown", this.destroy);
    // A camera that follows a target moves only after the scene's event.
    this.#camera.on("followupdate", this.#render);
  }

  /** Takes the level out of the scene. The game's own sprites stay. */
  readonly destroy = (): void => {
    this.#scene.events.off("postupdate", this.#update).off("prerender", this.#render);
    this.#scene.events.off("shutdown", this.destroy);
    this.#camera.off("followupdate", this.#render);
    for (const image of this.release()) {
      image.destroy();
    }
  };

  protected createImage(page: number): Image {
    return this.#scene.add.image(0, 0, itemAt(this.#keys, page, "page")).setOrigin(0, 0);
  }

  /** The image is the whole page, cropped. Frames would pile up, because pieces change. */
  protected show(image: Image, sprite: Sprite): void {
    const scaleX = (sprite.flipX ? -sprite.width : sprite.width) / sprite.sourceWidth;
    const scaleY = sprite.height / sprite.sourceHeight;
    const x = sprite.flipX ? sprite.x + sprite.width : sprite.x;
    image.setCrop(sprite.sourceX, sprite.sourceY, sprite.sourceWidth, sprite.sourceHeight);
    image.setPosition(x - sprite.sourceX * scaleX, sprite.y - sprite.sourceY * scaleY);
    image.setScale(scaleX, scaleY).setAlpha(sprite.opacity).setTint(sprite.tint);
  }

  protected setOrder(item: Image | PhaserSprite, order: number): void {
    // Phaser sorts its list again after any depth is set.
    if (item.depth !== order * depthStep) {
      item.depth = order * depthStep;
    }
  }

  protected boundsOf(sprite: PhaserSprite): Rect {
    return (this.#bounds = sprite.getBounds(this.#bounds));
  }

  protected adopt(sprite: PhaserSprite, forget: () => void): void {
    sprite.once("destroy", forget);
  }

  readonly #update = (_time: number, milliseconds: number): void => {
    this.advance(milliseconds);
  };

  readonly #render = (): void => {
    const camera = this.#camera;
    const seen = this.#seen;
    // One more pixel on each side covers a camera that is between pixels.
    seen.width = Math.ceil(camera.displayWidth) + 2;
    seen.height = Math.ceil(camera.displayHeight) + 2;
    seen.x = Math.round(camera.scrollX + (camera.width - seen.width) / 2);
    seen.y = Math.round(camera.scrollY + (camera.height - seen.height) / 2);
    this.draw(seen);
    this.#scene.children.depthSort();
  };
}
