import { InputError } from "../../basics/errors.ts";
import { exact } from "../../basics/exact.ts";
import { capitalised, count, listed } from "../../basics/words.ts";
import { allOptional } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Standing } from "../../campaign/contract/ruleset.ts";
import type { World } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import { codex, type Figures, figureFields, ORDINARY } from "./codex.ts";
import { checkJoining, declare, letGo } from "./control.ts";
import { METHODS } from "./methods.ts";
import { isWild, knows } from "./obstacles.ts";
import { winsNeeded } from "./roll-offs.ts";
import { type Beast, type Keeper, kit, type Strife } from "./shape.ts";
import { progressOf } from "./terms.ts";
import { FIRST_SET, setField, setNamed } from "./training.ts";

const setsField = field.list(setField, "Trained in");
const keepField = field.amount("Keep a day").advanced().help("What it costs to feed and house. The source gives none.");
const penned = field.flag("In a pen").advanced();

const setsNamed = (names: readonly string[]): string[] => [...new Set(names.map(setNamed))];

function figuresIn(source: Partial<Figures> | undefined): Partial<Figures> {
  return Object.fromEntries(Object.entries(source ?? {}).filter(([key]) => Object.hasOwn(figureFields, key)));
}

const ASSUMED = { threat: `Threat ${ORDINARY.threat}`, resolve: `Resolve ${ORDINARY.resolve}`, methods: "any method" };

/** Animals added together share one input and are alike, so a check of the first serves for thousands. */
const checkedInputs = new WeakSet<object>();

export const addAnimal = kit.addAnimal({
  fields: {
    species: codex.field("Species").optional().help("From the Codex. A figure given below replaces the Codex's."),
    kind: field.name("Kind").optional().help("For an animal that is not in the Codex."),
    ...allOptional(figureFields),
    trained: setsField.optional().advanced().help("Command sets that it knows already."),
    control: field.choice("Controlled by", METHODS).optional().advanced().help("Its owner's method. It comes trained."),
    broken: field.flag("Broken to the saddle").advanced(),
    penned,
    price: field.amount("Price paid").optional().advanced(),
    keep: keepField.optional(),
  },
  suggestName: ({ species, kind }) => kind ?? species?.name,
  form: (_, { species }) => ({ hint: species && codex.definition.describe(species).note }),
  create(_, input) {
    const { species, kind, control, trained = [], broken, keep } = input;
    const figures = { ...ORDINARY, ...figuresIn(species), ...figuresIn(input) };
    if (figures.methods.length === 0) throw new InputError("An animal answers to at least one method.", "methods");
    const sets = setsNamed(control && trained.length === 0 ? [FIRST_SET] : trained);
    return {
      kind: capitalised(kind ?? species?.name ?? "Beast"),
      data: {
        ...figures,
        methods: [...new Set(figures.methods)],
        tamed: figures.stock === "wild" && (sets.length > 0 || broken) ? {} : undefined,
        broken: broken || undefined,
        consent: {},
        sets,
        penned: input.penned || undefined,
        keep,
      },
    };
  },
  added(play, animal, input) {
    const { species, price, control } = input;
    const assumed = Object.entries(ASSUMED).flatMap(([key, text]) => (species || key in input ? [] : text));
    if (assumed.length > 0)
      play.tell("assumed", say`${animal} is taken to have ${listed(assumed)}. "Set by hand" changes that.`, {
        tone: "warn",
      });
    if (price !== undefined) play.post("Bought", exact(price).neg(), animal);
    if (control) {
      const handler = play.handlerFor(animal);
      if (!checkedInputs.has(input) || play.rulings.requireThreshold === "on")
        checkJoining(play, animal, handler, control);
      checkedInputs.add(input);
      declare(play, animal, handler, control);
    }
    if (play.scene && play.placeOf(animal).routine === "party") play.run("join-scene", { animal: [animal.name] });
  },
});

const SWITCHES = {
  broken: field.flag("Broken to the saddle"),
  loose: field.flag("Out of control"),
  hurt: field.flag("Hurt this round").advanced(),
  unnatural: field.flag("In unnatural surroundings").advanced(),
  away: field.flag("Not at hand").advanced(),
  penned,
};
const switchKeys = Object.keys(SWITCHES) as (keyof typeof SWITCHES)[];

