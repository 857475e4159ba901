import { attackNote, Builder, d20, damageIn, type Found, splitOutside } from "./parts.ts";

// "AC 7 [12], HD 2 (9hp), Att 2 × hoof (1d4), THAC0 18 [+1], MV 210' (70'), SV D12 W13 P14 B15 S16 (1), ML 7", and the
// like from Swords & Wizardry and Basic Fantasy. A block may wrap, or have a line for each figure.

const LABELS = {
  ac: "AC|Armou?r Class",
  hd: "HD|Hit Dice",
  hp: "HP|Hit Points",
  attacks: "#ATT?|ATT|ATK|AT|(?:No\\. of )?Attacks?",
  damage: "DAM|DMG|Damage|D(?= \\d)",
  thac0: "THAC[0O]",
  bonus: "AB|BHB|Attack Bonus",
  move: "MV|Move|Movement",
  saves: "SV|SAV|Saves?(?: As)?|Saving Throws?",
  morale: "ML|Morale",
  alignment: "AL|Alignment",
  special: "SP|SA|Special",
  unused: "XP|CL/XP|HDE/XP|NA|TT|(?:No\\.|Number) Appearing|Treasure(?: Type)?",
};
type Key = keyof typeof LABELS;
type Cells = Partial<Record<Key, string>>;

const KEYS = Object.keys(LABELS) as Key[];
// "Attack Bonus" must be tried before "Attack".
const GROUPS = ["bonus" as Key, ...KEYS.filter((key) => key !== "bonus")]
  .map((key) => `(?<${key}>${LABELS[key]})`)
  .join("|");
const LABEL = new RegExp(String.raw`(?:^|(?<=[\s,;:(|]))(?:${GROUPS})(?:: ?| |(?=\d))`, "gi");
const SAVES = { D: "Death", W: "Wands", P: "Paralysis", B: "Breath", S: "Spells" };
const TRAIT = /^(?:[▶►] ?)?([A-Z][^.:;,()]{0,40}): (.+)/;
const MOST_LINES = 16;
const LONGEST_BLOCK = 1_500;

interface Label {
  key: Key;
  from: number;
  to: number;
}

