import { approximately, type Fraction } from "../../basics/exact.ts";
import { capitalised } from "../../basics/words.ts";
import { ageOf } from "../calendar/ages.ts";
import { type DateParts, partsOfDay } from "../calendar/dates.ts";
import type { PageLink, Standing } from "../contract/module.ts";
import { places } from "../contract/places.ts";
import { SHARED } from "../contract/shared-actions.ts";
import { type Button, button, type Tone } from "../contract/sheet.ts";
import { withNames } from "../play/lookup.ts";
import { addDraw, dailyNeeds, daysCovered, quantityText, suppliesOf } from "../play/needs.ts";
import type { WorldView } from "../play/world-view.ts";
import { idsIn } from "../state/phrase.ts";
import { type Animal, type Decision, type Handler, inputNaming, isAnimal, PARTY } from "../state/records.ts";
import { shownButton } from "./cards.ts";
import { type PurseView, pursesOf } from "./purses.ts";

export interface DecisionView {
  about?: string;
  date: string;
  question: string;
  /** For the GM: players do not see it. */
  secret?: boolean;
  /** The first is the default. */
  choices: Button[];
}

export interface StoreView {
  supply: string;
  amount: number;
  /** "40 rations". */
  text: string;
  perDay: number;
  /** The first day that it will not cover, at the present draw. */
  runsOutDay?: number;
  runsOut?: string;
  whenEmpty: "buy" | "hunger";
}

export interface Overview {
  name: string;
  ruleset: string;
  /** The ids of the modules in use. */
  modules: string[];
  coin: string;
  /** The handler whose player is looking. */
  viewer?: string;
  day: number;
  seconds: number;
  date: string;
  /** Today, once the months have names. */
  calendar?: DateParts;
  purse: number;
  purseText: string;
  /** The handlers' own. */
  purses: PurseView[];
  stores: StoreView[];
  decisions: DecisionView[];
  scene?: { unit: string; round: number };
  /** The ruleset's own screens. */
  pages: (PageLink & { id: string })[];
  /** A module's own, such as `journey`. */
  [key: string]: unknown;
}

export interface Health {
  current: number;
  maximum: number;
  /** Where the rules have temporary points. */
  temporary?: number;
}

export interface AnimalRow {
  name: string;
  kind: string;
  status: string;
  badge: string;
  tone: Tone;
  line: string;
  owner?: string;
  /** The handler who pays its upkeep, where the party does not. */
  payer?: string;
  /** Absent while it is with the party. */
  place?: string;
  conditions: string[];
  /** Whole years. */
  age?: number;
  /** Where the rules keep it, and the viewer may know it. */
  health?: Health;
  hidden?: boolean;
  gone?: boolean;
}

export interface Roster {
  handlers: { name: string; line: string }[];
  animals: AnimalRow[];
}

function decisionView(
  { at, about, topic, question, choices }: Decision,
  world: WorldView,
  secret: boolean,
): DecisionView {
  const subject = about ? world.subject(about) : undefined;
  const named = subject ? inputNaming(subject) : {};
  const buttons = choices.map(({ label, action, input = {}, form, rolls }, index) =>
    shownButton(
      action
        ? button(label, { name: action }, withNames(input, world), { form, rolls, primary: index === 0 })
        : button(label, SHARED.dismiss, { topic, ...named }, { primary: index === 0 }),
      world,
    ),
  );
  return {
    about: subject?.name,
    date: world.date(at),
    question: world.words(question),
    secret: secret || undefined,
    choices: buttons,
  };
}

export function decisionsOf(world: WorldView, about?: string): DecisionView[] {
  return world.draft.all("decisions").flatMap(([, decision]) => {
    const ids = [...(decision.about ? [decision.about] : []), ...idsIn(decision.question)];
    if (about && !ids.includes(about)) return [];
    const secret = !world.asAnyPlayer().admits(
      decision.public,
      ids.map((id) => world.subject(id)),
    );
    return secret && world.player ? [] : decisionView(decision, world, secret);
  });
}

