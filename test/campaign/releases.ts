import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { pigeons } from "../../examples/pigeons/index.ts";
import { learning } from "../../examples/pigeons/rules.ts";
import { train, training } from "../../examples/pigeons/training.ts";
import { newHeader } from "../../src/campaign/campaign.ts";
import { linesOf } from "../../src/campaign/journal/lines.ts";
import { CampaignHandle } from "../../src/host/campaign-handle.ts";
import { OpenCampaign } from "../../src/host/open-campaign.ts";
import { FileStore } from "../../src/storage/file-store.ts";
import { scratchFolder } from "../support/command.ts";
import { registryWith } from "../support/rulesets.ts";

interface Release {
  /** What a flight's 2d6 must reach. */
  target?: number;
  action?: string;
  dieKey?: string;
  /** Where a pigeon's record says that it knows the way home. */
  field?: string;
  /** It will not train a pigeon that has no instinct for it. */
  choosy?: boolean;
  migration?: object;
}

/** The pigeons as some release plays them. With a migration it is version 2. */
export function release({
  target = 9,
  action = "train",
  dieKey = "flight",
  field = "homing",
  choosy,
  migration,
}: Release = {}): any {
  const animal: any = pigeons.animal;
  const renamed = (bird: any) => ({
    ...bird,
    pigeons: { instinct: bird.pigeons.instinct, homing: bird.pigeons[field] },
  });
  const guards = (world: any, input: any) => [
    ...train.guards!(world, input),
    choosy && input.animal.pigeons.instinct < 1 && "It has no instinct for it.",
  ];
  const process = ({ animal: bird, data }: any) => {
    const modifiers = [{ label: "instinct", value: bird.pigeons.instinct }];
    return learning(data.flights, 2, { rule: dieKey, label: "Flight", dice: "2d6", modifiers, atLeast: target });
  };
  return {
    ...pigeons,
    version: migration ? 2 : 1,
    migrations: () => ({ 1: migration }),
    animal: {
      ...animal,
      schema: v.strictObject({ instinct: v.number(), [field]: v.optional(v.boolean()) }),
      add: { ...animal.add, create: (_: any, __: any, { instinct }: any) => ({ instinct }) },
      edit: { ...animal.edit, current: (bird: any) => renamed(bird).pigeons },
      standing: (bird: any) => animal.standing(renamed(bird)),
      sheet: () => [],
    },
    actions: [{ ...train, name: action, guards }],
    projects: [
      { ...training, process, ended: (_: any, work: any) => Object.assign(work.animal.pigeons, { [field]: true }) },
    ],
  };
}

export async function openUnder(module: any, file: string) {
  const open = new OpenCampaign(new FileStore(file), { registry: registryWith(module) });
  await open.current();
  return new CampaignHandle(open);
}

/** Entry 1 is the purse, 3 is Slate and 4 is Ember. In entry 7 both learn the way home, on nines alone. */
export async function oldFile() {
  const file = join(scratchFolder(), "loft.menagerie");
  writeFileSync(
    file,
    [
      ...linesOf({ header: newHeader(await registryWith(release()).ruleset("pigeons"), "Loft", "loft"), entries: [] }),
    ].join(""),
  );
  const loft = await openUnder(release(), file);
  await loft.do("income", { amount: 10, what: "Savings" });
  await loft.do("add-handler", { name: "Wren" });
  for (const name of ["Slate", "Ember"]) await loft.do("add-animal", { name, owner: "Wren", instinct: 0 });
  for (const animal of ["Slate", "Ember"]) await loft.do("train", { animal });
  await loft.advance("3d", { dice: "4,5,4,5,5,4,5,4" });
  return { file, bytes: readFileSync(file) };
}
