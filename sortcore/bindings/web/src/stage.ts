/** A world with its images, for a page in a browser. */
import { SortcoreError, itemAt } from "./error.js";
import type { List } from "./list.js";
import type { Sprite } from "./sprite.js";
import type { Rect } from "./types.js";
import { World } from "./world.js";

export interface Stage {
  world: World;
  /** The image of each page of the world's level. */
  pages: readonly HTMLImageElement[];
}

export async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  // WebGL takes an image from another site only if it was asked for in this way.
  image.crossOrigin = "anonymous";
  image.src = url;
  await image.decode().catch((cause: unknown) => {
    throw new Error(`${url}: cannot be read as an image`, { cause });
  });
  return image;
}

/** Loads NAME.game.json, and the pages beside it. */
export async function fetchStage(url: string | URL): Promise<Stage> {
  const [world, response] = await Promise.all([World.create(), fetch(url)]);
  if (!response.ok) {
    throw new Error(`${response.url}: the server answered ${String(response.status)}`);
  }
  const json = await response.arrayBuffer();
  try {
    world.load(json);
  } catch (error) {
    throw error instanceof SortcoreError
      ? new SortcoreError(error.code, `${response.url}: ${error.message}`)
      : error;
  }
  const urls = world
    .level()
    .pages.map(({ file }) => new URL(encodeURIComponent(file), response.url));
  return { world, pages: await Promise.all(urls.map(({ href }) => loadImage(href))) };
}

const centre = { x: 0, y: 0 };

/** Returns the draw list for a camera that shows this rectangle, so that backdrops scroll. */
export function seenBy(camera: Rect, world: World): List<Sprite> {
  centre.x = camera.x + Math.floor(camera.width / 2);
  centre.y = camera.y + Math.floor(camera.height / 2);
  world.setCamera(centre);
  return world.drawList(camera);
}

/** Draws what a camera sees at the top left of a canvas. A canvas cannot apply a sprite's tint. */
export function drawStage(context: CanvasRenderingContext2D, stage: Stage, camera: Rect): void {
  const sprites = seenBy(camera, stage.world);
  context.save();
  context.imageSmoothingEnabled = false;
  for (let index = 0; index < sprites.length; index++) {
    const sprite = sprites.at(index);
    const left = sprite.x - camera.x;
    const direction = sprite.flipX ? -1 : 1;
    context.globalAlpha = sprite.opacity;
    context.scale(direction, 1);
    context.drawImage(
      itemAt(stage.pages, sprite.page, "page"),
      sprite.sourceX,
      sprite.sourceY,
      sprite.sourceWidth,
      sprite.sourceHeight,
      sprite.flipX ? -left - sprite.width : left,
      sprite.y - camera.y,
      sprite.width,
      sprite.height,
    );
    context.scale(direction, 1);
  }
  context.restore();
}
