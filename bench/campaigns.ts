import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Campaign, createCampaign, type RulesetId } from "../src/index.ts";

/** An animal of each ruleset that has something going on as time passes. */
const HERDS: Record<RulesetId, { animal: Record<string, unknown>; project?: [string, Record<string, unknown>] }> = {
  "5e": { animal: { creature: "wolf" } },
  valenor: { animal: { creature: "wolf" }, project: ["tame", {}] },
  strife: {
    animal: { threat: 2, resolve: 8, methods: "force", stock: "domestic" },
    project: ["train", { method: "force" }],
  },
  shadowrun: { animal: { trainability: "medium" }, project: ["train", { ability: "fetch" }] },
  osr: { animal: { breed: "hound" } },
  ninja: { animal: { kind: "Dog", carePerDay: 1 } },
  "handle-animal": { animal: { kind: "Dog", int: 2 }, project: ["train", { trick: "come", again: true }] },
  any: {
    animal: { kind: "Dog", tracks: "Hunger:0:6:1", upkeep: "Food:1" },
    project: ["start-clock", { clock: "Taming" }],
  },
};

export async function herd(ruleset: RulesetId, count: number): Promise<Campaign> {
  const { animal, project } = HERDS[ruleset];
  const campaign = await createCampaign(ruleset);
  await campaign.do("add-handler", { name: "Keeper" });
  if (ruleset === "any")
    await campaign.do("house-clock", { name: "Taming", roll: "d20", target: 11, successes: 5, period: 5 });
  await campaign.do("add-animal", { name: "Beast", count, owner: "Keeper", ...animal });
  if (project) await campaign.do(project[0], { animal: "Beast", ...project[1] }, { overrule: "For the benchmark" });
  return campaign;
}

/** Each of these animals throws a die every day, for ever. */
export async function endlessCourses(count: number): Promise<Campaign> {
  const campaign = await createCampaign("valenor");
  // A course takes its handler's whole day.
  for (let n = 1; n <= count; n++) {
    const [handler, animal] = [`Keeper ${n}`, `Beast ${n}`];
    await campaign.do("add-handler", { name: handler, bonus: -5 });
    await campaign.do("add-animal", { name: animal, creature: "dire wolf", pet: true, owner: handler });
    await campaign.do("train", { animal });
  }
  return campaign;
}

/** A ruleset's example, played on with days, dice, payments and notes until it has this many entries. */
export async function longCampaign(ruleset: RulesetId, entries: number): Promise<Campaign> {
  const campaign = await createCampaign(ruleset, { example: true });
  const { name: animal = "" } = (await campaign.show()).animals[0] ?? {};
  const day = (): Promise<unknown> => campaign.advance("1d", { through: true });
  const moves: ((n: number) => Promise<unknown>)[] = [
    day,
    (n) => campaign.do("spend", { amount: (n % 97) / 4, what: "Tack", animal }),
    ruleset === "valenor" ? () => campaign.do("command", { animal: "Biscuit", trick: "heel", risk: "minor" }) : day,
    (n) => campaign.do("note", { text: `The party makes camp for the ${n}th time.`, public: true }),
  ];
  for (let n = (await campaign.view("journal")).entries.length; n < entries; n++) await moves[n % moves.length]?.(n);
  return campaign;
}

export async function saved(campaign: Campaign, folder: string, name: string): Promise<string> {
  const file = join(folder, `${name}.menagerie`);
  writeFileSync(file, await campaign.text());
  return file;
}
