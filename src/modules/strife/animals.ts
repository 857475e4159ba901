import {
  allOptional,
  capitalised,
  count,
  dropProject,
  exact,
  type FigureRules,
  field,
  InputError,
  isWithParty,
  listed,
  type Play,
  projectBadge,
  SHARED,
  type Size,
  type Standing,
  say,
  UNKNOWN_KIND,
  type World,
  whosePurse,
} from "../../kit.ts";
import { codex, ORDINARY, type SpeciesFigures } from "./codex.ts";
import { controllerOf } from "./control/groups.ts";
import { againstDeclaring, againstJoining, declare } from "./control/holding.ts";
import { FIRST_SET, setField, setNamed, speciesFields } from "./fields.ts";
import { figuresText, isWild, knows } from "./rules/animals.ts";
import { METHODS, type Method } from "./rules/methods.ts";
import { winsNeeded } from "./rules/roll-offs.ts";
import { type Animal, bonds, FLED, kit, type Strife, VITAL } from "./state.ts";
import { react } from "./training/aftermath.ts";
import { lessonsOf, taming } from "./training/projects.ts";

const setsField = field.list(setField, "Trained in");
const keepField = field.amount("Keep a day").advanced().help("What it costs to feed and house. The source gives none.");
const brokenField = field.flag("Broken to the saddle");
const pennedField = field.flag("In a pen").advanced();

const setsNamed = (names: readonly string[]): string[] => [...new Set(names.map(setNamed))];

function figuresIn(source: Partial<SpeciesFigures> = {}): Partial<SpeciesFigures> {
  return Object.fromEntries(Object.entries(source).filter(([key]) => Object.hasOwn(speciesFields, key)));
}

/** An animal that is being added has no part of ours yet. */
export const sizeOf: FigureRules<Strife>["size"] = (who, _, soFar) => {
  const own = who.strife?.size;
  return soFar ?? (own === "gigantic" ? "gargantuan" : own);
};

const THREAT_BY_SIZE: Record<Size, number> = { tiny: 0, small: 1, medium: 1, large: 2, huge: 4, gargantuan: 6 };

/** For an animal of other rules: the Codex's entry for its kind, or a guess from its size. */
function suggestionFor(animal: Animal, world: World<Strife>): Partial<SpeciesFigures> {
  const guess = { threat: THREAT_BY_SIZE[world.figure(animal, "size") ?? "medium"] };
  return { ...guess, ...figuresIn(world.entry(codex, animal.kind)), ...(animal.owner && { stock: "domestic" }) };
}

/** The groups that each command has added to. One more member needs no more rank, so one check serves for thousands. */
const joined = new WeakMap<Play<Strife>, Set<string>>();

function addToGroup(play: Play<Strife>, animal: Animal, method: Method): void {
  const hold = { animal, handler: play.handlerFor(animal), method };
  const [groups, group] = [joined.get(play) ?? new Set<string>(), `${hold.handler.id} ${method}`];
  const checked = groups.has(group) && play.rulings.requireThreshold === "off";
  play.refuse([...(checked ? [] : againstJoining(hold, play)), ...againstDeclaring(hold)]);
  joined.set(play, groups.add(group));
  declare(play, hold);
}

export const addAnimal = kit.addAnimal({
  fields: {
    species: codex.field("Species").optional().help("From the Codex. A figure given below replaces the Codex's."),
    ...allOptional(speciesFields),
    trained: setsField.optional().advanced().help("Command sets that it knows already."),
    control: field.choice("Controlled by", METHODS).optional().advanced().help("Its owner's method. It comes trained."),
    broken: brokenField.advanced(),
    penned: pennedField,
    purse: whosePurse.advanced(),
    price: field.amount("Price paid").optional().advanced(),
    keep: keepField.optional(),
  },
  kindOf: ({ species }) => species?.name,
  form: (_, { species }) => ({ hint: species && codex.definition.describe(species).note }),
  create(play, animal, input, known): Animal["strife"] {
    const { species, control, trained = [], broken, penned, keep } = input;
    const lacking = known && !species ? VITAL.filter((key) => input[key] === undefined) : [];
    const suggested = lacking.length > 0 ? suggestionFor(animal, play) : {};
    const figures = { ...ORDINARY, ...suggested, ...figuresIn(species), ...figuresIn(input) };
    if (figures.methods.length === 0) throw new InputError("An animal answers to at least one method.", "methods");
    const sets = setsNamed(control && trained.length === 0 ? [FIRST_SET] : trained);
    if (!known) animal.kind = animal.kind === UNKNOWN_KIND ? "Beast" : capitalised(animal.kind);
    return {
      ...figures,
      methods: [...new Set(figures.methods)],
      size: play.figure(animal, "size") ? undefined : figures.size,
      lacking: lacking.length > 0 ? lacking : undefined,
      tamed: figures.stock === "wild" && (sets.length > 0 || broken) ? {} : undefined,
      broken: broken || undefined,
      penned: penned || undefined,
      sets,
      keep,
    };
  },
  added(play, animal, input) {
    const { species, price, control } = input;
    const assumed = species || animal.strife.lacking ? [] : VITAL.filter((key) => input[key] === undefined);
    const text = say`${animal} is taken to have ${figuresText(animal, assumed)}, until you overrule its figures.`;
    if (assumed.length > 0) play.tell("assumed", text, { tone: "warn" });
    if (price !== undefined) play.post("Bought", exact(price).neg(), animal, input.purse);
    if (control) addToGroup(play, animal, control);
    if (play.scene?.present.includes(animal.id) === false && isWithParty(animal, play))
      play.run(SHARED.joinScene, { animal: [animal.name] });
  },
});

