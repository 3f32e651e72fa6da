// Uses every member of the adapters and of a stage. It must go on passing the type checker.
import type Phaser from "phaser";
import type { Container } from "pixi.js";
import { drawStage, fetchStage } from "upstage-sortcore";
import type { Body, BodyOptions, Motion, Rect, Stage, World, WorldObject } from "upstage-sortcore";
import { PhaserView } from "upstage-sortcore/phaser";
import type { PhaserSprite } from "upstage-sortcore/phaser";
import { PixiView } from "upstage-sortcore/pixi";

const options: BodyOptions = { width: 1, height: 2, depth: 3, role: "scenery", layer: 0 };
const camera: Rect = { x: 0, y: 0, width: 4, height: 3 };

export async function onCanvas(context: CanvasRenderingContext2D): Promise<Stage> {
  const { world, pages } = await fetchStage(new URL("a.game.json", location.href));
  drawStage(context, { world, pages }, camera);
  return fetchStage("b.game.json");
}

export function inPhaser(scene: Phaser.Scene, stage: Stage): [World, WorldObject, Motion] {
  const view = new PhaserView(scene, stage);
  const body: Body<PhaserSprite> = view.addBody(scene.add.container(), options);
  body.elevation = body.sprite.y;
  const motion = body.move(1, 2, 3);
  view.removeBody(body);
  view.destroy();
  return [view.world, body.object, motion];
}

export function inPixi(sprite: Container, stage: Stage): Container {
  const view = new PixiView(stage);
  view.removeBody(view.addBody(sprite, { width: 1, height: 2, depth: 3 }));
  view.update(16, camera);
  view.destroy();
  return view.container;
}
