import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { newHeader } from "../../src/campaign/campaign.ts";
import { linesOf } from "../../src/campaign/journal/lines.ts";
import { say } from "../../src/campaign/state/phrase.ts";
import { DAY } from "../../src/campaign/state/time.ts";
import { CampaignHandle } from "../../src/host/campaign-handle.ts";
import { OpenCampaign } from "../../src/host/open-campaign.ts";
import { pigeons } from "../../src/rulesets/pigeons/index.ts";
import { FileStore } from "../../src/storage/file-store.ts";
import { scratchFolder } from "../support/command.ts";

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
  const { animal, actions, stored } = pigeons as any;
  return {
    ...pigeons,
    stored: {
      version: migration ? 2 : 1,
      schemas: {
        ...stored.schemas,
        animal: v.strictObject({ instinct: v.number(), [field]: v.optional(v.boolean()) }),
      },
      migrations: () => ({ 1: migration }),
    },
    animal: {
      ...animal,
      add: { ...animal.add, create: (_: any, { instinct }: any) => ({ kind: "Pigeon", data: { instinct } }) },
      edit: { ...animal.edit, current: ({ data }: any) => ({ instinct: data.instinct, homing: data[field] }) },
      standing: (bird: any) => animal.standing({ ...bird, data: { homing: bird.data[field] } }),
      sheet: () => [],
    },
    actions: {
      [action]: {
        ...actions.train,
        run(play: any, input: any) {
          if (choosy && input.animal.data.instinct < 1) play.refuse("It has no instinct for it.");
          actions.train.run(play, input);
        },
      },
    },
    projects: {
      training: {
        next: "flight",
        step(play: any, bird: any, project: any) {
          const modifiers = [{ label: "instinct", value: bird.data.instinct }];
          const home = play.roller.check({ rule: dieKey, label: "Flight", dice: "2d6", modifiers, atLeast: target });
          play.tell("flight", say`${bird} ${home ? "flies home" : "is lost"}.`);
          project.nextAt += DAY;
          if (!home || ++project.data.flights < 2) return;
          bird.data[field] = true;
          play.finish(bird, project);
        },
      },
    },
  };
}

export async function openUnder(ruleset: any, file: string) {
  const open = new OpenCampaign(new FileStore(file), { load: async () => ruleset });
  await open.current();
  return new CampaignHandle(open);
}

/** Entry 1 is the purse, 3 is Slate and 4 is Ember. In entry 7 both learn the way home, on nines alone. */
export async function oldFile() {
  const file = join(scratchFolder(), "loft.menagerie");
  writeFileSync(file, [...linesOf({ header: newHeader(release(), "Loft", "loft"), entries: [] })].join(""));
  const loft = await openUnder(release(), file);
  await loft.do("income", { amount: 10, what: "Savings" });
  await loft.do("add-handler", { name: "Wren" });
  for (const name of ["Slate", "Ember"]) await loft.do("add-animal", { name, owner: "Wren", instinct: 0 });
  for (const animal of ["Slate", "Ember"]) await loft.do("train", { animal });
  await loft.advance("3d", { dice: "4,5,4,5,5,4,5,4" });
  return { file, bytes: readFileSync(file) };
}
