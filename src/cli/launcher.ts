#!/usr/bin/env node
// Compiling the command would take longer than running it, so the build saves V8's bytecode beside each chunk and this
// loads it. Bytecode suits only the V8 that made it; any other compiles as usual.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const loaded = new Map<string, { exports: object }>();

const MAIN = "./main.cjs";

/** Commander asks for child_process, and so for Node's whole network stack, for a feature that is not used. */
function loadForMain(name: string): unknown {
  return name === "node:child_process" ? {} : load(name);
}

function load(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  const known = loaded.get(name);
  if (known) return known.exports;

  const filename = join(import.meta.dirname, name);
  const bytecode = `${filename}.${process.arch}-${process.versions.v8}`;
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`;
  const script = new Script(source, {
    filename,
    cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
  });
  if (process.env.MENAGERIE_SAVE_BYTECODE) process.on("exit", () => writeFileSync(bytecode, script.createCachedData()));
  const chunk = { exports: {} };
  loaded.set(name, chunk);
  script.runInThisContext()(chunk.exports, name === MAIN ? loadForMain : load, chunk, filename, import.meta.dirname);
  return chunk.exports;
}

load(MAIN);
