// In a stat block, a paragraph with no name is either more of the feature above it, or lore that is no part of the block.

export const SENTENCE_END = /[.!?][)"”]?$/;

const RULES =
  /:|\bDC \d|\dd\d|\d ?ft\b|\b(?:within|up to) \d|\b(?:target|saving throws?|saves?|bonus|penalty|rounds?|attack rolls?|damage|hit points?|(?:its|their|each|next|same) turns?|(?:re)?actions?|(?:dis)?advantage|spells?|grappled|restrained|prone|condition|checks?|speed|statistics|(?:short|long) rest|can['’]t)\b/i;
const GOES_ON = /^(?:If|While|Until|Unless|Otherwise|Once|On an?|In addition|At the (?:start|end)|It|Its)\b/;
const FEWEST_WORDS = 5;
const MOST_LINES = 8;

/** From this line to the first that ends a sentence. */
export function passageAt(lines: readonly string[], index: number): string {
  const texts = lines.slice(index, index + MOST_LINES);
  const end = texts.findIndex((text) => SENTENCE_END.test(text));
  return texts.slice(0, end < 0 ? undefined : end + 1).join(" ");
}

/** Where lines are wrapped, only a short one can be the last of its paragraph. */
export function canEndParagraph(line: string, widestWrapped: number): boolean {
  return widestWrapped === 0 || line.length < widestWrapped * 0.75;
}

export function isLore(passage: string): boolean {
  const isSentence = /^["“]?\p{Lu}/u.test(passage) && passage.split(" ").length >= FEWEST_WORDS;
  return isSentence && !RULES.test(passage) && !GOES_ON.test(passage);
}

export function isMoreRules(passage: string): boolean {
  return GOES_ON.test(passage) && RULES.test(passage);
}

/** For the preview. */
export function loreLeftOut(text: string): string {
  return `The text from "${text.slice(0, 40)}…" on is taken for lore, and left out.`;
}