export function storesOf(world: WorldView): StoreView[] {
  const stores = world.draft.all("stores");
  if (stores.length === 0) return [];
  const supplies = suppliesOf(world);
  const draw = new Map<string, Fraction>();
  for (const who of world.everyone()) addDraw(draw, dailyNeeds(who, world, supplies));
  return stores.map(([supply, { whenEmpty }]) => {
    const amount = world.stock(supply) as Fraction;
    const day = world.today + daysCovered(amount, draw.get(supply));
    return {
      supply,
      amount: approximately(amount),
      text: quantityText(amount, supplies.find(({ name }) => name === supply) ?? { unit: "unit" }),
      perDay: approximately(draw.get(supply) ?? 0),
      ...(Number.isFinite(day) && amount.gt(0) ? { runsOutDay: day, runsOut: world.dayText(day) } : {}),
      whenEmpty,
    };
  });
}

export function overview(world: WorldView): Overview {
  const { ruleset, scene, player } = world;
  return {
    ...Object.assign({}, ...ruleset.modules.map((module) => module.overview?.(world))),
    name: world.draft.single("name"),
    ruleset: ruleset.id,
    modules: Object.keys(ruleset.mix).filter((id) => ruleset.mix[id]),
    coin: ruleset.coin,
    viewer: player && world.handler(player).name,
    day: world.today,
    seconds: world.now,
    date: world.date(world.now),
    calendar: world.calendar && partsOfDay(world.today, world.calendar),
    purse: approximately(world.purse),
    purseText: world.money(world.purse),
    purses: pursesOf(world),
    stores: storesOf(world),
    decisions: decisionsOf(world),
    scene: scene && { unit: ruleset.timing.unit, round: scene.round },
    pages: Object.entries(ruleset.pages).map(([id, { cards: _, ...link }]) => ({ id, ...link })),
  };
}

export function lineOf(who: Animal | Handler, world: WorldView): string {
  const lines = world.ruleset.modules.map((module) =>
    isAnimal(who) ? module.animal?.line?.(who, world) : module.handler?.line?.(who, world),
  );
  return lines.filter(Boolean).join(" · ");
}

export function vitalsOf(who: Animal | Handler, world: WorldView): Pick<AnimalRow, "conditions" | "age" | "health"> {
  const maximum = world.ifKnown(who, (known, seen) => seen.figure(known, "health"));
  const buffer = world.ruleset.modules.some(({ health }) => health?.temporary) && { temporary: who.temporary ?? 0 };
  return {
    conditions: who.conditions.map(({ name }) => name),
    age: ageOf(who, world, isAnimal(who) && who.gone?.how === "died" ? who.gone.at : world.now),
    health:
      maximum === undefined ? undefined : { current: Math.max(0, maximum - (who.damage ?? 0)), maximum, ...buffer },
  };
}

export function animalRow(animal: Animal, world: WorldView): AnimalRow {
  const { name, kind, owner, place, hidden, gone } = animal;
  let standing: Standing = owner
    ? { status: "kept", badge: "Kept", tone: "good" }
    : { status: "wild", badge: "Wild", tone: "plain" };
  for (const module of world.ruleset.modules) standing = module.animal?.standing?.(animal, world, standing) ?? standing;
  return {
    name,
    kind,
    ...standing,
    line: lineOf(animal, world),
    ...(gone && { status: gone.how, badge: capitalised(gone.how), tone: "plain", gone: true }),
    owner: owner === PARTY ? PARTY : owner && world.subject(owner)?.name,
    payer: animal.payer && world.nameOf(animal.payer),
    place: place && world.entry(places, place)?.name,
    ...vitalsOf(animal, world),
    hidden,
  };
}

export function roster(world: WorldView): Roster {
  return {
    handlers: world.handlers().map((handler) => ({ name: handler.name, line: lineOf(handler, world) })),
    animals: world.roster().map((animal) => animalRow(animal, world)),
  };
}
