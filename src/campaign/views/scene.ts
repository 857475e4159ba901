import { InputError } from "../../basics/errors.ts";
import { didYouMean } from "../../basics/words.ts";
import { SHARED } from "../contract/shared-actions.ts";
import { type Button, button } from "../contract/sheet.ts";
import { isWithParty } from "../play/whereabouts.ts";
import type { WorldView } from "../play/world-view.ts";
import { type CardView, shownCards } from "./cards.ts";
import { type AnimalRow, animalRow, type DecisionView, decisionsOf } from "./overview.ts";
import { type RowFilter, type TableRows, tableRows } from "./table-rows.ts";

export interface SceneView extends TableRows {
  unit: string;
  /** Absent between scenes. */
  round?: number;
  present: AnimalRow[];
  /** Start, next round, end. */
  controls: Button[];
  /** What is due to be rolled or chosen now. */
  decisions: DecisionView[];
  cards: CardView[];
}

export function sceneView(world: WorldView, filter: RowFilter = {}): SceneView {
  const { scene, ruleset } = world;
  const { unit, startLabel } = ruleset.timing;
  const controls = scene
    ? [
        button(`Next ${unit}`, SHARED.nextRound, {}, { primary: true }),
        button("Bring an animal in", SHARED.joinScene, {}, { form: true }),
        button("End the scene", SHARED.endScene, {}),
      ]
    : [
        button(startLabel, SHARED.startScene, {}, { primary: true }),
        button("Choose who is there", SHARED.startScene, {}, { form: true }),
      ];
  const here = scene ? world.present() : world.animals((animal) => isWithParty(animal, world));
  return {
    unit,
    round: scene?.round,
    present: world.present().map((animal) => animalRow(animal, world)),
    ...tableRows(here, world, filter),
    controls: world.player ? [] : controls,
    decisions: decisionsOf(world),
    cards: shownCards(
      ruleset.modules.flatMap((module) => module.scene?.cards?.(world) ?? []),
      world,
    ),
  };
}

/** One of the ruleset's own screens. */
export function pageView(world: WorldView, id: string): { label: string; cards: CardView[] } {
  const { pages } = world.ruleset;
  const page = Object.hasOwn(pages, id) ? pages[id] : undefined;
  if (!page) throw new InputError(`There is no page called "${id}".${didYouMean(id, Object.keys(pages))}`);
  return { label: page.label, cards: shownCards(page.cards(world), world) };
}
