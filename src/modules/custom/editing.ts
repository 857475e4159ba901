import {
  type Action,
  type Animal,
  allOptional,
  capitalised,
  exactSolver,
  type Fields,
  field,
  type Handler,
  InputError,
  isAnimal,
  NO_NAMES,
  optionsOf,
  orFault,
  type Play,
  percent,
  type RawInput,
  readFields,
  SHARED,
  say,
  setDamage,
  suppliesOf,
  theSubject,
  UNKNOWN_KIND,
  type World,
  withArticle,
} from "../../kit.ts";
import { inputsFrom } from "./figures.ts";
import { checkLists, checkRow, merged, mergedLists, named, rowNamed } from "./lists.ts";
import { ownRollText, throwsOf } from "./rolls.ts";
import {
  COLUMNS,
  type Custom,
  FIGURES,
  hp,
  kit,
  type List,
  type Lists,
  listFields,
  type Row,
  type Template,
  TRACKS,
  templates,
} from "./state.ts";
import { setTracks } from "./tracks.ts";

type Someone = Animal<Custom> | Handler<Custom>;

const givenLists = allOptional(listFields);
const foldedLists = {
  figures: givenLists.figures.advanced(),
  tracks: givenLists.tracks.advanced(),
  rolls: givenLists.rolls.advanced(),
  upkeep: givenLists.upkeep.advanced(),
};

function change(play: Play<Custom>, who: Someone, changes: Partial<Lists> & { hp?: number }): void {
  checkLists(changes, play);
  Object.assign(who.custom, changes);
  if (!isAnimal(who)) return;
  setTracks(who, who.custom.tracks, play.today);
  if (changes.hp && who.damage) setDamage(who, who.damage, play);
}

const templateFor = (
  { kind }: Animal<Custom>,
  given: Template | undefined,
  world: World<Custom>,
): Template | undefined => given ?? (kind === UNKNOWN_KIND ? undefined : world.entry(templates, kind));

export const addAnimal = kit.addAnimal({
  fields: {
    template: templates.field("Template").optional().help("Left empty, it starts with no figures."),
    hp,
    ...foldedLists,
  },
  kindOf: ({ template }) => template?.name,
  suggests(world, animal, input) {
    const template = templateFor(animal, input.template, world);
    return template ? inputsFrom(template) : {};
  },
  create(play, animal, input) {
    const template = templateFor(animal, input.template, play);
    checkLists(input, play);
    animal.custom = { hp: input.hp ?? template?.hp, ...mergedLists(template, input) };
    setTracks(animal, animal.custom.tracks, play.today);
    return animal.custom;
  },
});

export const editAnimal = kit.editAnimal({
  fields: { hp, ...givenLists },
  current: ({ custom: { hp: points, figures, tracks, rolls, upkeep } }) => ({
    hp: points,
    figures,
    tracks,
    rolls,
    upkeep,
  }),
  apply: change,
});

export const addHandler = kit.addHandler({
  fields: { figures: foldedLists.figures },
  create(play, _, { figures = [] }) {
    checkLists({ figures }, play);
    return { figures };
  },
});

export const editHandler = kit.editHandler({
  fields: { figures: givenLists.figures },
  current: ({ custom }) => custom,
  apply: change,
});

interface ListAction<Name extends List> {
  list: Name;
  noun: string;
  summary: string;
  /** The row in words, for the journal. */
  text(row: Row<Name>, world: World<Custom>): string;
  suggestions(world: World<Custom>): string[];
  /** Finds what only this animal's figures can show to be wrong, and says what else they tell. */
  hint?(row: Row<Name>, animal: Animal<Custom>, world: World<Custom>): string | undefined;
}

const either = allOptional({ animal: kit.animal(), handler: kit.handler() });

/** Adds one row to a list, or changes or removes the one of that name. */
function listAction<Name extends List>({
  list,
  noun,
  summary,
  text,
  suggestions,
  hint,
}: ListAction<Name>): Action<Custom> {
  const columns: Fields = COLUMNS[list];
  const whose = list === "figures" ? either : { animal: kit.animal() };
  const rowsOf = (who: Someone | undefined): Row<Name>[] => ((who?.custom as Lists)?.[list] ?? []) as Row<Name>[];
  const rowFrom = (input: RawInput, base: RawInput | undefined, world: World<Custom>): Row<Name> => {
    const cells = Object.keys(columns).map((key) => [key, input[key] ?? base?.[key]]);
    const row = readFields(columns, Object.fromEntries(cells), NO_NAMES) as Row<Name>;
    checkRow(list, row, world);
    return row;
  };
  const what = list === "upkeep" ? noun : withArticle(noun);
  return kit.action({
    name: `set-${noun}`,
    label: `Add or change ${what}`,
    summary,
    fields: {
      ...(whose as typeof either),
      ...allOptional(columns),
      name: field.name(),
      remove: field.flag("Remove it").advanced(),
      // The form shows every cell, so one that is emptied there must not keep its old value.
      replace: field.flag("Keep nothing from its namesake").commandOnly(),
    },
    form(world, input) {
      const who = input.animal ?? input.handler;
      const existing = input.name ? named(rowsOf(who), input.name) : undefined;
      const names = new Set([...rowsOf(who).map(({ name }) => name), ...suggestions(world)]);
      const defaults = Object.fromEntries(Object.entries(columns).map(([key, { spec }]) => [key, spec.default]));
      const help = {
        label: `${existing ? "Change" : "Add"} ${what}`,
        values: { ...(existing ?? defaults), replace: true },
        options: { name: optionsOf(names) },
      };
      const { animal } = input;
      const said = orFault(() => animal && hint?.(rowFrom({ name: noun, ...input }, existing, world), animal, world));
      return said instanceof InputError ? help : { ...help, hint: said };
    },
    run(play, input) {
      const who: Someone = theSubject<Animal<Custom>, Handler<Custom>>(input);
      const rows = rowsOf(who);
      const telling = {
        public: !isAnimal(who) || { figures: FIGURES, rolls: FIGURES, tracks: TRACKS, upkeep: true }[list],
      };
      if (input.remove) {
        const gone = rowNamed(rows, input.name, `${who.name} has no ${noun}`);
        change(play, who, { [list]: rows.filter((row) => row !== gone) });
        return play.tell("own-figure", say`${who} no longer has ${gone.name}.`, telling);
      }
      const existing = named(rows, input.name);
      const row = rowFrom({ ...input, name: existing?.name ?? input.name }, input.replace ? undefined : existing, play);
      if (isAnimal(who)) hint?.(row, who, play);
      change(play, who, { [list]: merged(rows, [row]) });
      play.tell("own-figure", say`${who}'s ${row.name} is ${text(row, play)}.`, telling);
    },
  }) as Action<Custom>;
}

