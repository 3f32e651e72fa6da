/** The script of the page that `export --target web` writes. */
import { drawStage, loadImage } from "../src/stage.js";
import { Camera } from "./camera.js";
import { Controls } from "./controls.js";
import { Game } from "./game.js";
import { describe, element, offerCast } from "./page.js";

/** After a stall, the game slows down and does not leap ahead. */
const mostTicksInFrame = 6;
/** Without a player, the camera moves this many pixels in a tick. */
const panSpeed = 4;

class Player {
  readonly #canvas = element("canvas", HTMLCanvasElement);
  readonly #context = this.#canvas.getContext("2d");
  readonly #frame = element("frame", HTMLElement);
  readonly #ySort = element("y-sort", HTMLInputElement);
  readonly #position = element("position", HTMLElement);
  readonly #controls = new Controls(this.#canvas);
  readonly #camera: Camera;
  #ticksDone: number | undefined;

  constructor(private readonly game: Game) {
    this.#camera = new Camera(game.bounds);
    const cast = element("cast", HTMLSelectElement);
    const { characters, others } = game.cast();
    offerCast(cast, characters, others);
    const choose = (): void => {
      game.playAs(cast.value);
      const { properties } = game.player?.state() ?? game.upstage.world.level();
      element("properties", HTMLElement).textContent = describe(properties);
    };
    cast.addEventListener("change", () => {
      choose();
      // The arrows would otherwise go on choosing.
      cast.blur();
    });
    choose();
    addEventListener("keydown", (event) => {
      if (event.key.toLowerCase() === "y" && !event.repeat && event.target !== cast) {
        (this.#ySort.checked ? element("upstage", HTMLInputElement) : this.#ySort).checked = true;
      }
    });
    new ResizeObserver(this.#resize).observe(this.#frame);
    requestAnimationFrame(this.#run);
  }

  readonly #resize = (): void => {
    const camera = this.#camera;
    // Whole pixels of the device keep pixel art even.
    camera.fit(
      this.#frame.clientWidth * devicePixelRatio,
      this.#frame.clientHeight * devicePixelRatio,
    );
    this.#canvas.width = camera.width;
    this.#canvas.height = camera.height;
    this.#canvas.style.width = `${String((camera.width * camera.zoom) / devicePixelRatio)}px`;
    this.#draw();
  };

  readonly #run = (now: number): void => {
    const due = Math.floor((now * Game.ticksPerSecond) / 1000);
    for (let left = Math.min(due - (this.#ticksDone ?? due), mostTicksInFrame); left > 0; left--) {
      this.#tick();
    }
    this.#ticksDone = due;
    this.#draw();
    requestAnimationFrame(this.#run);
  };

  #tick(): void {
    const camera = this.#camera;
    const player = this.game.player;
    const x = player ? player.x : camera.centreX;
    const y = player ? -player.y - player.z : camera.centreY;
    const input = this.#controls.read(x - camera.x, y - camera.y);
    this.game.tick(input);
    if (!player) {
      camera.lookAt(x + panSpeed * input.x, y - panSpeed * input.z);
    }
  }

  #draw(): void {
    const { player, upstage, ySort } = this.game;
    const camera = this.#camera;
    if (player) {
      // The camera rises half as far as a jump, and looks a little above the feet.
      camera.lookAt(player.x, -Math.round(player.y / 2 + player.z + camera.height / 6));
    }
    const position = player ? [player.x, player.y, player.z].join(", ") : "";
    if (this.#position.textContent !== position) {
      this.#position.textContent = position;
    }
    if (this.#context) {
      this.#context.clearRect(0, 0, camera.width, camera.height);
      drawStage(this.#context, this.#ySort.checked ? ySort : upstage, camera);
    }
  }
}

async function start(): Promise<Player> {
  const pages = [...document.querySelectorAll<HTMLElement>("script[data-file]")];
  const imageOf = (file: string): Promise<HTMLImageElement> => {
    const page = pages.find(({ dataset }) => dataset["file"] === file);
    return loadImage(`data:image/png;base64,${page?.textContent ?? ""}`);
  };
  return new Player(await Game.create(element("level", HTMLElement).textContent, imageOf));
}

start().catch((error: unknown) => {
  element("frame", HTMLElement).textContent =
    `This level cannot be shown. ${String(error).slice(0, 300)}`;
});
