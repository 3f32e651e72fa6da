// Drives Chromium, and compares what it shows with what `upstage-cli render` draws.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

import { chromium } from "playwright-core";
import { PNG } from "pngjs";

import { cli, run } from "./support.mjs";

const background = [0x33, 0x33, 0x44];

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? run("which", ["chromium"]).trim(),
    // It draws WebGL without a graphics card.
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
}

/** Returns a page that fails the test if a script throws or logs an error. */
export async function newPage(browser, test, viewport = { width: 1240, height: 860 }) {
  const page = await browser.newPage({ viewport });
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  test.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  return page;
}

/** Serves a folder on this machine alone, and returns the server with its address. */
export async function serve(folder) {
  const types = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
    const bytes = await readFile(join(folder, path)).catch(() => undefined);
    const status = bytes || path === "/favicon.ico" ? 200 : 404;
    response.writeHead(status, { "Content-Type": types[extname(path)] ?? "text/plain" }).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

export function rendered(level, ...flags) {
  cli("render", level, "-o", `${level}.png`, ...flags);
  return PNG.sync.read(readFileSync(`${level}.png`));
}

/** A centred canvas can start between two pixels, and the browser draws it at the nearer one. */
export async function canvasPicture(page) {
  const box = await page.locator("canvas").boundingBox();
  return page.screenshot({ clip: { ...box, x: Math.round(box.x), y: Math.round(box.y) } });
}

/** Counts the pixels of a screenshot that differ from a picture, which it shows enlarged. */
export function wrongPixels(screenshot, expected) {
  const shown = PNG.sync.read(screenshot);
  const zoom = shown.width / expected.width;
  assert.ok(Number.isInteger(zoom), `${shown.width} is no multiple of ${expected.width}`);
  assert.equal(shown.height, zoom * expected.height);
  let wrong = 0;
  for (let y = 0; y < shown.height; y++) {
    for (let x = 0; x < shown.width; x++) {
      const from = 4 * (Math.floor(y / zoom) * expected.width + Math.floor(x / zoom));
      const alpha = expected.data[from + 3] / 255;
      // Renderers round translucent pixels differently.
      wrong += background.some((behind, channel) => {
        const wanted = expected.data[from + channel] * alpha + behind * (1 - alpha);
        return Math.abs(shown.data[4 * (y * shown.width + x) + channel] - wanted) > 3;
      });
    }
  }
  return wrong / zoom ** 2;
}

/** Takes screenshots of the canvas until one equals the picture, because a page draws when it can. */
export async function assertShows(page, expected) {
  let wrong = -1;
  for (let tries = 0; tries < 20 && wrong !== 0; tries++) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    wrong = wrongPixels(await canvasPicture(page), expected);
  }
  assert.equal(wrong, 0, `${wrong} pixels differ from what render draws`);
}

/** Holds a key until a function of the page returns true. */
export async function holdUntil(page, key, isDone, argument) {
  await page.keyboard.down(key);
  await page.waitForFunction(isDone, argument);
  await page.keyboard.up(key);
}
