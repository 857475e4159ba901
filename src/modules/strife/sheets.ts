import { type Block, block, button, type Card, capitalised, SHARED, type Stat, signed, type World } from "../../kit.ts";
import { declaringCard, groupCard } from "./control/cards.ts";
import { allGroups, groupOf, groupsOf, isPresent } from "./control/groups.ts";
import { callControl } from "./control/rolling.ts";
import { surroundings } from "./control/triggers.ts";
import { USUAL_SETS } from "./fields.ts";
import { addAdvantage, endAdvantage, scopeOf } from "./handlers.ts";
import { figuresText, isWild, knows } from "./rules/animals.ts";
import { METHODS, methodNames, STAT_OF, statName } from "./rules/methods.ts";
import { methodsAllowed } from "./rules/trainers.ts";
import { type Animal, bonds, type Handler, type Strife } from "./state.ts";
import { train } from "./training/actions.ts";
import { breakingCard, lessonCard, nextStepCard } from "./training/cards.ts";
import { lessonsOf } from "./training/projects.ts";

/** Each has forecasts to work out; the rest are a tap away on their sheets. */
const MOST_ANIMALS_AT_THE_TABLE = 4;

function figuresCard(animal: Animal, world: World<Strife>): Card {
  const { name, strife } = animal;
  const tamed = strife.tamed?.by ? `Tamed by ${world.handler(strife.tamed.by).name}` : strife.tamed && "Tamed";
  const stock = strife.stock === "domestic" ? "Domestic" : (tamed ?? "Wild");
  const items: Stat[] = [
    { label: "Threat", value: strife.threat },
    { label: "Resolve", value: strife.resolve, public: ["resolve"] },
    { label: "Answers to", value: methodNames(strife.methods), public: ["methods"] },
    { label: "Intellect", value: strife.intellect, public: ["nature"] },
    { label: "Temper", value: strife.temper === "flee" ? "Flees" : "Attacks", public: ["nature"] },
    { label: "Stock", value: stock, note: strife.penned ? "In a pen" : undefined },
  ];
  if (strife.broken || strife.willing)
    items.push({ label: "Under a rider", value: strife.broken ? "Broken" : "Willing" });
  if (strife.unnatural)
    items.push({ label: "Surroundings", value: "Unnatural", note: "A roll each day", tone: "warn" });
  for (const [id, { consent }] of bonds.all(animal))
    items.push({ label: `Training by ${world.handler(id).name}`, value: consent ? "Agreed" : "Refused" });
  const are = strife.unnatural ? "natural" : "unnatural";
  const change = button(`Now in ${are} surroundings`, surroundings, { animal: name, are }, { public: false });
  const blocks = [block.stats(items), block.buttons([strife.control && change])];
  return { title: "Threat and nature", public: true, blocks };
}

/** For an animal of other rules, which has yet to be given what these need. */
function lackingCard(animal: Animal): Card {
  const { name, strife } = animal;
  const { lacking = [] } = strife;
  const suggested = { animal: name, ...Object.fromEntries(lacking.map((key) => [key, strife[key]])) };
  const items = [
    button("Use these", SHARED.set, suggested, { primary: true }),
    button("Give my own", SHARED.set, suggested, { form: true }),
  ];
  const blocks = [
    block.text(`Taming, training and control need more figures. We suggest ${figuresText(animal, lacking)}.`),
    block.buttons(items),
  ];
  return { title: `Before anyone works with ${name}`, blocks };
}

function setsCard(animal: Animal, world: World<Strife>): Card {
  const { name, strife, projects } = animal;
  const learning = lessonsOf(animal, world).flatMap(({ data: { set } }) => (set && !knows(animal, set) ? set : []));
  const nodes = [
    ...strife.sets.map((label) => ({ label, state: "known" as const })),
    ...learning.map((label) => ({ label, state: "learning" as const })),
  ];
  const next = { animal: name, method: strife.control?.method, set: USUAL_SETS.find((set) => !knows(animal, set)) };
  const blocks = [
    block.tree(nodes),
    block.buttons([projects.length === 0 && button("Train a command set", train, next, { form: true })]),
  ];
  return { title: "Command sets", subtitle: "Each takes a course of its own", public: true, blocks };
}

