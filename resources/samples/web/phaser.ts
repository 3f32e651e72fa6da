import Phaser from "phaser";
import { fetchStage } from "upstage-sortcore";
import { PhaserView } from "upstage-sortcore/phaser";

import { Walker, settings } from "./walker.js";

export const stage = await fetchStage(settings.level);

class Street extends Phaser.Scene {
  preload(): void {
    this.load.image("player", "player.png");
  }

  create(): void {
    const view = new PhaserView(this, stage);
    const player = this.add.sprite(settings.start.x, settings.start.y, "player");
    player.setDisplayOrigin(settings.feet.x, settings.feet.y);
    const walker = new Walker(view.addBody(player, settings.box));

    const { x, y, width, height } = stage.world.level().bounds;
    this.cameras.main.setBounds(x, y, width, height).startFollow(player, true);
    this.events.on("update", (_time: number, milliseconds: number) => {
      player.scaleX = walker.update(milliseconds) || player.scaleX;
    });
  }
}

export const game = new Phaser.Game({
  ...settings.view,
  zoom: 3,
  pixelArt: true,
  backgroundColor: settings.background,
  scene: Street,
});
