import { exact } from "../basics/exact.ts";
import { capitalised, count } from "../basics/words.ts";
import { ageOf } from "../campaign/calendar/ages.ts";
import { SHARED } from "../campaign/contract/shared-actions.ts";
import { type Block, button, type Card, type Chip, type Stat } from "../campaign/contract/sheet.ts";
import { actionNamed, isModuleAction, queuedText } from "../campaign/play/calls.ts";
import { dailyNeeds, quantityText, suppliesOf } from "../campaign/play/needs.ts";
import type { WorldView } from "../campaign/play/world-view.ts";
import type { Animal, Handler } from "../campaign/state/records.ts";
import { animalRow } from "../campaign/views/overview.ts";
import { figureStat, isTendedBy, rollsOf } from "../campaign/views/top.ts";
import { conditionButtons } from "./conditions.ts";
import { healthBlocks } from "./health.ts";
import { isPaused } from "./projects/actions.ts";
import { hoursInDay, hoursOf } from "./projects/schedule.ts";
import { hasWork } from "./projects/work.ts";

// The cards that a sheet has in every game.

const FIRST = -100;
const LAST = 100;

function upkeepStats(animal: Animal, world: WorldView): Stat[] {
  const supplies = suppliesOf(world);
  const needs = dailyNeeds(animal, world, supplies);
  if (needs.length === 0) return [];
  const parts = needs.map(({ what, supply, quantity, cost }) => {
    const goods = supplies.find(({ name }) => name === supply);
    return `${goods && quantity ? `${quantityText(quantity, goods)} of ${supply}` : what} ${cost === "0" ? "" : `for ${world.money(cost)}`}`.trim();
  });
  const total = needs.reduce((sum, { cost }) => sum.add(cost), exact(0));
  return [{ label: "Upkeep a day", value: world.money(total), note: parts.join(", ") }];
}

function keepingStats(animal: Animal, world: WorldView): Stat[] {
  const { ruleset } = world;
  const age = ageOf(animal, world);
  const queue = animal.queue
    .filter(({ action }) => !world.player || isModuleAction(ruleset, action))
    .map(({ action, input }) => queuedText(actionNamed(ruleset.actions, action)[1], input, world));
  return [
    { label: "Place", value: animal.away ?? world.placeOf(animal).name },
    ...(age === undefined ? [] : [{ label: "Age", value: count(age, "year") }]),
    ...(world.ifKnown(animal, upkeepStats) ?? []),
    ...(animal.payer ? [{ label: "Upkeep paid by", value: world.handler(animal.payer).name }] : []),
    ...animal.projects.filter(isPaused).map(
      ({ title, pausedAt = 0 }): Stat => ({
        label: title,
        value: `Paused since ${world.date(pausedAt)}`,
        tone: "warn",
      }),
    ),
    ...(queue.length > 0 ? [{ label: "Next", value: queue.join(", ") }] : []),
  ];
}

function keepingCard(animal: Animal, world: WorldView): Card {
  const { name, gone } = animal;
  const items = gone ? [{ label: capitalised(gone.how), value: world.date(gone.at) }] : keepingStats(animal, world);
  const buttons = [
    button("Move", SHARED.move, { animal: name }, { form: true }),
    button("Who pays", SHARED.setPayer, { animal: name }, { form: true }),
    button("Pause", SHARED.pause, { animal: name }),
    button("Resume", SHARED.resume, { animal: name }),
    button("Abandon", SHARED.abandon, { animal: name }, { form: true }),
  ].filter(
    ({ command }) => command.type === "do" && world.ruleset.actions[command.action]?.offered?.(animal, world) !== false,
  );
  const blocks: Block[] = [
    { type: "stats", items },
    { type: "buttons", items: buttons, public: false },
  ];
  return { title: "Keeping", order: LAST, public: true, blocks };
}

function notesCard({ note, gmNote }: Animal | Handler): Card {
  const blocks: Block[] = [];
  if (note) blocks.push({ type: "text", text: note });
  if (gmNote) blocks.push({ type: "text", text: gmNote, public: false });
  return { title: "Notes", order: LAST, public: true, blocks };
}

function secretsCard(animal: Animal, world: WorldView): Card {
  const asPlayer = world.asAnyPlayer();
  const secrets = [
    { secret: "existence", label: "That it exists", known: !animal.hidden },
    ...Object.entries(world.ruleset.secrets).flatMap(([secret, { label, open }]) =>
      open?.(world) ? [] : { secret, label, known: asPlayer.sees(animal, secret) },
    ),
  ];
  const items = secrets.map(({ secret, label, known }) => ({
    cells: [label, known ? "Known" : "Secret"],
    button: button(known ? "Conceal" : "Reveal", known ? SHARED.conceal : SHARED.reveal, {
      animal: animal.name,
      secret,
    }),
  }));
  const blocks: Block[] = [{ type: "table", columns: ["Of this animal", "To players"], items }];
  return { title: "What the players know", order: LAST, blocks };
}

function rollsCard(animal: Animal, world: WorldView): Card {
  return { title: "Rolls", order: -30, public: true, blocks: [{ type: "rolls", items: rollsOf(animal, world) }] };
}

function healthCard(who: Animal | Handler, world: WorldView): Card {
  const tended = isTendedBy(who, world);
  const conditions = conditionButtons(who, world).map(
    ({ label, command }): Chip => ({
      label,
      tone: "warn",
      button: tended ? { label: `Remove ${label}`, command } : undefined,
    }),
  );
  const blocks: Block[] = [
    ...healthBlocks(who, world),
    { type: "stats", items: [...figureStat(who, "defence", world), ...figureStat(who, "speed", world)] },
    { type: "chips", items: conditions },
  ];
  return { title: "Health", top: true, order: FIRST, public: true, blocks };
}

/** Where they are, and how their hours are spent. */
function dayCard(handler: Handler, world: WorldView): Card {
  const items = world.animalsBy(hasWork).flatMap(({ name, projects }) =>
    projects.flatMap((project) => {
      const hours = hoursOf(project, world);
      if (project.handler !== handler.id || hours === 0) return [];
      const standing = project.pausedAt === undefined ? count(hours, "hour") : isPaused(project) ? "paused" : "waiting";
      return { cells: [name, project.title, standing] };
    }),
  );
  const blocks: Block[] = [
    { type: "stats", items: [{ label: "Place", value: world.placeOf(handler).name }] },
    { type: "table", columns: ["Animal", "Work", `Of ${count(hoursInDay(world), "hour")} a day`], items },
    { type: "buttons", items: [button("Move", SHARED.move, { handler: handler.name }, { form: true })], public: false },
  ];
  return { title: "Their day", order: LAST, public: true, blocks };
}

const ownerOf = ({ owner }: Animal): string | undefined => owner;

function animalsCard({ id }: Handler, world: WorldView): Card {
  const items = world.animalsBy(ownerOf, id).map((animal) => {
    const { name, kind, badge, tone } = animalRow(animal, world);
    return { name, kind, badge, tone };
  });
  return { title: "Animals", order: LAST, public: true, blocks: [{ type: "group", items }] };
}

export function animalCards(animal: Animal, world: WorldView): Card[] {
  return [
    rollsCard(animal, world),
    healthCard(animal, world),
    keepingCard(animal, world),
    notesCard(animal),
    secretsCard(animal, world),
  ];
}

export function handlerCards(handler: Handler, world: WorldView): Card[] {
  return [healthCard(handler, world), animalsCard(handler, world), dayCard(handler, world), notesCard(handler)];
}
