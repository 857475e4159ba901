import { matching } from "../../basics/search.ts";
import type { Block } from "../../campaign/contract/sheet.ts";
import type { CardView } from "../../campaign/views/cards.ts";

/** Whether every word sought is somewhere in these texts. */
export type Matcher = (...texts: (string | undefined)[]) => boolean;

export function matcher(sought: string): Matcher {
  return (...texts) => matching([texts.join(" ")], sought, String).length > 0;
}

const UNSHOWN = new Set(["type", "tone", "state", "ruling", "button", "public"]);

function shownText(part: unknown): string {
  if (typeof part !== "object" || part === null) return String(part ?? "");
  return Object.entries(part)
    .flatMap(([key, value]) => (UNSHOWN.has(key) ? [] : shownText(value)))
    .join(" ");
}

/** A card whose heading matches stays whole; any other keeps only its matching rules and rows. */
export function matchingCards(cards: CardView[], matches: Matcher): CardView[] {
  return cards.flatMap((card) => {
    if (matches(card.title, card.subtitle)) return card;
    const blocks = card.blocks.flatMap((block): Block[] => {
      if (!("items" in block)) return matches(card.title, shownText(block)) ? [block] : [];
      const { items: all, ...heading } = block;
      const items = all.filter((item) => matches(card.title, shownText(heading), shownText(item)));
      return items.length > 0 ? [{ ...block, items } as Block] : [];
    });
    return blocks.length > 0 ? { ...card, blocks } : [];
  });
}
