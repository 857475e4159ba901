import type { GearFacts } from "../contract/gear.ts";
import { type Block, type Card, PROJECT_ORDER } from "../contract/sheet.ts";
import type { WorldView } from "../play/world-view.ts";
import { type Animal, type Handler, isAnimal } from "../state/records.ts";
import { type CardView, shownCards } from "./cards.ts";
import { type AnimalRow, animalRow, type DecisionView, decisionsOf, lineOf, vitalsOf } from "./overview.ts";
import { isTendedBy } from "./top.ts";

export interface SheetView extends Partial<GearFacts>, Partial<AnimalRow> {
  type: "animal" | "handler";
  name: string;
  line: string;
  looks?: string;
  /** An animal that is not yet a companion, under rules that can make it one: its first card leads, before its health. */
  untamed?: boolean;
  /** The viewer can mark their damage and conditions. */
  tended: boolean;
  decisions: DecisionView[];
  cards: CardView[];
}

/** Nothing more can be done for an animal that has left, or learned by it. */
function withoutProspects(block: Block): Block[] {
  if (block.type === "buttons" || block.type === "forecast") return [];
  if (block.type !== "tree") return [block];
  return [
    { ...block, items: block.items.flatMap((node) => (node.state === "known" ? { ...node, button: undefined } : [])) },
  ];
}

/** A card that only led up to something to do, such as a taming, goes with it. */
function asItLeft(card: Card): Card {
  const isProspect =
    (card.order ?? 0) <= 0 && !card.top && card.blocks.some(({ type }) => type === "buttons" || type === "forecast");
  return { ...card, blocks: isProspect ? [] : card.blocks.flatMap(withoutProspects) };
}

/** What is put early, other than a project, is for a fight, and can wait until a wild animal's taming has been shown. */
function asUntamed(card: Card): Card {
  const { top, order = 0 } = card;
  return !top && order < 0 && order !== PROJECT_ORDER ? { ...card, order: 1 + order / 100 } : card;
}

const leads = ({ top, order = 0, blocks }: Card): boolean => !top && order <= 0 && blocks.length > 0;

export function sheetOf(subject: Animal | Handler, world: WorldView): SheetView {
  const { modules } = world.ruleset;
  const decisions = decisionsOf(world, subject.id);
  const tended = isTendedBy(subject, world);
  if (!isAnimal(subject)) {
    const cards = shownCards(
      modules.flatMap(({ handler }) => handler?.sheet?.(subject, world) ?? []),
      world,
      subject,
    );
    return {
      type: "handler",
      name: subject.name,
      line: lineOf(subject, world),
      ...vitalsOf(subject, world),
      tended,
      ...Object.assign({}, ...modules.map(({ handler }) => handler?.facts?.(subject, world))),
      decisions,
      cards,
    };
  }
  const cards = modules.flatMap(({ animal }) => animal?.sheet?.(subject, world) ?? []);
  const untamed = !subject.gone && !world.figure(subject, "companion") && cards.map(asUntamed).some(leads);
  return {
    type: "animal",
    ...animalRow(subject, world),
    looks: subject.looks,
    untamed: untamed || undefined,
    tended,
    ...Object.assign({}, ...modules.map(({ animal }) => animal?.facts?.(subject, world))),
    decisions,
    cards: shownCards(subject.gone ? cards.map(asItLeft) : untamed ? cards.map(asUntamed) : cards, world, subject),
  };
}
