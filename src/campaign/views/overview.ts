import { approximately, type Fraction } from "../../basics/exact.ts";
import { capitalised } from "../../basics/words.ts";
import { quantityText } from "../actions/purse.ts";
import { places } from "../contract/places.ts";
import { type Button, button, type Tone } from "../contract/sheet.ts";
import { withNames } from "../play/lookup.ts";
import { addDraw, dailyNeeds, daysCovered, suppliesOf } from "../play/needs.ts";
import type { WorldView } from "../play/world-view.ts";
import { idsIn } from "../state/phrase.ts";
import { type Animal, type Decision, PARTY } from "../state/records.ts";

export interface DecisionView {
  about?: string;
  date: string;
  question: string;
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
  coin: string;
  /** The handler whose player is looking. */
  viewer?: string;
  day: number;
  seconds: number;
  date: string;
  purse: number;
  purseText: string;
  stores: StoreView[];
  decisions: DecisionView[];
  scene?: { unit: string; round: number };
  /** The ruleset's own screens. */
  pages: { id: string; label: string }[];
}

export interface AnimalRow {
  name: string;
  kind: string;
  status: string;
  badge: string;
  tone: Tone;
  line: string;
  owner?: string;
  /** Absent while it is with the party. */
  place?: string;
  conditions: string[];
  hidden?: boolean;
  gone?: boolean;
}

export interface Roster {
  handlers: { name: string; line: string }[];
  animals: AnimalRow[];
}

function decisionView({ at, about, topic, question, choices }: Decision, world: WorldView): DecisionView {
  const subject = about ? world.subject(about) : undefined;
  const named = subject ? { ["kind" in subject ? "animal" : "handler"]: subject.name } : {};
  const buttons = choices.map(({ label, action, input = {}, form, rolls }, index) =>
    action
      ? button(label, action, withNames(input, world), { form, rolls, primary: index === 0 })
      : button(label, "dismiss", { topic, ...named }, { primary: index === 0 }),
  );
  return { about: subject?.name, date: world.date(at), question: world.words(question), choices: buttons };
}

export function decisionsOf(world: WorldView, about?: string): DecisionView[] {
  return world.draft.all("decisions").flatMap(([, decision]) => {
    const ids = [...(decision.about ? [decision.about] : []), ...idsIn(decision.question)];
    const seen = world.admits(
      decision.public,
      ids.map((id) => world.subject(id)),
    );
    return seen && (!about || ids.includes(about)) ? decisionView(decision, world) : [];
  });
}

export function storesOf(world: WorldView): StoreView[] {
  const stores = world.draft.all("stores");
  if (stores.length === 0) return [];
  const supplies = suppliesOf(world);
  const draw = new Map<string, Fraction>();
  for (const animal of world.roster()) addDraw(draw, dailyNeeds(animal, world, supplies));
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
    name: world.draft.single("name"),
    ruleset: ruleset.id,
    coin: ruleset.coin,
    viewer: player && world.handler(player).name,
    day: world.today,
    seconds: world.now,
    date: world.date(world.now),
    purse: approximately(world.purse),
    purseText: world.money(world.purse),
    stores: storesOf(world),
    decisions: decisionsOf(world),
    scene: scene && { unit: ruleset.scene.unit, round: scene.round },
    pages: Object.entries(ruleset.pages ?? {}).map(([id, { label }]) => ({ id, label })),
  };
}

export function animalRow(animal: Animal, world: WorldView): AnimalRow {
  const { name, kind, owner, place, conditions, hidden, gone } = animal;
  const standing = world.ruleset.animal.standing(animal, world);
  return {
    name,
    kind,
    ...standing,
    ...(gone && { status: gone.how, badge: capitalised(gone.how), tone: "plain", gone: true }),
    owner: owner === PARTY ? PARTY : owner && world.subject(owner)?.name,
    place: place && world.entry(places, place)?.name,
    conditions,
    hidden,
  };
}

export function roster(world: WorldView): Roster {
  return {
    handlers: world
      .handlers()
      .map((handler) => ({ name: handler.name, line: world.ruleset.handler.line(handler, world) })),
    animals: world.roster().map((animal) => animalRow(animal, world)),
  };
}
