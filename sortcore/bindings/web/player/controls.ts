import type { Vec2 } from "../src/index.js";
import type { Input } from "./game.js";

const gameKeys = /^(Arrow|Key[WASD]$|Space$)/;
/** The player stops this many pixels from the pointer. */
const nearness = 3;

function toward(distance: number): number {
  return Math.abs(distance) > nearness ? Math.sign(distance) : 0;
}

/** Turns the keyboard, and a pointer that is held on the canvas, into input. */
export class Controls {
  readonly #down = new Set<string>();
  readonly #input: Input = { x: 0, z: 0, jump: false };
  /** A tap may be over before the next tick looks at the keys. */
  #tappedJump = false;
  #pointer: Vec2 | undefined;

  constructor(canvas: HTMLCanvasElement) {
    addEventListener("keydown", (event) => {
      const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
      if (
        gameKeys.test(event.code) &&
        !isShortcut &&
        !(event.target instanceof HTMLSelectElement)
      ) {
        event.preventDefault();
        this.#down.add(event.code);
        this.#tappedJump ||= event.code === "Space";
      }
    });
    addEventListener("keyup", (event) => this.#down.delete(event.code));
    addEventListener("blur", () => {
      this.#down.clear();
    });
    const point = (event: PointerEvent): void => {
      const scale = canvas.width / canvas.clientWidth;
      const isHeld = event.buttons !== 0 && event.type !== "pointercancel";
      this.#pointer = isHeld ? { x: event.offsetX * scale, y: event.offsetY * scale } : undefined;
    };
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
    });
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      canvas.addEventListener(type, point);
    }
  }

  /** Returns the input of one tick, for a player at this point of the canvas. */
  read(x: number, y: number): Input {
    const input = this.#input;
    const pointer = this.#pointer;
    input.x = pointer
      ? toward(pointer.x - x)
      : this.#held("ArrowRight", "KeyD") - this.#held("ArrowLeft", "KeyA");
    input.z = pointer
      ? toward(y - pointer.y)
      : this.#held("ArrowUp", "KeyW") - this.#held("ArrowDown", "KeyS");
    input.jump = this.#tappedJump || this.#down.has("Space");
    this.#tappedJump = false;
    return input;
  }

  #held(arrow: string, letter: string): number {
    return Number(this.#down.has(arrow) || this.#down.has(letter));
  }
}
