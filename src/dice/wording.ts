const WORDS: Record<string, string> = { "2d20kh1": "d20 with advantage", "2d20kl1": "d20 with disadvantage" };

/** Notation as a player would say it: "d20 with advantage", "the lower of 2d4", "1d6/2, rounded up". */
export function diceText(notation: string): string {
  if (Object.hasOwn(WORDS, notation)) return WORDS[notation] as string;
  return notation
    .replace(/^2(d\d+)k([hl])1$/, (_, die, end) => `the ${end === "h" ? "higher" : "lower"} of 2${die}`)
    .replace(/^ceil\(([^()]+)\)(.*)$/, "$1$2, rounded up");
}
