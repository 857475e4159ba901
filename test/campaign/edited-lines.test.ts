import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/basics/errors.ts";
import { FORMAT_VERSION } from "../../src/campaign/journal/entries.ts";
import { readEntry, readHeader } from "../../src/campaign/journal/lines.ts";
import { campaignFrom } from "../../src/host/opening.ts";
import { Game } from "../support/game.ts";
import { valenor } from "../support/rulesets.ts";

// A line whose sum has been removed is taken on trust, so anything may stand in it.

const game = Game.example(valenor);
game.advance("3d", { through: true, seed: 1 });
game.undo();
game.redo();
const RECORDS = JSON.stringify([game.campaign.header, ...game.campaign.entries]);

function pathsIn(value: unknown, path: string[] = []): string[][] {
  if (typeof value !== "object" || value === null) return [path];
  return [path, ...Object.entries(value).flatMap(([key, part]) => pathsIn(part, [...path, key]))];
}

const PATHS = pathsIn(JSON.parse(RECORDS)).filter((path) => path.length > 1);
const ODD_VALUES = [undefined, null, -1, 0.5, 1e308, "", "x", "__proto__", true, [], [[]], {}];

test("a line that is as it was written passes without its sum", () => {
  for (const entry of JSON.parse(RECORDS).slice(1))
    expect(readEntry(JSON.stringify(entry), FORMAT_VERSION, entry.n)).toEqual(entry);
});

test("a line with any value changed by hand is refused in plain words, or opens and can be drawn", () =>
  fc.assert(
    fc.asyncProperty(fc.constantFrom(...PATHS), fc.constantFrom(...ODD_VALUES), async (path, value) => {
      const records = JSON.parse(RECORDS);
      path.slice(0, -1).reduce((inner, key) => inner[key], records)[path.at(-1)!] = value;
      const [header, ...lines] = records.map((record: object) => JSON.stringify(record));
      try {
        const entries = lines.map((line: string, index: number) => readEntry(line, FORMAT_VERSION, index + 1));
        const opened = new Game((await campaignFrom({ header: readHeader(header), entries })).campaign);
        for (const view of ["overview", "roster", "journal", "ledger", "agenda"] as const) opened.query(view);
      } catch (fault) {
        expect(fault).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 200) },
  ));
