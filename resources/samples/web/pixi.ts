import { Application, Assets, Sprite } from "pixi.js";
import type { Texture } from "pixi.js";
import { fetchStage } from "upstage-sortcore";
import { PixiView } from "upstage-sortcore/pixi";

import { Walker, settings } from "./walker.js";

export const stage = await fetchStage(settings.level);
export const app = new Application();
await app.init({ ...settings.view, background: settings.background });

const view = new PixiView(stage);
app.stage.addChild(view.container);
const player = new Sprite(await Assets.load<Texture>("player.png"));
player.pivot.copyFrom(settings.feet);
player.position.copyFrom(settings.start);
const walker = new Walker(view.addBody(player, settings.box));

/** Returns the start of a view that is centred on `target`, but stays within the level. */
function follow(target: number, size: number, start: number, length: number): number {
  return Math.max(start, Math.min(target - size / 2, start + length - size));
}

const { bounds } = stage.world.level();
const camera = { x: 0, y: 0, ...settings.view };
app.ticker.add(({ deltaMS }) => {
  player.scale.x = walker.update(deltaMS) || player.scale.x;
  camera.x = follow(player.x, camera.width, bounds.x, bounds.width);
  camera.y = follow(player.y, camera.height, bounds.y, bounds.height);
  view.container.position.set(-camera.x, -camera.y);
  view.update(deltaMS, camera);
});
document.body.append(app.canvas);
