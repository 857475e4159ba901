import { capitalised, signed } from "../../basics/words.ts";
import { type Block, button, type Card, type Stat } from "../../campaign/contract/sheet.ts";
import type { World } from "../../campaign/contract/world.ts";
import { controllerOf } from "./animals.ts";
import { groupsPresent } from "./control.ts";
import { declaringCard, groupCard } from "./group-cards.ts";
import { allGroups, type Group, groupsOf } from "./groups.ts";
import { scopeOf } from "./handlers.ts";
import { METHODS, methodNames, STAT_OF, statName } from "./methods.ts";
import { isWild } from "./obstacles.ts";
import { methodsAllowed } from "./ranks.ts";
import { type Beast, type Keeper, methodsAudience, NATURE, type Strife } from "./shape.ts";
import { breakingCards, nextStepCards, projectCards } from "./work-cards.ts";

/** Each has forecasts to work out; the rest are a tap away on their sheets. */
const MOST_ANIMALS_AT_THE_TABLE = 4;

function figuresCard({ name, data }: Beast, world: World<Strife>): Card {
  const tamer = data.tamed?.by && world.handler(data.tamed.by).name;
  const stock = data.stock === "domestic" ? "Domestic" : data.tamed ? `Tamed${tamer ? ` by ${tamer}` : ""}` : "Wild";
  const items: (Stat | false | undefined)[] = [
    { label: "Threat", value: data.threat },
    { label: "Resolve", value: data.resolve, public: ["resolve"] },
    { label: "Answers to", value: methodNames(data.methods), public: methodsAudience(world) },
    { label: "Intellect", value: data.intellect, public: NATURE },
    { label: "Temper", value: data.temper === "flee" ? "Flees" : "Attacks", public: NATURE },
    { label: "Stock", value: stock, note: data.penned ? "In a pen" : undefined },
    (data.broken || data.willing) && { label: "Under a rider", value: data.broken ? "Broken" : "Willing" },
    data.unnatural && { label: "Surroundings", value: "Unnatural", note: "A control roll each day", tone: "warn" },
    ...Object.entries(data.consent).map(([id, agrees]) => ({
      label: `Training by ${world.handler(id).name}`,
      value: agrees ? "Agreed" : "Refused",
    })),
  ];
  const are = data.unnatural ? "natural" : "unnatural";
  return {
    title: "Figures",
    public: true,
    blocks: [
      { type: "stats", items: items.filter((item) => typeof item === "object") },
      {
        type: "buttons",
        public: false,
        items: data.control ? [button(`Now in ${are} surroundings`, "surroundings", { animal: name, are })] : [],
      },
    ],
  };
}

function setsCard({ name, data, projects }: Beast): Card {
  const learning = projects.flatMap((project) => project.data.set ?? []).filter((set) => !data.sets.includes(set));
  const nodes = [
    ...data.sets.map((label) => ({ label, state: "known" as const })),
    ...learning.map((label) => ({ label, state: "learning" as const })),
  ];
  const more = button("Train a command set", "train", { animal: name, method: data.control?.method }, { form: true });
  return {
    title: "Command sets",
    subtitle: "Each takes a course of its own",
    public: true,
    blocks: [
      { type: "tree", items: nodes },
      { type: "buttons", items: projects.length > 0 ? [] : [more] },
    ],
  };
}

function presentIn({ members }: Group, world: World<Strife>): Beast[] {
  const ids = new Set(world.scene?.present);
  return members.filter(({ id }) => ids.has(id));
}

/** What is under way for an animal, or what comes next on its road to being controlled. */
function progressCards(animal: Beast, world: World<Strife>): Card[] {
  const { data, projects, gone } = animal;
  if (gone) return [];
  if (projects.length > 0) return projects.flatMap((project) => projectCards(animal, project, world));
  if (data.control) return [];
  if (data.sets.length === 0) return nextStepCards(animal, world);
  const handlers = world.handlers();
  return [declaringCard(animal, world.ownerOf(animal) ?? (handlers.length === 1 ? handlers[0] : undefined), world)];
}

