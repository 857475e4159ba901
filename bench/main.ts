// npm run bench [-- PART…]. Build first: the command and the app are timed as they are shipped.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { type ReportRow, reportLines } from "./report.ts";

const PARTS: Record<string, (folder: string) => Promise<ReportRow[]>> = {
  odds: async () => (await import("./odds.ts")).oddsRows(),
  rolling: async () => (await import("./rolling.ts")).rollingRows(),
  simulation: async () => (await import("./simulation.ts")).simulationRows(),
  formats: async () => (await import("./formats.ts")).formatRows(),
  library: async (folder) => (await import("./library.ts")).libraryRows(folder),
  growth: async () => (await import("./growth.ts")).growthRows(),
  road: async () => (await import("./road.ts")).roadRows(),
  command: async (folder) => (await import("./command.ts")).commandRows(folder),
  large: async (folder) => (await import("./command.ts")).largeCommandRows(folder),
  sizes: async () => (await import("./sizes.ts")).sizeRows(),
  taps: async () => (await import("./app.ts")).appRows(),
  story: async (folder) => (await import("./story.ts")).storyRows(folder),
  calendar: async () => (await import("./calendar.ts")).calendarRows(),
  sharing: async () => (await import("./sharing.ts")).sharingRows(),
};

const GROUPS: Record<string, string[]> = { app: ["sizes", "taps"] };

const named = process.argv.slice(2).flatMap((name) => GROUPS[name] ?? name);
const wanted = named.length > 0 ? named : Object.keys(PARTS);
const unknown = wanted.find((name) => !PARTS[name]);
if (unknown) throw new Error(`There is no part called "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
const folder = mkdtempSync(join(tmpdir(), "menagerie-bench-"));
try {
  for (const name of wanted) console.log(["", name, ...reportLines((await PARTS[name]?.(folder)) ?? [])].join("\n"));
} finally {
  rmSync(folder, { recursive: true });
}
