import { capitalised, count } from "../../basics/words.ts";
import { allOptional } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Ruleset } from "../../campaign/contract/ruleset.ts";
import type { Card, Stat } from "../../campaign/contract/sheet.ts";
import type { World } from "../../campaign/contract/world.ts";
import { HOURS_A_DAY } from "./course.ts";
import { SPECIALIZATIONS } from "./pools.ts";
import { kit, type Shadowrun, type Skills, type Trainer } from "./shape.ts";
import { pupilsOf } from "./training.ts";

const rating = (label: string): ReturnType<typeof field.integer> => field.integer(label, { min: 0, max: 30 });

const fields = {
  skill: rating("Veterinary Sciences").or(0).help("0 is untrained."),
  concentrations: field
    .rows("Concentrations", { species: field.name("Species"), rating: rating("Rating") })
    .or([])
    .help("The rating with one kind of animal, such as dogs."),
  handling: rating("Handling specialization").optional().help("Its rating, for commands."),
  training: rating("Training specialization").optional().help("Its rating, for courses."),
  raising: rating("Raising specialization").optional().advanced(),
  attribute: field
    .integer("Attribute", { min: 1, max: 30 })
    .or(3)
    .advanced()
    .help("Rolled if untrained, at +4 to the target."),
};

function ratingsOf(skills: Skills): Stat[] {
  return [
    ...(skills.skill > 0 ? [{ label: "Veterinary Sciences", value: skills.skill }] : []),
    ...skills.concentrations.map(({ species, rating: value }) => ({
      label: capitalised(species),
      value,
      note: "Concentration",
    })),
    ...SPECIALIZATIONS.flatMap((work) => {
      const value = skills[work];
      return value ? [{ label: capitalised(work), value, note: "Specialization" }] : [];
    }),
  ];
}

function sheet(trainer: Trainer, world: World<Shadowrun>): Card[] {
  const { skill, attribute } = trainer.data;
  const untrained =
    skill > 0 ? [] : [{ label: "Untrained", value: count(attribute, "die", "dice"), note: "+4 to the target" }];
  const pupils = pupilsOf(trainer, world);
  const hours = pupils.length * HOURS_A_DAY;
  const { workingHours } = world.rulings;
  const tooMany = hours > workingHours;
  const others = world.animals(
    (animal) => animal.owner === trainer.id && !animal.projects.some(({ handler: id }) => id === trainer.id),
  );
  const items = [...pupils, ...others].map(({ name, kind, projects }) => ({ name, kind, badge: projects[0]?.title }));
  return [
    { title: "Skills", public: true, blocks: [{ type: "stats", items: [...ratingsOf(trainer.data), ...untrained] }] },
    {
      title: "Time in training",
      public: true,
      blocks: [
        {
          type: "tracks",
          items: [
            { label: "Hours a day", filled: hours, of: Math.max(hours, workingHours), tone: tooMany ? "bad" : "good" },
          ],
        },
        {
          type: "text",
          ruling: "workingHours",
          tone: tooMany ? "warn" : "plain",
          text: `Each course takes two hours. Our ruling: more than ${workingHours} in a day is too many.`,
        },
      ],
    },
    { title: "Animals", public: true, wide: true, blocks: [{ type: "group", items }] },
  ];
}

export const handler: Ruleset<Shadowrun>["handler"] = {
  add: kit.addHandler({
    fields,
    create: (_, { skill, concentrations, handling, training, raising, attribute }) => ({
      skill,
      concentrations,
      handling,
      training,
      raising,
      attribute,
    }),
  }),
  edit: kit.editHandler({
    fields: allOptional(fields),
    current: ({ data }) => data,
    apply: (_, { data }, input) => Object.assign(data, input),
  }),
  line: ({ data }) =>
    ratingsOf(data)
      .map(({ label, value }) => `${label} ${value}`)
      .join(" · ") || "Untrained",
  sheet,
};
