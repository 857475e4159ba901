import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FORMAT_VERSION } from "../../src/campaign/journal/entries.ts";
import { openCampaign } from "../../src/index.ts";
import { RULESET_IDS } from "../../src/rulesets/list.ts";
import { scratchFolder } from "../support/command.ts";
import { summaryOf } from "./summary.ts";

// Each folder holds a campaign of every ruleset as that format version wrote it, and what it then held. They are never remade.
const FIXTURES = join(import.meta.dirname, "fixtures");
const files = readdirSync(FIXTURES, { recursive: true, encoding: "utf8" }).filter((name) =>
  name.endsWith(".menagerie"),
);

test("the present format has a saved campaign of every ruleset", () => {
  expect(files).toEqual(
    expect.arrayContaining(RULESET_IDS.map((id) => join(String(FORMAT_VERSION), `${id}.menagerie`))),
  );
});

test.each(files)("%s opens whole, and play goes on", async (name) => {
  const file = join(scratchFolder(), "old.menagerie");
  cpSync(join(FIXTURES, name), file);
  const campaign = await openCampaign(file);
  const held = JSON.parse(readFileSync(join(FIXTURES, name.replace(/menagerie$/, "json")), "utf8"));
  expect(await summaryOf(campaign)).toEqual(held);

  const { animals, handlers } = await campaign.show();
  for (const { name: subject } of [...animals, ...handlers])
    expect(JSON.stringify(await campaign.show(subject))).not.toMatch(/undefined|NaN/);

  // A correction on which nothing depends changes nothing, whatever the rules have become.
  const { lapsed, changes } = await campaign.do("note", { text: "Before it all." }, { on: 0, preview: true });
  expect({ lapsed, changes }).toEqual({ lapsed: [], changes: [] });

  await campaign.advance("60d", { through: true, seed: 1 });
  await campaign.undo();
  expect(await summaryOf(await openCampaign(file))).toEqual({ ...held, entries: held.entries + 2 });
});
