import type { Card } from "../contract/sheet.ts";
import type { WorldView } from "../play/world-view.ts";
import { type Animal, type Handler, isAnimal } from "../state/records.ts";
import { type CardView, shownCards } from "./cards.ts";
import { type AnimalRow, animalRow, type DecisionView, decisionsOf, lineOf, vitalsOf } from "./overview.ts";

export interface SheetView extends Partial<AnimalRow> {
  type: "animal" | "handler";
  name: string;
  line: string;
  decisions: DecisionView[];
  cards: CardView[];
}

/** Nothing more can be done for an animal that has left. */
const withoutProspects = (card: Card): Card => ({
  ...card,
  blocks: card.blocks.filter(({ type }) => type !== "buttons" && type !== "forecast"),
});

export function sheetOf(subject: Animal | Handler, world: WorldView): SheetView {
  const { modules } = world.ruleset;
  const decisions = decisionsOf(world, subject.id);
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
      decisions,
      cards,
    };
  }
  const cards = modules.flatMap(({ animal }) => animal?.sheet?.(subject, world) ?? []);
  return {
    type: "animal",
    ...animalRow(subject, world),
    decisions,
    cards: shownCards(subject.gone ? cards.map(withoutProspects) : cards, world, subject),
  };
}