export function animalSheet(animal: Beast, world: World<Strife>): Card[] {
  const { data, projects, gone } = animal;
  const controller = controllerOf(animal, world);
  const groups = controller ? groupsOf(controller, world).filter(({ method }) => method === data.control?.method) : [];
  return [
    ...progressCards(animal, world),
    ...groups.map((group) => groupCard(group, presentIn(group, world), world)),
    figuresCard(animal, world),
    ...(isWild(animal) && data.sets.length === 0 ? [] : [setsCard(animal)]),
    ...(projects.length > 0 || gone ? [] : breakingCards(animal, world)),
  ];
}

export function handlerSheet(handler: Keeper, world: World<Strife>): Card[] {
  const { name, data } = handler;
  const allowed = methodsAllowed(data.rank, world);
  const stats: Block = {
    type: "stats",
    items: [
      ...METHODS.map((method) => ({
        label: statName(method),
        value: data[STAT_OF[method]],
        note: capitalised(method),
      })),
      {
        label: "Animal Trainer",
        value: data.rank > 0 ? `Rank ${data.rank}` : "None",
        note: allowed > 1 ? `Controls by up to ${allowed} methods` : "Controls by one method at a time",
      },
    ],
  };
  const advantages: Block = {
    type: "table",
    columns: ["Source", "Adds", "On"],
    items: data.advantages.map((advantage) => ({
      cells: [advantage.label, signed(advantage.value), capitalised(scopeOf(advantage))],
      button: button("End", "end-advantage", { handler: name, label: advantage.label }, { public: false }),
    })),
  };
  const add = button("Add one", "advantage", { handler: name }, { form: true, public: false });
  return [
    ...groupsOf(handler, world).map((group) => groupCard(group, presentIn(group, world), world)),
    { title: "Stats", public: true, blocks: [stats] },
    { title: "Advantage and Disadvantage", public: true, blocks: [advantages, { type: "buttons", items: [add] }] },
  ];
}

/** At the table, a forecast shrinks to its figure and stands in the card that it belongs to. */
function asOneCard([card, forecast]: Card[]): Card[] {
  const figures = forecast?.blocks.map((block) => ({ ...block, bars: undefined, public: forecast.public })) ?? [];
  return card ? [{ ...card, blocks: [...figures, ...card.blocks] }] : [];
}

/** A course takes weeks, and so has no place in a combat. */
function awaitsCourse(animal: Beast): boolean {
  const [project] = animal.projects;
  return project ? project.kind === "training" : !isWild(animal) && animal.data.sets.length === 0;
}

export function tableCards(world: World<Strife>): Card[] {
  const groups = world.scene ? groupsPresent(world) : allGroups(world).map((group) => ({ group, present: [] }));
  const nearby = world.scene ? world.present() : world.animals((one) => world.placeOf(one).routine === "party");
  // The newest first: that is the one just met.
  const others = nearby.filter((one) => !one.data.control && !(world.scene && awaitsCourse(one))).toReversed();
  const cards = [
    ...groups.map(({ group, present }) => groupCard(group, present, world)),
    ...others.slice(0, MOST_ANIMALS_AT_THE_TABLE).flatMap((animal) => asOneCard(progressCards(animal, world))),
  ];
  const blocks: Block[] = [
    { type: "buttons", items: [button("Add an animal", "add-animal", {}, { form: true })] },
    {
      type: "text",
      text: "Control is rolled when combat starts, in the round after a hurt, each day in unnatural surroundings, and whenever you call for it.",
    },
  ];
  if (world.scene && groups.length === 0)
    blocks.push({
      type: "text",
      tone: "warn",
      text: "No animal here is under control. One must be tamed, then trained, on its own sheet.",
    });
  if (groups.length > 0)
    blocks.push({
      type: "buttons",
      items: [
        button("Ask a player to roll", "call-control", {}, { form: true }),
        button("Advantage or Disadvantage", "advantage", {}, { form: true }),
        button("Unnatural surroundings", "surroundings", {}, { form: true }),
      ],
    });
  return [...cards, { title: "The GM's hand", blocks }];
}
