// Tests the page that `export --target web` writes, opened from disk.
import assert from "node:assert/strict";
import { copyFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import {
  assertShows,
  canvasPicture,
  holdUntil,
  launch,
  newPage,
  rendered,
  wrongPixels,
} from "./browser.mjs";
import { Project, editJson } from "./support.mjs";

const project = new Project();
const browser = await launch();
after(() => browser.close());
const examples = ["alley", "courtyard", "garden"];
examples.forEach((name) => project.makeStill(name));
const alley = project.level("alley");

async function open(context, level, viewport) {
  const page = await newPage(browser, context, viewport);
  page.on("request", (request) => assert.match(request.url(), /^(file:.*\.html$|data:)/));
  await page.goto(pathToFileURL(project.export(level, "web")).href);
  await page.waitForFunction(() => document.querySelector("canvas").style.width !== "");
  return page;
}

async function positionOn(page) {
  return (await page.textContent("#position")).split(", ").map(Number);
}

function objectsOf(level) {
  return level.layers.flatMap(({ objects = [] }) => objects);
}

for (const name of examples) {
  test(`${name} looks as render draws it, under both orders`, async (context) => {
    const level = project.level(name);
    const { width, height } = rendered(level);
    // A window this low does not zoom, so it shows all of the level.
    assert.ok(height < 470);
    const page = await open(context, level, { width: Math.max(width, 790), height: 570 });
    await assertShows(page, rendered(level));
    await page.getByLabel("Y-sort").click();
    await assertShows(page, rendered(level, "--method", "point"));
    assert.ok(wrongPixels(await canvasPicture(page), rendered(level)) > 0);
    await page.keyboard.press("y");
    await assertShows(page, rendered(level));
  });
}

test("the export is one file", () => {
  project.export(alley, "web");
  assert.deepEqual(
    readdirSync(project.path("levels")).filter((name) => name.startsWith("alley")),
    ["alley.html"],
  );
});

test("the hero walks and jumps, and is then drawn as render draws it there", async (context) => {
  const page = await open(context, alley);
  assert.equal(await page.inputValue("#cast"), "hero");
  assert.deepEqual(await positionOn(page), [226, 0, 31]);
  const passes = ([axis, least]) =>
    Number(document.getElementById("position").textContent.split(",")[axis]) > least;
  await holdUntil(page, "ArrowUp", passes, [2, 33]);
  await holdUntil(page, "d", passes, [0, 232]);
  await holdUntil(page, "Space", passes, [1, 20]);
  await page.locator("#position", { hasText: ", 0, " }).waitFor();
  const at = await positionOn(page);
  const moved = editJson(
    alley,
    (level) => (objectsOf(level).find(({ id }) => id === "hero").at = at),
    alley.replace("alley.level", "moved.level"),
  );
  await assertShows(page, rendered(moved));
  await page.keyboard.press("y");
  await assertShows(page, rendered(moved, "--method", "point"));
});

test("a held pointer leads whoever is chosen", async (context) => {
  const page = await open(context, alley);
  await page.selectOption("#cast", "before-wall");
  await page.locator("#position", { hasText: "502, 0, 49" }).waitFor();
  const canvas = await page.locator("canvas").boundingBox();
  await page.mouse.move(canvas.x + 3 * (540 - 160), canvas.y + 3 * (240 - 20));
  await page.mouse.down();
  await page.locator("#position", { hasText: /^53[78], 0, 23$/ }).waitFor();
});

test("without a player, the keys move the camera to the level's edge", async (context) => {
  const page = await open(context, alley, { width: 300, height: 700 });
  await page.selectOption("#cast", "");
  await page.keyboard.down("ArrowRight");
  await page.waitForTimeout(500);
  await assertShows(page, rendered(alley, "--camera", "260,-240,300,240"));
});

test("names and properties stay text", async (context) => {
  const id = `</script><img src=x onerror="document.title='run'"><!--<script>é\u2028`;
  const name = "<b>a&amp;%1 'ö'";
  const level = editJson(
    alley,
    (edited) => {
      const merchant = objectsOf(edited).find((object) => object.id === "merchant");
      Object.assign(merchant, { id, properties: { "<i>": id } });
    },
    alley.replace("alley.level", `${name}.level`),
  );
  const page = await open(context, level);
  await page.selectOption("#cast", { value: id });
  assert.equal(await page.title(), name);
  assert.equal(await page.textContent("h1"), name);
  assert.equal(await page.textContent("#properties"), `<i>: ${id}`);
  assert.equal(await page.locator("img, b, i").count(), 0);
  await assertShows(page, rendered(alley));
});

test("the page works wherever it is copied to", async (context) => {
  copyFileSync(project.export(alley, "web"), project.path("sent #1.html"));
  const page = await newPage(browser, context);
  await page.goto(pathToFileURL(project.path("sent #1.html")).href);
  await page.locator("#position", { hasText: "226" }).waitFor();
  await assertShows(page, rendered(alley));
});
