import { matching } from "../../basics/search.ts";
import type { Button, Stat } from "../contract/sheet.ts";
import type { WorldView } from "../play/world-view.ts";
import type { Animal } from "../state/records.ts";
import { shownCards } from "./cards.ts";
import { type AnimalRow, animalRow } from "./overview.ts";
import { figureStat, isTendedBy, rollsOf } from "./top.ts";

const ROWS_AT_FIRST = 24;

export interface TableRow extends AnimalRow {
  defence?: Pick<Stat, "label" | "value">;
  /** Its likeliest. */
  roll?: Button;
  /** The viewer can mark its damage and conditions. */
  tended: boolean;
}

export interface RowFilter {
  /** Words that its name, kind or owner must hold. */
  find?: string;
  most?: number;
}

export interface TableRows {
  rows: TableRow[];
  /** How many more match. */
  moreRows: number;
}

/** Odds are worked out for this one button alone, since a Table may have hundreds of rows. */
function likeliestRoll(animal: Animal, world: WorldView): Button | undefined {
  for (const { name, short = name, items, public: audience = true } of rollsOf(animal, world)) {
    const likeliest = items.find(({ primary }) => primary) ?? items[0];
    if (!likeliest) continue;
    const blocks = [{ type: "buttons" as const, items: [{ ...likeliest, label: short }] }];
    const [block] = shownCards([{ title: name, public: audience, blocks }], world, animal)[0]?.blocks ?? [];
    if (block?.type === "buttons") return block.items[0];
  }
  return undefined;
}

function tableRow(animal: Animal, world: WorldView): TableRow {
  const [defence] = figureStat(animal, "defence", world);
  return {
    ...animalRow(animal, world),
    defence: defence && { label: defence.label, value: defence.value },
    roll: likeliestRoll(animal, world),
    tended: isTendedBy(animal, world),
  };
}

/** Those in the scene, or else those with the party. A player's own come first, and nothing in a fight changes the order. */
export function tableRows(here: Animal[], world: WorldView, { find = "", most = ROWS_AT_FIRST }: RowFilter): TableRows {
  const found = matching(here, find, (animal) => `${animal.name} ${animal.kind} ${world.ownerOf(animal)?.name ?? ""}`);
  const isOwn = ({ owner }: Animal): number => Number(owner !== undefined && owner === world.player);
  const shown = found.toSorted((a, b) => isOwn(b) - isOwn(a)).slice(0, most);
  return { rows: shown.map((animal) => tableRow(animal, world)), moreRows: found.length - shown.length };
}