export const editAnimal = kit.editAnimal({
  fields: allOptional({
    kind: field.name("Kind").advanced(),
    ...figureFields,
    tamed: field.flag("Tamed"),
    trained: setsField,
    control: field.choice("Controlled by", ["none", ...METHODS]),
    progress: field.integer("Hours or weeks won", { min: 0, max: 101 }),
    ...SWITCHES,
    lockedOut: field.flag("No more attempts today").advanced(),
    consents: field.list(kit.handler(), "Consents to be trained by").advanced(),
    keep: keepField,
  }),
  current: ({ kind, data, projects: [project] }, world) => ({
    kind,
    ...figuresIn(data),
    tamed: data.tamed !== undefined,
    trained: data.sets,
    control: data.control?.method ?? ("none" as const),
    progress: project?.data.won,
    ...Object.fromEntries(switchKeys.map((key) => [key, data[key] === true])),
    lockedOut: data.failedOn === world.today,
    consents: world.handlers().flatMap(({ id, name }) => (data.consent[id] ? name : [])),
    keep: data.keep,
  }),
  apply(play, animal, input) {
    const { kind, tamed, trained, control, progress, lockedOut, consents, keep } = input;
    const { data } = animal;
    Object.assign(data, figuresIn(input));
    animal.kind = kind ?? animal.kind;
    data.keep = keep ?? data.keep;
    if (trained) data.sets = setsNamed(trained);
    if (consents) data.consent = Object.fromEntries(consents.map(({ id }) => [id, true]));
    if (lockedOut !== undefined) data.failedOn = lockedOut ? play.today : undefined;
    if (tamed !== undefined) data.tamed = tamed ? {} : undefined;
    if (progress !== undefined) {
      if (!animal.projects[0])
        throw new InputError(`${animal.name} is not being tamed, broken or trained.`, "progress");
      animal.projects[0].data.won = progress;
    }
    if (control) {
      const handler = control === "none" ? undefined : play.handlerFor(animal, controllerOf(animal, play));
      letGo(play, animal);
      if (handler && control !== "none") data.control = { handler: handler.id, method: control };
    }
    for (const key of switchKeys) if (input[key] !== undefined) data[key] = input[key] || undefined;
    if (tamed === undefined && (trained?.length || input.broken) && isWild(animal)) data.tamed = {};
    // Work that is declared done ends there.
    for (const project of animal.projects) {
      const { set } = project.data;
      const done = set ? trained && knows(animal, set) : project.kind === "taming" ? data.tamed : input.broken;
      if (done) play.finish(animal, project);
    }
    if (data.tamed) play.settle(animal, "react");
  },
});

export function controllerOf({ data: { control } }: Beast, world: World<Strife>): Keeper | undefined {
  return control && world.handler(control.handler);
}

function stage(animal: Beast, world: World<Strife>): Omit<Standing, "line"> {
  const { data, projects } = animal;
  const [project] = projects;
  if (data.loose) return { status: "loose", badge: "Out of control", tone: "bad" };
  if (project) {
    const badge = `${capitalised(project.kind)} ${progressOf(project)} of ${winsNeeded(data.threat)}`;
    return { status: project.kind, badge, tone: "warn" };
  }
  if (data.away) return { status: "fled", badge: "Fled", tone: "bad" };
  if (data.hurt && data.control) return { status: "trained", badge: "Hurt", tone: "warn" };
  if (data.control) return { status: "trained", badge: `By ${capitalised(data.control.method)}`, tone: "good" };
  if (data.sets.length > 0) return { status: "trained", badge: "Trained", tone: "good" };
  if (data.tamed) return { status: "tamed", badge: "Tamed", tone: "good" };
  if (data.stock === "domestic") return { status: "domestic", badge: "Untrained", tone: "plain" };
  if (!isWild(animal)) return { status: "willing", badge: "Willing", tone: "good" };
  if (data.failedOn !== world.today) return { status: "wild", badge: "Wild", tone: "plain" };
  return { status: "wild", badge: data.attacked ? "Attacking" : "Not today", tone: "bad" };
}

export function standing(animal: Beast, world: World<Strife>): Standing {
  const { size, threat, sets } = animal.data;
  const trained = sets.length > 2 ? count(sets.length, "command set") : listed(sets);
  const line = [capitalised(size), `Threat ${threat}`, trained].filter(Boolean).join(" · ");
  return { ...stage(animal, world), line };
}