/** Outside brackets, and each once: "special" or "damage" within an attack is no label. */
function labelsIn(text: string): Label[] {
  const labels: Label[] = [];
  let depth = 0;
  let counted = 0;
  for (const { index, groups = {}, 0: mark } of text.matchAll(LABEL)) {
    const key = KEYS.find((one) => groups[one]) as Key;
    for (const bracket of labels.length > 0 ? (text.slice(counted, index).match(/[()]/g) ?? []) : [])
      depth += bracket === "(" ? 1 : -1;
    counted = index;
    const isApart =
      index === 0 || /[,;:(|.\n] ?$/.test(text.slice(Math.max(0, index - 2), index)) || /^[A-Z#]{2}/.test(mark);
    const isNew = key === "unused" || !labels.some((label) => label.key === key);
    const mayOpen = labels.length > 0 || key === "ac" || key === "hd" || key === "hp";
    if (depth <= 0 && isApart && isNew && mayOpen) labels.push({ key, from: index, to: index + mark.length });
  }
  return labels;
}

function cellsOf(text: string, labels: Label[]): Cells {
  const cell = ({ to }: Label, index: number): string =>
    text
      .slice(to, labels[index + 1]?.from)
      .replace(/\s+/g, " ")
      .replace(/^[ :]+|[ ,;|.]+$/g, "");
  return Object.fromEntries(labels.map((label, index) => [label.key, cell(label, index)]));
}

/** As given, or else the average of eight-sided hit dice. */
function hitPointsOf({ hp, hd = "" }: Cells): number | undefined {
  const given = /^\d+/.exec(hp ?? "")?.[0] ?? /(?<![\dd])(\d+) ?hp|hp ?(\d+)/i.exec(hd)?.slice(1).join("");
  if (given) return Number(given);
  const [, count, half, sides = 8, plus = 0] =
    /^(\d+)(\/2)?(?:d(\d+))? ?([-+] ?\d+)?/.exec(hd.replace("½", "1/2")) ?? [];
  if (!count) return undefined;
  return Math.max(1, Math.floor((+count * (+sides + 1)) / (half ? 4 : 2)) + Number(String(plus).replace(" ", "")));
}

/** Against ascending armour: as given, or by THAC0, or else one for each hit die. */
function attackBonusOf({ thac0, bonus, hd = "" }: Cells): number {
  const given = /\[([-+]?\d+)\]/.exec(thac0 ?? "")?.[1] ?? /^[-+]?\d+/.exec(bonus ?? "")?.[0];
  if (given) return Number(given);
  if (thac0 && /^\d/.test(thac0)) return 19 - Number.parseInt(thac0, 10);
  return Math.min(15, /^\d+(?![\d/d]| ?hp)/i.test(hd) ? Number.parseInt(hd, 10) : 0);
}

function readAttacks(cells: Cells, block: Builder): void {
  const listed = splitOutside(cells.damage ?? "", /[/,]| or /g);
  const attacks = splitOutside(cells.attacks?.replace(/[[\]]/g, "") ?? "", /[,/;]| or | and /g);
  const counts = attacks.map((attack) => Number.parseInt(attack, 10) || 1);
  // Damage is listed for each blow, or else once for each kind of attack.
  const isByBlow = listed.length > attacks.length;
  attacks.forEach((attack, index) => {
    const [, name = "", within] = /^(?:\d+ ?(?:[×*]|x\b)? ?)?([^(]*)(?:\((.*)\))?/i.exec(attack) ?? [];
    const before = isByBlow ? counts.slice(0, index).reduce((sum, times) => sum + times, 0) : index;
    const { damage, note } = damageIn(within ?? listed[before] ?? "");
    const roll = d20(attackBonusOf(cells));
    if (!/^(?:none|nil|-|0)$/i.test(attack))
      block.roll(name.trim() || "Attack", { roll, damage, note: attackNote(counts[index] as number, note) });
  });
}

function readSaves(saves: string, block: Builder): void {
  const each = [...saves.matchAll(/\b([DWPBS]) ?(\d{1,2})\b/g)];
  for (const [, letter, target] of each.length > 1 ? each : [])
    block.roll(`${SAVES[letter as keyof typeof SAVES]} save`, { roll: "d20", target });
  const single = /^\d{1,2}\b/.exec(saves)?.[0];
  if (single) block.roll("Save", { roll: "d20", target: single });
  else if (each.length < 2) block.figure("Saves as", saves);
}

function blockOf(cells: Cells, name: string, line: number, traits: readonly string[]): Found {
  const block = new Builder();
  block.figure("AC", cells.ac);
  block.figure("Hit dice", cells.hd?.replace(/ ?\([^()]*hp[^()]*\)/i, ""));
  block.figure("THAC0", cells.thac0);
  block.figure("Move", cells.move);
  block.figure("Morale", cells.morale);
  block.figure("Alignment", cells.alignment);
  block.figure("Special", cells.special);
  readAttacks(cells, block);
  if (/^(?:[2-9]|1[0-2])(?![\d%-])/.test(cells.morale ?? ""))
    block.roll("Morale", { roll: "2d6", test: "at-most", target: "Morale" });
  readSaves(cells.saves ?? "", block);
  block.abilities(traits, TRAIT);
  return block.found(line, name, hitPointsOf(cells));
}

const isStart = (line: string): boolean =>
  /^(?:ac|hd)$/.test(labelsIn(line).find(({ key }) => key !== "hp")?.key ?? "");

/** The next line goes on with the block if it brings a new figure and no second AC or HD, or if this one broke off. */
function goesOn(text: string, next: string): boolean {
  const had = labelsIn(text);
  if (!next || labelsIn(next).some(({ key }) => /^(?:ac|hd)$/.test(key) && had.some((label) => label.key === key)))
    return false;
  return /[,;(×]$/.test(text) || labelsIn(`${text}\n${next}`).length > had.length;
}

/** The list of "Name: text" straight under a block, up to the next block or the first other paragraph. */
function traitsFrom(lines: readonly string[], from: number): string[] {
  const below = lines.slice(from, from + 2 * MOST_LINES);
  const opens = (at: number): boolean => !/[^.!)]$/.test(below[at - 1] ?? "");
  const end = below.findIndex((line, at) => isStart(line) || (/^[A-Z]/.test(line) && opens(at) && !TRAIT.test(line)));
  return end < 0 ? below : below.slice(0, end);
}

export function oldSchoolBlocks(lines: readonly string[]): Found[] {
  const found: Found[] = [];
  for (let at = 0, free = 0; at < lines.length; at++) {
    let text = lines[at] as string;
    if (!isStart(text)) continue;
    const first = at;
    while (at - first < MOST_LINES && text.length < LONGEST_BLOCK && goesOn(text, lines[at + 1] ?? ""))
      text += `\n${lines[++at]}`;
    const before = text.slice(0, labelsIn(text)[0]?.from);
    if (before.trimEnd().endsWith("(")) text = text.replace(/\)\.?$/, "");
    const cells = cellsOf(text, labelsIn(text));
    if (!/^-?\d/.test(cells.ac ?? "") || !/^[\d½]/.test(cells.hd ?? "")) continue;
    // The name leads the line, or heads the paragraph: it is the nearest line above that is no sentence.
    const heading = lines
      .slice(Math.max(free, first - 6), first)
      .findLast((line) => /^[^.]{1,60}\.?$/.test(line) && !/ .* .* .*\.$/.test(line));
    const name = before.replace(/[\s:(|,;-]+$/, "") || heading?.replace(/[:.]$/, "") || "";
    found.push(blockOf(cells, name, first + 1, traitsFrom(lines, at + 1)));
    free = at + 1;
  }
  return found;
}
