import {
  Catalog,
  count,
  entriesOf,
  type Field,
  field,
  figure,
  formulaField,
  formulaRollFields,
  type Held,
  Kit,
  optional,
  schemaOf,
  strictObject,
  type Values,
} from "../../kit.ts";

export const MOST_ROWS = 60;
const LONGEST_TRACK = 1_000;

/** The columns of each list that an animal or a template has. */
export const COLUMNS = {
  figures: {
    name: field.name(),
    value: field.text("Value").help('A number, or words: "+3", "40 ft".'),
  },
  tracks: {
    name: field.name(),
    value: field.integer("Stands at", { min: 0, max: LONGEST_TRACK }).or(0),
    of: field.integer("Out of", { min: 1, max: LONGEST_TRACK }),
    perDay: field
      .integer("Change a day", { min: -LONGEST_TRACK, max: LONGEST_TRACK })
      .optional()
      .help("1 for a hunger that grows."),
  },
  rolls: {
    name: field.name(),
    ...formulaRollFields,
    damage: formulaField("Damage").optional(),
    note: field.text("Note").optional(),
  },
  upkeep: {
    name: field.name(),
    cost: field.amount("Cost a day", { min: 0, max: 1e9 }).optional(),
    amount: field.amount("Amount a day", { min: 0, max: 1e6 }).optional().help("Of food, fodder or water."),
  },
};

export type List = keyof typeof COLUMNS;
export type Row<Name extends List> = Values<(typeof COLUMNS)[Name]> & { name: string };
export const LISTS = Object.keys(COLUMNS) as List[];

export const hp: Field<number | undefined, number | undefined> = field
  .integer("Hit points", { min: 1, max: 1_000_000 })
  .optional();

export const listFields = {
  figures: field.rows("Figures", COLUMNS.figures).or([]),
  tracks: field.rows("Tracks", COLUMNS.tracks).or([]),
  rolls: field.rows("Rolls", COLUMNS.rolls).or([]),
  upkeep: field.rows("Upkeep", COLUMNS.upkeep).or([]),
};

export type Lists = Values<typeof listFields>;

const templateFields = {
  name: field.name("Kind"),
  hp,
  ...listFields,
  source: field.text("Source").optional().advanced(),
};
export type Template = Values<typeof templateFields>;

export const templates = new Catalog<Template>({
  id: "template",
  label: "Templates",
  fields: templateFields,
  builtIn: () => [],
  describe: ({ hp: points, figures, rolls }) => ({
    note: [
      points && count(points, "hit point"),
      ...figures.slice(0, 3).map(({ name, value }) => `${name} ${value.slice(0, 20)}`),
      rolls.length > 0 && count(rolls.length, "roll"),
    ]
      .filter(Boolean)
      .join(" · "),
  }),
});

const price = (label: string): Field<string, number | string | undefined> =>
  field.amount(`${label}, a ration`, { min: 0, max: 1e9 }).or(0);

export const rulings = { foodRation: price("Food"), fodderRation: price("Fodder"), waterRation: price("Water") };

export const animalPart = strictObject({
  ...entriesOf({ hp, ...listFields }),
  /** The day up to which its tracks have had their daily change. */
  driftedOn: optional(figure),
});
export const handlerPart = schemaOf({ figures: listFields.figures });

export interface Custom {
  animal: { custom: Held<typeof animalPart> };
  handler: { custom: Held<typeof handlerPart> };
  world: object;
  rulings: Values<typeof rulings>;
}

export const kit: Kit<Custom> = new Kit();

/** The audiences of what shows its figures and rolls, and of what shows its tracks. */
export const FIGURES = ["own-figures"] as const;
export const TRACKS = ["own-tracks"] as const;
