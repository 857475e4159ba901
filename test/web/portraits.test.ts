import { expect, test } from "vitest";
import { iconOf } from "../../src/animal/portraits/icons.ts";
import { RepositoryHost } from "../../src/host/host.ts";
import type { Repository } from "../../src/host/repository.ts";
import { RULESET_IDS, RULESETS } from "../../src/rulesets/list.ts";

const UNKNOWN = iconOf("zzz");

test.each([
  ["Giant wolf spider", "spider"],
  ["Dire Wolf", "wolf"],
  ["Warhorse", "horse"],
  ["Giant sea horse", "seahorse"],
  ["Swarm of rats", "rat"],
  ["Giant Rat (Diseased)", "rat"],
  ["Horse, light war", "horse"],
  ["Red dragon wyrmling", "dragon"],
])("%s is drawn as a %s", (kind, animal) => {
  expect(iconOf(kind)).toBe(iconOf(animal));
  expect(iconOf(kind)).not.toBe(UNKNOWN);
});

test("a word that only ends like a short keyword is not taken for it", () => {
  expect(iconOf("Peasant")).toBe(UNKNOWN);
});

test.each(RULESET_IDS.filter((id) => !RULESETS[id].modules.includes("custom")))(
  "every kind that %s offers has a picture",
  async (ruleset) => {
    const { fields } = await new RepositoryHost({} as Repository).query({ ruleset }, "form", { action: "add-animal" });
    const kinds = ["creature", "species", "breed"].flatMap((key) => fields[key]?.options ?? []);
    expect(kinds.length).toBeGreaterThan(0);
    expect(kinds.map(({ label }) => label).filter((kind) => iconOf(kind) === UNKNOWN)).toEqual([]);
  },
);