export const setFigure = listAction({
  list: "figures",
  noun: "figure",
  summary: "Any number or word that your game gives it. A roll or a clock can use a number by its name.",
  text: ({ value }) => value,
  suggestions: () => ["AC", "Speed", "Size", "Morale", "Carries", "Price"],
});

export const setTrack = listAction({
  list: "tracks",
  noun: "track",
  summary: "A row of pips, such as loyalty or hunger, which can change by itself each day.",
  text: ({ value, of, perDay }) =>
    `${value} of ${of}${perDay ? `, and ${perDay > 0 ? "rises" : "falls"} by ${Math.abs(perDay)} a day` : ""}`,
  suggestions: () => ["Loyalty", "Hunger", "Stress"],
});

export const setRoll = listAction({
  list: "rolls",
  noun: "roll",
  summary: "An attack, a save or a check, one tap away on its card. With no target, it gives the total.",
  text: ownRollText,
  suggestions: () => ["Bite", "Save", "Morale"],
  hint(roll, animal, world) {
    const { attempt } = throwsOf(roll, animal, world);
    if (!attempt) return undefined;
    const { outcomes } = exactSolver.once(["yes", "no"], (roller) => (attempt.successes(roller) > 0 ? "yes" : "no"));
    return `${attempt.text}: ${percent(outcomes.yes)}.`;
  },
});

export const setUpkeep = listAction({
  list: "upkeep",
  noun: "upkeep",
  summary: "Charged each midnight: a cost, or an amount from the stores, whose prices are under Rules.",
  text: ({ cost, amount }, world) => `${cost === undefined ? amount : world.money(cost)} a day`,
  suggestions: (world) => [...suppliesOf(world).map(({ name }) => capitalised(name)), "Stabling"],
});

export const saveTemplate = kit.action({
  name: "save-template",
  label: "Save as a template",
  summary: "New animals of this kind will start with its hit points, figures, tracks, rolls and upkeep.",
  gmOnly: true,
  fields: { animal: kit.animal(), kind: field.name("Kind").optional().help("A template of this name is replaced.") },
  form: (_, { animal }) => ({ derived: { kind: animal?.kind === UNKNOWN_KIND ? undefined : animal?.kind } }),
  run(play, { animal, kind = animal.kind }) {
    if (kind === UNKNOWN_KIND) throw new InputError("Say what kind of animal the template is for.", "kind");
    const template: Template = { name: kind, hp: animal.custom.hp, ...mergedLists(undefined, animal.custom) };
    play.run(templates.action, { ...template, replace: true });
  },
});

/** Where the game keeps hit points, defence or morale of its own, they are what counts. */
function setGamesFigures(play: Play<Custom>, animal: Animal<Custom>, template: Template): void {
  const { fields } = play.ruleset.editing.animal;
  const { hp: points, ...others } = inputsFrom(template);
  const wanted = Object.entries({ [fields.maxHp ? "maxHp" : "hp"]: points, ...others });
  const theirs = wanted.filter(([key, value]) => value !== undefined && fields[key] && fields[key] !== hp);
  if (theirs.length > 0) play.run(SHARED.set, { animal: animal.name, ...Object.fromEntries(theirs) });
}

export const applyTemplate = kit.action({
  name: "apply-template",
  label: "Apply a template",
  summary: "It takes the template's hit points, figures, rolls and upkeep, and any tracks that it lacks.",
  gmOnly: true,
  available: (world) => world.entries(templates).length > 0,
  fields: { animal: kit.animal(), template: templates.field("Template") },
  run(play, { animal, template }) {
    const { custom } = animal;
    const tracks = template.tracks.filter(({ name }) => !named(custom.tracks, name));
    change(play, animal, { hp: template.hp ?? custom.hp, ...mergedLists(custom, { ...template, tracks }) });
    setGamesFigures(play, animal, template);
    play.tell("own-figure", say`${animal} takes the figures of the template ${template.name}.`, { public: FIGURES });
  },
});
