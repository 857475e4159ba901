import { loreLeftOut } from "../../../formats/lore.ts";
import { type Entry, type FilesRead, fold, listed, numberIn, type Reader, type TextFile } from "../../../kit.ts";
import { named } from "../lists.ts";
import type { Template } from "../state.ts";
import { oldSchoolBlocks } from "./old-school.ts";
import { thirdEditionBlocks } from "./third-edition.ts";

/** No figure of a block lies further along a line, and the patterns are not made for longer ones. */
const LONGEST_LINE = 1_500;

/** Without Markdown's marks, and with one kind of dash. */
function linesOf(text: string): string[] {
  return text.split("\n").map((line) =>
    line
      .slice(0, LONGEST_LINE)
      .replace(/\*\*(?=\w)([^*]*)\*\*|__(?=\w)([^_]*)__/g, "$1$2")
      .replace(/^(?:#+|>|[-*•]) +/, "")
      .replace(/[−–—‑]/g, "-")
      .replace(/[’′]/g, "'")
      .replace(/ +/g, " ")
      .trim(),
  );
}

/** "MOOR PONY" is a heading's style, and not its name's. */
const inWords = (name: string): string =>
  name === name.toUpperCase()
    ? name.toLowerCase().replace(/(?<=^|[ (])\p{L}/gu, (letter) => letter.toUpperCase())
    : name;

function readFile({ name: file, text }: TextFile, read: FilesRead<Template>): void {
  const lines = linesOf(text);
  const third = thirdEditionBlocks(lines);
  const blocks = third.length > 0 ? third : oldSchoolBlocks(lines);
  const format = third.length > 0 ? "3.5 or Pathfinder stat block" : "Old-school stat block";
  if (blocks.length === 0)
    read.problems.push(
      `${file}: ${text.trim() ? "No creature was found. These rules read an old-school line with AC and HD, or a 3.5 or Pathfinder stat block." : "It is empty."}`,
    );
  else if (!read.formats.includes(format)) read.formats.push(format);
  for (const { line, template, doubts, lore } of blocks) {
    const name = inWords(template.name.slice(0, 100).trim());
    const where = `${file}, line ${line}`;
    if (!name) read.problems.push(`${where}: A block has no name above it, and is called Creature.`);
    if (doubts.length > 0)
      read.problems.push(`${where}: Of ${name || "Creature"}, ${listed(doubts)} could not be read.`);
    const creature = { ...template, name: name || "Creature", source: file };
    const remarks = lore.map((passage) => ({ kind: "mended" as const, text: loreLeftOut(passage) }));
    read.creatures.push(creature);
    read.remarks?.set(creature, remarks);
  }
}

/** Its own lists, and beside them the keys that every reader reports. */
function report(entry: Entry): Entry {
  const { name, hp = null, figures, rolls } = entry as Template;
  const textOf = (label: string): string | undefined => named(figures, label)?.value;
  const numbers = ["AC", "CR", "Str", "Dex", "Con", "Int", "Wis", "Cha"].map((label) => [
    fold(label),
    numberIn(textOf(label)) ?? null,
  ]);
  const attacks = rolls.flatMap(({ name: attack, roll, damage }) =>
    damage
      ? { name: attack, bonus: roll ? Number(roll.replace("d20", "")) : null, damage: [{ dice: damage, type: null }] }
      : [],
  );
  const [size = null, type = null] = ["Size", "Type"].map((label) => textOf(label)?.toLowerCase());
  const hitDice = numberIn(textOf("Hit dice")) ?? null;
  return { name, hp, hitDice, size, type, ...Object.fromEntries(numbers), attacks, traits: [], figures, rolls };
}

export const reader: Reader = {
  // A spreadsheet's rows are taken for animals.
  slots: [],
  read(files) {
    const read: FilesRead<Template> = { creatures: [], problems: [], formats: [], remarks: new Map() };
    for (const file of files) readFile(file, read);
    return read;
  },
  report,
};
