// Bundles the samples with the installed package, and plays them. Also loads it from plain pages.
import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, describe, test } from "node:test";

import { assertShows, holdUntil, launch, newPage, rendered, serve } from "./browser.mjs";
import { Project, editJson, root, run } from "./support.mjs";

const project = new Project();
cpSync(join(root, "resources/samples/web"), project.folder, { recursive: true });
run("npm", ["run", "build"], project.install().folder);
const browser = await launch();
const { server, url } = await serve(project.folder);
after(() => browser.close().then(() => server.close()));

// The samples' own sprite has the art and the box of the alley's boxer.
project.makeStill("alley");
const alley = editJson(project.level("alley"), ({ layers }) => {
  layers[1].objects = layers[1].objects.filter(({ id }) => !id.startsWith("hero"));
  layers[0].opacity = 0.5;
});
project.export(alley);

function alleyWithPlayer(at, flipX = false) {
  const player = { id: "player", prop: "alley/boxer", at, flipX };
  const copy = alley.replace("alley.level", "with-player.level");
  return rendered(editJson(alley, ({ layers }) => layers[1].objects.push(player), copy));
}

// Each function runs in the page, and returns the player's sprite once there is one.
const engines = {
  phaser: ({ game }) => game.scene.scenes[0]?.children?.list.find(({ type }) => type === "Sprite"),
  pixi: ({ app }) => app.stage.children[0].children.find(({ pivot }) => pivot.y !== 0),
};

for (const [engine, playerOf] of Object.entries(engines)) {
  async function play(context, query) {
    const page = await newPage(browser, context);
    await page.goto(`${url}/${engine}.html?${new URLSearchParams(query)}`);
    await page.evaluate(
      `import("./built/${engine}.js").then((sample) => { window.sample = sample; })`,
    );
    await page.waitForFunction(`window.player = (${playerOf})(sample)`);
    return page;
  }

  describe(engine, () => {
    const places = {
      "inside the pen, which is cut around it": [226, 0, 31],
      "behind the slanted wall": [446, 0, 48],
      "before the slanted wall": [486, 0, 42],
    };
    for (const [place, at] of Object.entries(places)) {
      test(`the game's own sprite sorts ${place}`, async (context) => {
        await assertShows(await play(context, { x: at[0], y: -at[2] }), alleyWithPlayer(at));
      });
    }

    test("it walks until a car stops it", async (context) => {
      const page = await play(context, { x: 430, y: -96 });
      await holdUntil(page, "ArrowLeft", () => window.player.x <= 414);
      await page.keyboard.down("ArrowLeft");
      await page.waitForTimeout(500);
      await page.keyboard.up("ArrowLeft");
      const [x, y] = await page.evaluate(() => [window.player.x, window.player.y]);
      assert.ok(x > 400, `it is at ${x}`);
      await assertShows(page, alleyWithPlayer([x, 0, -y], true));
    });

    test("a sprite that is destroyed leaves the world", async (context) => {
      const page = await play(context, { x: 226, y: -31 });
      const removed = await page.evaluate(() => {
        const { world } = window.sample.stage;
        const before = world.objects().length;
        window.sample.game?.pause();
        window.sample.app?.stop();
        window.player.destroy();
        return before - world.objects().length;
      });
      assert.equal(removed, 1);
    });

    test("backdrops scroll with the camera", async (context) => {
      const quay = project.level("quay");
      project.makeStill("quay");
      editJson(quay, (level) => (level.bounds = [100, -240, 400, 240]));
      const page = await play(context, {
        level: `levels/${basename(project.export(quay))}`,
        x: -900,
      });
      await assertShows(page, rendered(quay, "--camera", "100,-240,400,240"));
    });
  });
}

const scripts = {
  "a classic script": `<script src="node_modules/upstage-sortcore/upstage.js"></script><script>`,
  "a module": `<script type="module">
    import * as Upstage from "./node_modules/upstage-sortcore/dist/index.js";`,
};
for (const [kind, start] of Object.entries(scripts)) {
  test(`a plain page loads it as ${kind}`, async (context) => {
    writeFileSync(
      project.path("plain.html"),
      `<!doctype html><canvas width="400" height="240" style="background: #334"></canvas>${start}
        Upstage.fetchStage("levels/alley.game.json").then((stage) => {
          const context = document.querySelector("canvas").getContext("2d");
          Upstage.drawStage(context, stage, stage.world.level().bounds);
          document.title = "drawn";
        });
        window.fetchStage = Upstage.fetchStage;
      </script>`,
    );
    const page = await newPage(browser, context);
    await page.goto(`${url}/plain.html`);
    await page.waitForFunction(() => document.title === "drawn");
    await assertShows(page, rendered(alley));
    await assert.rejects(
      page.evaluate(() => window.fetchStage("package.json")),
      /\/package\.json: .*format/,
    );
  });
}

test("the samples and the frozen program pass the type checker once installed", () => {
  const flags = "--noEmit --strict --module preserve --target es2023 --lib es2023,dom".split(" ");
  const tsc = join(root, "node_modules/.bin/tsc");
  cpSync(join(root, "tests/compatibility/0.2/web/every_adapter.ts"), project.path("frozen.ts"));
  run(tsc, [...flags, "--skipLibCheck", "phaser.ts", "pixi.ts", "frozen.ts"], project.folder);
  // The engines' own declarations are skipped above. Ours are not skipped here.
  writeFileSync(
    project.path("wrong.ts"),
    `import { World } from "upstage-sortcore"; World.make();`,
  );
  assert.throws(
    () => run(tsc, [...flags, "wrong.ts"], project.folder),
    ({ stdout }) => /^wrong\.ts.*'make' does not exist[^\n]*\n$/.test(stdout),
  );
});
