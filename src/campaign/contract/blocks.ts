import type { Block, Button, Card, Stat, Tone, Track, TreeNode } from "./sheet.ts";

/** Written as `[hurt && button(…), …]`: what is false is left out. */
type Some<Item> = readonly (Item | false | undefined | null | "" | 0)[];

/** What else a block of this type can have. */
type More<Type extends Block["type"]> = Omit<Partial<Extract<Block, { type: Type }>>, "type" | "text" | "items">;

const given = <Item>(items: Some<Item>): Item[] => items.filter(Boolean) as Item[];

/** The usual parts of a card. One with no items is not shown. */
export const block = {
  text: (text: string, more?: More<"text">): Block => ({ type: "text", text, ...more }),
  paragraphs: (texts: Some<string>, more?: More<"text">): Block[] => given(texts).map((text) => block.text(text, more)),
  stats: (items: Some<Stat>, more?: More<"stats">): Block => ({ type: "stats", items: given(items), ...more }),
  tracks: (items: Some<Track>, more?: More<"tracks">): Block => ({ type: "tracks", items: given(items), ...more }),
  tree: (items: TreeNode[]): Block => ({ type: "tree", items }),
  buttons: (items: Some<Button>, more?: More<"buttons">): Block => ({ type: "buttons", items: given(items), ...more }),
  gmButtons: (items: Some<Button>): Block => block.buttons(items, { public: false }),

  chips(labels: Some<string>, { caption, tone }: { caption?: string; tone?: Tone } = {}): Block {
    return { type: "chips", caption, items: given(labels).map((label) => ({ label, tone })) };
  },
};

/** A card of the rules, in which each text is a paragraph. */
export function referenceCard(title: string, parts: Some<string | Block>, more?: Partial<Card>): Card {
  const blocks = given(parts).map((part) => (typeof part === "string" ? block.text(part) : part));
  return { title, ...more, blocks };
}
