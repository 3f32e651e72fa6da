import { Bounds, Container, ImageSource, Rectangle, Sprite as Image, Texture } from "pixi.js";

import { itemAt } from "./error.js";
import type { Sprite } from "./sprite.js";
import type { Stage } from "./stage.js";
import type { Rect } from "./types.js";
import { View } from "./view.js";

/** Shows a stage in a container. A body's sprite becomes a child of that container. */
export class PixiView extends View<Image, Container> {
  /** Add it to the game's stage, and move it against the camera. */
  readonly container = new Container({ sortableChildren: true });
  readonly #sources: ImageSource[];
  readonly #bounds = new Bounds();

  constructor(stage: Stage) {
    super(stage);
    this.#sources = stage.pages.map(
      (resource) => new ImageSource({ resource, scaleMode: "nearest" }),
    );
  }

  /** Call it in each frame after the game has moved, with the part of the level that is in view. */
  update(milliseconds: number, camera: Rect): void {
    this.advance(milliseconds);
    this.draw(camera);
  }

  /** Destroys the level's images and their textures. The game's own sprites stay. */
  destroy(): void {
    for (const image of this.release()) {
      image.destroy({ texture: true });
    }
    for (const source of this.#sources) {
      source.destroy();
    }
  }

  protected createImage(page: number): Image {
    const source = itemAt(this.#sources, page, "page");
    const texture = new Texture({ source, frame: new Rectangle(), dynamic: true });
    return this.container.addChild(new Image(texture));
  }

  protected show(image: Image, sprite: Sprite): void {
    const { sourceX, sourceY, sourceWidth, sourceHeight, width, flipX } = sprite;
    const frame = image.texture.frame;
    const isSameSize = frame.width === sourceWidth && frame.height === sourceHeight;
    if (!isSameSize || frame.x !== sourceX || frame.y !== sourceY) {
      frame.set(sourceX, sourceY, sourceWidth, sourceHeight);
      image.texture.update();
    }
    image.position.set(flipX ? sprite.x + width : sprite.x, sprite.y);
    image.scale.set((flipX ? -width : width) / sourceWidth, sprite.height / sourceHeight);
    image.alpha = sprite.opacity;
    // Pixi parses each tint that it is given.
    if (image.tint !== sprite.tint) {
      image.tint = sprite.tint;
    }
  }

  protected setOrder(item: Container, order: number): void {
    item.zIndex = order;
  }

  protected boundsOf(sprite: Container): Rect {
    sprite.updateLocalTransform();
    this.#bounds.clear().addBounds(sprite.getLocalBounds(), sprite.localTransform);
    return this.#bounds.rectangle;
  }

  protected adopt(sprite: Container, forget: () => void): void {
    this.container.addChild(sprite).once("destroyed", forget);
  }
}
