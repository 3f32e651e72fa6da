/** What both samples share: their settings, and a walk that the keyboard steers. */
import type { Body, Vec2 } from "upstage-sortcore";

const query = new URLSearchParams(location.search);

export const settings = {
  level: query.get("level") ?? "levels/alley.game.json",
  /** Where the player's feet start on screen. */
  start: { x: Number(query.get("x") ?? 330), y: Number(query.get("y") ?? -50) },
  /** The point of player.png that stands on the ground. */
  feet: { x: 15, y: 42 },
  box: { width: 12, height: 42, depth: 4 },
  view: { width: 400, height: 240 },
  background: "#333344",
};

const tickLength = 1000 / 60;

export class Walker {
  readonly #keys = new Set<string>();
  /** The upward speed, in quarters of a pixel for each tick. */
  #rise = 0;
  #onFloor = true;
  #timeToWalk = 0;

  constructor(private readonly body: Body<Vec2>) {
    addEventListener("keydown", (event) => this.#keys.add(event.code));
    addEventListener("keyup", (event) => this.#keys.delete(event.code));
  }

  /** Returns -1 or 1 while the player walks left or right, and otherwise 0. */
  update(milliseconds: number): number {
    const x = Number(this.#keys.has("ArrowRight")) - Number(this.#keys.has("ArrowLeft"));
    const z = Number(this.#keys.has("ArrowUp")) - Number(this.#keys.has("ArrowDown"));
    for (
      this.#timeToWalk += milliseconds;
      this.#timeToWalk >= tickLength;
      this.#timeToWalk -= tickLength
    ) {
      this.#rise = this.#onFloor && this.#keys.has("Space") ? 21 : this.#rise;
      const motion = this.body.move(2 * x, Math.trunc(this.#rise / 4), z);
      this.#onFloor = motion.onFloor;
      this.#rise = motion.onFloor || motion.hitCeiling ? 0 : this.#rise - 1;
    }
    return x;
  }
}