const switches = {
  broken: brokenField,
  loose: field.flag("Out of control"),
  hurt: field.flag("Hurt this round").advanced(),
  unnatural: field.flag("In unnatural surroundings").advanced(),
  penned: pennedField,
};
const SWITCHES = Object.keys(switches) as (keyof typeof switches)[];

export const editAnimal = kit.editAnimal({
  fields: allOptional({
    ...speciesFields,
    tamed: field.flag("Tamed"),
    trained: setsField,
    control: field.choice("Controlled by", ["none", ...METHODS]),
    progress: field.integer("Hours or weeks won", { min: 0, max: 101 }),
    ...switches,
    away: field.flag("Not at hand").advanced(),
    lockedOut: field.flag("No more attempts today").advanced(),
    consents: field.list(kit.handler(), "Consents to be trained by").advanced(),
    keep: keepField,
  }),
  current(animal, world) {
    const { strife } = animal;
    return {
      ...figuresIn(strife),
      ...Object.fromEntries(strife.lacking?.map((key) => [key, undefined]) ?? []),
      tamed: strife.tamed !== undefined,
      trained: strife.sets,
      control: strife.control?.method ?? ("none" as const),
      progress: lessonsOf(animal, world)[0]?.data.won,
      ...Object.fromEntries(SWITCHES.map((key) => [key, strife[key] === true])),
      away: animal.away === FLED,
      lockedOut: strife.failedOn === world.today,
      consents: world.handlers().flatMap(({ id, name }) => (bonds.of(animal, id).consent ? name : [])),
      keep: strife.keep,
    };
  },
  apply(play, animal, input) {
    const { strife } = animal;
    const { tamed, trained, control, progress, away, lockedOut, consents, keep = strife.keep } = input;
    const lacking = strife.lacking?.filter((key) => input[key] === undefined);
    Object.assign(strife, figuresIn(input), { keep, lacking: lacking?.length ? lacking : undefined });
    for (const key of SWITCHES) if (input[key] !== undefined) strife[key] = input[key] || undefined;
    if (trained) strife.sets = setsNamed(trained);
    if (away !== undefined) animal.away = away ? FLED : undefined;
    if (lockedOut !== undefined) strife.failedOn = lockedOut ? play.today : undefined;
    if (consents) for (const [id] of bonds.all(animal)) bonds.forget(animal, id);
    for (const { id } of consents ?? []) bonds.change(animal, id, { consent: true });
    if (tamed !== undefined) strife.tamed = tamed ? {} : undefined;
    else if ((trained?.length || input.broken) && isWild(animal)) strife.tamed = {};
    if (strife.tamed) play.settle(animal, react.name);
    if (control === "none") Object.assign(strife, { control: undefined, loose: input.loose || undefined });
    else if (control)
      strife.control = { handler: play.handlerFor(animal, controllerOf(animal, play)).id, method: control };

    const lessons = lessonsOf(animal, play);
    if (progress !== undefined) {
      if (!lessons[0]) throw new InputError(`${animal.name} is not being tamed, broken or trained.`, "progress");
      lessons[0].data.won = progress;
    }
    // Work that is declared done ends there.
    for (const lesson of lessons) {
      const { set } = lesson.data;
      if (set ? trained && knows(animal, set) : lesson.kind === taming ? strife.tamed : input.broken)
        dropProject(lesson);
    }
  },
});

export function standing(animal: Animal, world: World<Strife>): Standing {
  const { strife } = animal;
  const [lesson] = lessonsOf(animal, world);
  if (strife.loose) return { status: "loose", badge: "Out of control", tone: "bad" };
  if (lesson) {
    const { kind, data, project } = lesson;
    const progress = `${capitalised(kind.name)} ${data.won} of ${winsNeeded(strife.threat)}`;
    return { status: kind.name, ...projectBadge(project, progress) };
  }
  if (animal.away === FLED) return { status: "fled", badge: "Fled", tone: "bad" };
  if (strife.hurt && strife.control) return { status: "trained", badge: "Hurt", tone: "warn" };
  if (strife.control) return { status: "trained", badge: `By ${capitalised(strife.control.method)}`, tone: "good" };
  if (strife.sets.length > 0) return { status: "trained", badge: "Trained", tone: "good" };
  if (strife.tamed) return { status: "tamed", badge: "Tamed", tone: "good" };
  if (strife.stock === "domestic") return { status: "domestic", badge: "Untrained", tone: "plain" };
  if (!isWild(animal)) return { status: "willing", badge: "Willing", tone: "good" };
  if (strife.failedOn !== world.today) return { status: "wild", badge: "Wild", tone: "plain" };
  return { status: "wild", badge: strife.attacked ? "Attacking" : "Not today", tone: "bad" };
}

export function animalLine({ strife: { size, threat, lacking, sets } }: Animal): string {
  const trained = sets.length > 2 ? count(sets.length, "command set") : listed(sets);
  return [capitalised(size ?? ""), !lacking?.includes("threat") && `Threat ${threat}`, trained]
    .filter(Boolean)
    .join(" · ");
}
