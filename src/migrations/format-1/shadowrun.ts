import type { Old } from "../../campaign/contract/migration.ts";
import type { OldRuleset } from "./ruleset.ts";

/** The two rolls of an order to attack, which both show the animal's Willpower. */
const SHOWS_WILLPOWER = /^(Attack command|Its Willpower)/;

export const shadowrun: OldRuleset = {
  modules: ["shadowrun"],
  animal(animal, { boxes, ...figures }) {
    animal.damage = boxes || undefined;
    animal.shadowrun = { ...figures, courses: animal.projects.map(({ data }: Old) => data) };
    for (const project of animal.projects) project.data = { lesson: project.data.lesson };
  },
  handler(handler, skills) {
    handler.shadowrun = skills;
  },
  world: () => ({}),
  event({ rolls = [] }) {
    for (const roll of rolls) if (SHOWS_WILLPOWER.test(roll.label)) roll.public = ["willpower"];
  },
};
