import type { Old } from "../../campaign/contract/migration.ts";
import type { OldRuleset } from "./ruleset.ts";

const DAY = 86_400;

function takeBody(who: Old, { bornAt, hp, maxHp, cargo }: Old): void {
  Object.assign(who, { bornAt, damage: maxHp > hp ? maxHp - hp : undefined });
  if (cargo > 0) who.gear = [{ name: "Cargo", quantity: 1, weight: cargo }];
}

function renamedRunner({ legs, ...runner }: Old): Old {
  return legs ? { ...runner, mobility: legs } : runner;
}

export const osr: OldRuleset = {
  modules: ["aging", "journeys", "breeds", "chases"],

  animal(animal, data) {
    const { bornAt, hp, cargo, declines, rider, aloft, ...breeds } = data;
    takeBody(animal, data);
    // Whether it had made a save was not kept, so one that has failed none stops the clock once more.
    Object.assign(animal, {
      aging: { declines, old: declines > 0 || undefined },
      journeys: { rider },
      breeds,
      chases: { aloft },
    });
    for (const project of animal.projects)
      project.data = { days: Math.ceil((project.nextAt - project.startedAt) / DAY) };
  },

  handler(handler, data) {
    const { bornAt, hp, cargo, ...breeds } = data;
    takeBody(handler, data);
    Object.assign(handler, { journeys: {}, breeds, chases: {} });
  },

  world({ journey, offers, chase, strides }) {
    const chases = {
      ...(strides && { strides }),
      ...(chase && { chase: { ...chase, runners: chase.runners.map(renamedRunner) } }),
    };
    return { journeys: journey ? { journey } : {}, breeds: offers ? { offers } : {}, chases };
  },
};
