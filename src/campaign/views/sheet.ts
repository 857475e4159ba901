import { exact } from "../../basics/exact.ts";
import { actionsOf } from "../actions/all.ts";
import { quantityText } from "../actions/purse.ts";
import { type Block, button, type Card, type Stat } from "../contract/sheet.ts";
import { actionNamed, queuedText } from "../play/calls.ts";
import { isAnimal } from "../play/dues.ts";
import { dailyNeeds, suppliesOf } from "../play/needs.ts";
import type { WorldView } from "../play/world-view.ts";
import type { Animal, Handler } from "../state/records.ts";
import { type CardView, shownCards } from "./cards.ts";
import { type AnimalRow, animalRow, type DecisionView, decisionsOf } from "./overview.ts";

export interface SheetView extends Partial<AnimalRow> {
  type: "animal" | "handler";
  name: string;
  line: string;
  decisions: DecisionView[];
  cards: CardView[];
}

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

function keepingCard(animal: Animal, world: WorldView): Card {
  const { name, gone, projects } = animal;
  const queue = animal.queue.filter(({ action }) => !world.player || action in world.ruleset.actions);
  const actions = actionsOf(world.ruleset);
  const items: Stat[] = gone
    ? [{ label: `Left (${gone.how})`, value: world.date(gone.at) }]
    : [
        { label: "Place", value: world.placeOf(animal).name },
        ...upkeepStats(animal, world),
        ...projects.flatMap(({ title, pausedAt }): Stat[] =>
          pausedAt === undefined ? [] : [{ label: title, value: `Paused since ${world.date(pausedAt)}`, tone: "warn" }],
        ),
        ...(queue.length
          ? [
              {
                label: "Queued",
                value: queue
                  .map(({ action, input }) => queuedText(actionNamed(actions, action)[1], input, world))
                  .join(", "),
              },
            ]
          : []),
      ];
  const buttons = Object.entries({ move: "Move", pause: "Pause", resume: "Resume", abandon: "Abandon" })
    .filter(([action]) => !gone && actions[action]?.offered?.(animal, world) !== false)
    .map(([action, label]) =>
      button(label, action, { animal: name }, { form: action === "move" || action === "abandon" }),
    );
  return {
    title: "Keeping",
    public: true,
    blocks: [
      { type: "stats", items },
      { type: "buttons", items: buttons, public: false },
    ],
  };
}

function notesCard({ note, gmNote }: Animal | Handler): Card {
  const blocks: Block[] = [];
  if (note) blocks.push({ type: "text", text: note });
  if (gmNote) blocks.push({ type: "text", text: gmNote, public: false });
  return { title: "Notes", public: true, blocks };
}

function secretsCard(animal: Animal, world: WorldView): Card {
  const asPlayer = world.asAnyPlayer();
  const secrets: [key: string, label: string, known: boolean][] = [
    ["existence", "That it exists", !animal.hidden],
    ...Object.entries(world.ruleset.secrets).map(([key, { label }]): [string, string, boolean] => [
      key,
      label,
      asPlayer.sees(animal, key),
    ]),
  ];
  const items = secrets.map(([secret, label, known]) => ({
    cells: [label, known ? "Known" : "Secret"],
    button: button(known ? "Conceal" : "Reveal", known ? "conceal" : "reveal", { animal: animal.name, secret }),
  }));
  return {
    title: "What the players know",
    blocks: [{ type: "table", columns: ["Of this animal", "To players"], items }],
  };
}

export function sheetOf(subject: Animal | Handler, world: WorldView): SheetView {
  const { ruleset } = world;
  const decisions = decisionsOf(world, subject.id);
  if (!isAnimal(subject)) {
    const cards = shownCards([...ruleset.handler.sheet(subject, world), notesCard(subject)], world, subject);
    const { name, conditions } = subject;
    return { type: "handler", name, line: ruleset.handler.line(subject, world), conditions, decisions, cards };
  }
  const own = ruleset.animal.sheet(subject, world);
  // Nothing more can be done for an animal that has left.
  const cards = subject.gone
    ? own.map((card) => ({
        ...card,
        blocks: card.blocks.filter(({ type }) => type !== "buttons" && type !== "forecast"),
      }))
    : own;
  const shared = [keepingCard(subject, world), notesCard(subject), secretsCard(subject, world)];
  return {
    type: "animal",
    ...animalRow(subject, world),
    decisions,
    cards: shownCards([...cards, ...shared], world, subject),
  };
}
