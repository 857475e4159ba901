import {
  array,
  Catalog,
  count,
  field,
  figure,
  formulaField,
  formulaRollFields,
  formulaRollText,
  type Held,
  Kit,
  optional,
  schemaOf,
  strictObject,
  text,
  type Values,
} from "../../kit.ts";

export const LONGEST_CLOCK = 50;

const FAILING = {
  end: "End it",
  bar: "End it for good",
  restart: "Start it over",
  setback: "Lose a success",
} as const;

/** What decides its odds. */
export const termFields = {
  ...formulaRollFields,
  roll: formulaRollFields.roll.help("Such as d20 + Skill. Empty for no roll."),
  successes: formulaField("Successes needed").or(1).help("A number, or a figure such as Hit dice."),
  failures: field
    .integer("Limit of failures", { min: 1, max: LONGEST_CLOCK })
    .optional()
    .help("The last one counts. Empty for none."),
  failing: field.choice("What failures do", FAILING).or("end").help("For good: with that handler."),
  period: field.integer("A check every", { min: 1, max: 1_000 }).or(1),
  unit: field.choice("Counted in", ["hours", "days", "weeks", "months"]).or("days"),
  cost: field.amount("Cost", { min: 0, max: 1e9 }).optional(),
  per: field.choice("Paid", { day: "Each day", check: "At each check", start: "Once, at the start" }).or("day"),
};

const clockFields = {
  name: field.name().help('Such as "Taming" or "Learn to fetch".'),
  ...termFields,
  grants: field.name("It grants").optional().help('Shown on its card when it is done: "Tamed", "Fetch".'),
  keeps: field.flag("The animal then belongs to its handler"),
  changes: field
    .rows("It then changes", {
      figure: field.name("Figure or track"),
      by: field.integer("By", { min: -1_000, max: 1_000 }),
    })
    .optional()
    .advanced(),
  needs: field.name("It needs first").optional().advanced().help("What another clock grants."),
  hours: field.integer("Hours of the handler's day", { min: 0, max: 24 }).or(0).advanced(),
  repeats: field.flag("It can be done more than once").advanced(),
  secret: field.flag("Keep its progress from the players").advanced(),
};

export type Terms = Values<typeof termFields>;
export type Clock = Values<typeof clockFields>;

/** "day", "5 days". */
export const periodText = ({ period, unit }: Terms): string => count(period, unit.slice(0, -1)).replace(/^1 /, "");

export const clocks = new Catalog<Clock>({
  id: "clock",
  label: "Clocks",
  fields: clockFields,
  builtIn: () => [],
  describe: (clock) => ({
    note: [
      `${formulaRollText(clock) || "No roll"}, every ${periodText(clock)}`,
      `successes: ${clock.successes}`,
      clock.failures && `failures: ${clock.failures}`,
      clock.grants && `grants ${clock.grants}`,
    ]
      .filter(Boolean)
      .join(" · "),
  }),
});

const tally = strictObject({ successes: figure, failures: figure });
export type Tally = Held<typeof tally>;

/** It has its own copy of the clock, and so outlives the clock's removal. */
export const progress = strictObject({ clock: schemaOf(clockFields), tally });
export type Progress = Held<typeof progress>;

export const animalPart = strictObject({
  /** What finished clocks have given it; a clock's own name, where it grants nothing else. */
  granted: array(text),
  /** By clock: those of attempts that were abandoned, which count against the next. */
  failures: optional(array(strictObject({ clock: text, count: figure }))),
  barred: optional(array(strictObject({ clock: text, handler: optional(text) }))),
});

export interface Clocks {
  animal: { clocks: Held<typeof animalPart> };
  handler: object;
  world: object;
  rulings: object;
}

export const kit: Kit<Clocks> = new Kit();

/** The audience of whatever shows a clock's roll or how far it has come. */
export const PROGRESS = ["clock"] as const;