/** What is under way for an animal, or what comes next on its road to being controlled. */
function progressCards(animal: Animal, world: World<Strife>): Card[] {
  const { strife, gone } = animal;
  const lessons = lessonsOf(animal, world);
  if (gone || lessons.length > 0) return lessons.map((lesson) => lessonCard(lesson, world));
  if (strife.lacking) return [lackingCard(animal)];
  if (strife.control) return [];
  return [strife.sets.length === 0 ? nextStepCard(animal, world) : declaringCard(animal, world)];
}

export function animalSheet(animal: Animal, world: World<Strife>): Card[] {
  const { strife, projects, gone } = animal;
  const group = groupOf(animal, world);
  const cards = [...progressCards(animal, world), ...(group ? [groupCard(group, world)] : [])];
  if (strife.lacking) return cards;
  cards.push(figuresCard(animal, world));
  if (!isWild(animal) || strife.sets.length > 0) cards.push(setsCard(animal, world));
  if (!isWild(animal) && projects.length === 0 && !gone) cards.push(breakingCard(animal, world));
  return cards;
}

export function handlerSheet(handler: Handler, world: World<Strife>): Card[] {
  const { name, strife } = handler;
  const allowed = methodsAllowed(strife.rank, world);
  const stats: Stat[] = [
    ...METHODS.map((method) => ({
      label: statName(method),
      value: strife[STAT_OF[method]],
      note: capitalised(method),
    })),
    {
      label: "Animal Trainer",
      value: strife.rank > 0 ? `Rank ${strife.rank}` : "None",
      note: allowed > 1 ? `Controls by up to ${allowed} methods` : "Controls by one method at a time",
    },
  ];
  const rows = strife.advantages.map((advantage) => ({
    cells: [advantage.label, signed(advantage.value), capitalised(scopeOf(advantage))],
    button: button("End", endAdvantage, { handler: name, label: advantage.label }, { public: false }),
  }));
  const advantages: Block[] = [
    { type: "table", columns: ["Source", "Adds", "On"], items: rows },
    block.gmButtons([button("Add one", addAdvantage, { handler: name }, { form: true })]),
  ];
  return [
    ...groupsOf(handler, world).map((group) => groupCard(group, world)),
    { title: "Stats", public: true, blocks: [block.stats(stats)] },
    { title: "Advantage and Disadvantage", public: true, blocks: advantages },
  ];
}

function gmCard(anyGroup: boolean, { scene }: World<Strife>): Card {
  const text =
    scene && !anyGroup
      ? "No animal here is under control. One must be tamed, then trained, on its own sheet."
      : "Control is rolled when combat starts, in the round after a hurt, each day in unnatural surroundings, and whenever you call for it.";
  const forGroups = [
    button("Ask a player to roll", callControl, {}, { form: true }),
    button("Advantage or Disadvantage", addAdvantage, {}, { form: true }),
    button("Unnatural surroundings", surroundings, {}, { form: true }),
  ];
  const items = [button("Add an animal", SHARED.addAnimal, {}, { form: true }), ...(anyGroup ? forGroups : [])];
  return { title: "For the GM", blocks: [block.text(text), block.buttons(items)] };
}

export function tableCards(world: World<Strife>): Card[] {
  const { scene } = world;
  const isNear = scene ? isPresent(world) : (animal: Animal): boolean => world.placeOf(animal).routine === "party";
  const groups = allGroups(world, scene && isNear);
  // A combat holds up every taming and course, so all that is left to do in one is to take control.
  const isReady = (animal: Animal): boolean => animal.strife.sets.length > 0 && lessonsOf(animal, world).length === 0;
  const others = world.animals(
    (one) => isNear(one) && !one.strife.control && !one.strife.lacking && (!scene || isReady(one)),
  );
  // The newest first: that is the one just met. Its forecast shrinks to its figure.
  const newest = others.slice(-MOST_ANIMALS_AT_THE_TABLE).toReversed();
  const brief = newest.flatMap((animal) =>
    progressCards(animal, world).map((card): Card => {
      const blocks = card.blocks.map((one) => (one.type === "forecast" ? { ...one, bars: undefined } : one));
      return { ...card, about: [animal], order: undefined, blocks };
    }),
  );
  return [...groups.map((group) => groupCard(group, world)), ...brief, gmCard(groups.length > 0, world)];
}
