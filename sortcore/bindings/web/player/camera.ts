import type { Rect } from "../src/index.js";

/** The camera zooms in by whole steps, as long as it shows at least this much of a level. */
const leastView = { width: 400, height: 240 };

function clamp(value: number, least: number, greatest: number): number {
  return Math.max(least, Math.min(value, greatest));
}

/** The part of a level that is in view. It never leaves the level's bounds. */
export class Camera implements Rect {
  x: number;
  y: number;
  width = 0;
  height = 0;
  zoom = 1;

  constructor(private readonly bounds: Rect) {
    this.x = bounds.x + Math.floor(bounds.width / 2);
    this.y = bounds.y + Math.floor(bounds.height / 2);
  }

  get centreX(): number {
    return this.x + Math.floor(this.width / 2);
  }

  get centreY(): number {
    return this.y + Math.floor(this.height / 2);
  }

  /** Fills as much of a window of this size as the level can. */
  fit(width: number, height: number): void {
    const { centreX, centreY } = this;
    this.zoom = Math.max(
      1,
      Math.floor(Math.min(width / leastView.width, height / leastView.height)),
    );
    this.width = Math.max(1, Math.min(Math.floor(width / this.zoom), this.bounds.width));
    this.height = Math.max(1, Math.min(Math.floor(height / this.zoom), this.bounds.height));
    this.lookAt(centreX, centreY);
  }

  lookAt(x: number, y: number): void {
    const { bounds, width, height } = this;
    this.x = clamp(x - Math.floor(width / 2), bounds.x, bounds.x + bounds.width - width);
    this.y = clamp(y - Math.floor(height / 2), bounds.y, bounds.y + bounds.height - height);
  }
}
