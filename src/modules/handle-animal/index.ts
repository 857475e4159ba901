import { allOptional, count, field, NO_NAMES, projectBadge, readFields, schemaOf, signed } from "../../kit.ts";
import { bonusTrick, command, push } from "./commands.ts";
import { commandOdds, teachOdds, tricksPlan } from "./questions.ts";
import { knownBy, lessonIn, spelled, taught } from "./rules.ts";
import { sheet } from "./sheet.ts";
import { animalFields, handlerFields, kit, natureFields } from "./state.ts";
import { purposes, tricks } from "./tables.ts";
import { rear, rearing, teaching, train } from "./tasks.ts";

const RULES = [
  "Roll d20 + Handle Animal: DC 10 for a known trick and 25 for a push, each 2 higher if the animal is hurt.",
  "Any DC is 5 higher for a creature that is no animal. A druid's or ranger's own companion gives +4.",
  "Intelligence 1 holds three tricks, and 2 holds six (our ruling: so does any higher). It can have one purpose.",
  "Work takes three hours a day, with the check at half time (our ruling: rounded up). A break fails the attempt.",
  "Rearing is DC 15 + hit dice. Our rulings: the GM gives the time, and three of a kind share the same hours.",
  "With no ranks, a handler commands and pushes domestic animals by Charisma, and cannot teach or rear.",
];

const add = kit.addAnimal({
  fields: {
    tricks: field.list(tricks.field("Trick"), "Tricks it knows").optional(),
    purpose: purposes.field("Its purpose").optional().advanced(),
    ...allOptional(natureFields),
  },
  create(play, animal, { tricks: known = [], purpose, ...nature }) {
    const notAnimal = !/^(animal|beast)\b/.test(play.figure(animal, "creatureType") ?? "animal");
    const own = readFields(animalFields, { scent: play.figure(animal, "keenSmell"), notAnimal, ...nature }, NO_NAMES);
    return [purpose ?? [], known].flat().reduce((sofar, subject) => taught(sofar, lessonIn(subject, own, play)), own);
  },
});

export const handleAnimal = kit.module({
  id: "handle-animal",
  version: 1,
  standsApart: () => true,
  credit: "The Handle Animal skill of the 3.5 System Reference Document, which Pathfinder's first edition shares.",
  catalogs: [tricks, purposes],
  animal: {
    schema: schemaOf(animalFields),
    add,
    edit: kit.editAnimal({
      fields: allOptional(animalFields),
      current: (animal) => animal.handleAnimal,
      apply(play, { handleAnimal: own }, input) {
        Object.assign(own, input);
        for (const key of ["tricks", "freeTricks"] as const) own[key] = [...new Set(spelled(own[key], play))];
      },
    }),
    standing({ handleAnimal: own, projects }, _, soFar) {
      const project = projects.find(({ kind }) => kind === teaching.name || kind === rearing.name);
      if (project) return { status: project.kind === rearing.name ? "rearing" : "training", ...projectBadge(project) };
      const known = knownBy(own).length;
      return known > 0 ? { status: "trained", badge: own.purpose ?? count(known, "trick"), tone: "good" } : soFar;
    },
    sheet,
  },
  handler: {
    ...kit.plainPart("handle-animal", handlerFields),
    line: ({ handleAnimal: own }) => `Handle Animal ${signed(own.bonus)}${own.untrained ? ", no ranks" : ""}`,
  },
  projects: [teaching, rearing],
  milestones: { reared: "tamed" },
  actions: [command, push, train, bonusTrick, rear],
  questions: { odds: { teach: teachOdds, command: commandOdds }, plan: { tricks: tricksPlan } },
  reference: () => [{ title: "Handle Animal", blocks: RULES.map((text) => ({ type: "text", text })) }],
});
