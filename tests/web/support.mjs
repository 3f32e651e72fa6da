// Makes levels and projects outside the checkout. `./dev test web` sets UPSTAGE_BIN.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export function run(program, args, cwd) {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
}

export function cli(...args) {
  return run(join(process.env.UPSTAGE_BIN, "upstage-cli"), args).trim();
}

export function editJson(path, edit, target = path) {
  const value = JSON.parse(readFileSync(path, "utf8"));
  edit(value);
  writeFileSync(target, JSON.stringify(value));
  return target;
}

/** A folder with a copy of the examples. It is removed when the tests end. */
export class Project {
  folder = mkdtempSync(join(tmpdir(), "a gäme "));

  constructor() {
    process.on("exit", () => rmSync(this.folder, { recursive: true }));
    cpSync(join(root, "resources/examples"), this.path("examples"), { recursive: true });
    writeFileSync(this.path("package.json"), "{}");
  }

  path(...names) {
    return join(this.folder, ...names);
  }

  level(name) {
    return this.path("examples", name, `${name}.level.json`);
  }

  /** Stops every animation of an example, so that a picture does not depend on the time. */
  makeStill(name) {
    editJson(this.path("examples", name, `${name}.props.json`), ({ props }) => {
      for (const prop of Object.values(props)) {
        delete prop.animation;
        delete prop.animations;
      }
    });
    editJson(this.level(name), ({ layers }) => {
      layers.flatMap(({ objects = [] }) => objects).forEach((object) => delete object.animation);
    });
  }

  /** Returns the path of the main file. */
  export(level, target = "game") {
    return cli("export", level, "-o", this.path("levels"), "--target", target);
  }

  /** Installs the packed package, and whatever the folder's package.json names. */
  install() {
    const built = join(root, "build/web");
    const packed = readdirSync(built).find((name) => name.endsWith(".tgz"));
    const flags = ["--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund"];
    run("npm", ["install", ...flags, join(built, packed)], this.folder);
    return this;
  }

  importPackage() {
    return import(pathToFileURL(createRequire(this.path("any.js")).resolve("upstage-sortcore")));
  }
}
