// A separate process for the tests: `append PATH NAME COUNT` prints each acknowledged id; `hold PATH` keeps the lock.
import { writeSync } from "node:fs";
import { FileStore } from "../../src/storage/file-store.ts";
import { underLock } from "../../src/storage/lock.ts";

const [job, path = "", name = "", count] = process.argv.slice(2);

if (job === "hold")
  await underLock(path, () => {
    writeSync(1, "held\n");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  });

const store = new FileStore(path);
let stored = 0;
for (let written = 0; written < Number(count); ) {
  const { header, entries } = await store.read();
  stored = (header ? 0 : stored) + entries.length;
  const id = `${name} ${written}`;
  if (!(await store.append([{ n: stored + 1, id, time: "", type: "undo" }]))) continue;
  writeSync(1, `${id}\n`);
  stored++;
  written++;
}
