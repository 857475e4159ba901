import { capitalised, SIZES } from "../../../kit.ts";
import { attackNote, Builder, d20, damageIn, type Found, splitOutside } from "./parts.ts";

// The two layouts of the d20 games: 3.5's "Hit Dice: … Armor Class: …", and Pathfinder's "DEFENSE … OFFENSE …".

const SIZE = `Fine|Diminutive|${SIZES.join("|")}|Colossal`;
const TYPE =
  "aberration|animal|construct|dragon|elemental|fey|giant|magical beast|monstrous humanoid|humanoid|ooze|outsider|plant|undead|vermin";
const NATURE = new RegExp(String.raw`^(?:(?:always|usually|often) )?(?:[LNC][GNE]? )?(${SIZE}) (${TYPE})\b`, "i");
const OPENS_A_LINE =
  /^(?:Hit Dice|Init|Speed|Armor Class|AC|hp|Fort|Base At|Attack|Full Attack|Melee|Ranged|Space|Special|Saves|Abilities|Str\b|Skills|Feats|Senses|SQ|Languages|Environment|Organi[sz]ation|Challenge|Treasure|Alignment|Advancement|Level Adj|Defen[sc]|Offen[sc]e|Statistics|Tactics|Ecology|Immune|Resist|Weakness|DR|SR|Aura|Spell|Combat Gear|Gear|Source|XP)/i;
const ABILITIES = ["Str", "Dex", "Con", "Int", "Wis", "Cha"];
const SAVES = { Fort: "Fortitude", Ref: "Reflex", Will: "Will" };
const SPECIAL_ABILITY = /^([A-Z][^.:;()]{0,60} \((?:Ex|Su|Sp)\))[:.]?(?: (.*)|$)/;
const DEFENCES = /^(?:Defensive Abilities|DR|Immune|Resist|SR|Weakness(?:es)?) /;
const MOST_LINES = 80;
const MOST_SKILLS = 12;

/** What follows a label at the start of a line, with the lines onto which it wraps. */
function after(label: string, lines: readonly string[]): string | undefined {
  const pattern = new RegExp(String.raw`^(?:${label})(?::\s*|\s+)`, "i");
  const at = lines.findIndex((line) => pattern.test(line));
  let text = lines[at]?.replace(pattern, "");
  for (let next = at + 1; text !== undefined && lines[next] && !OPENS_A_LINE.test(lines[next] as string); next++) {
    const isOpen =
      text.split("(").length > text.split(")").length || /(?:[,;]| and| or|[-+]\d+(?: melee)?)$/.test(text);
    if (!isOpen && text && !/^[a-z(+]/.test(lines[next] as string)) break;
    text += ` ${lines[next]}`;
  }
  return text?.trim();
}

function readAttacks(text: string | undefined, block: Builder): void {
  for (const attack of splitOutside(text?.replace(/ ?\([-+]\d+ Str[^)]*\)|^: /g, "") ?? "", /[,;]| and | or /g)) {
    // A swarm makes no attack roll.
    const swarm = /^swarm \((.*)\)/i.exec(attack)?.[1];
    if (swarm) {
      block.roll("Swarm", damageIn(swarm));
      continue;
    }
    const [, times = 1, name, bonus, further, within = ""] =
      /^(?:or |and )?(?:(\d+) )?((?:\+\d )?\D+?) ?([-+] ?\d+)\*?((?:\/[-+]\d+)*)[^(]*(?:\((.*)\))?/.exec(attack) ?? [];
    if (!name) {
      if (attack !== "-") block.doubts.push(`the attack "${attack.slice(0, 60)}"`);
      continue;
    }
    const { damage, note } = damageIn(within);
    const more = [further && `Then ${further.slice(1)}`, note].filter(Boolean).join(". ");
    block.roll(name, { roll: d20(Number(bonus?.replace(" ", ""))), damage, note: attackNote(+times, more) });
  }
}

/** `prose` is all that lies under its heading, which columns side by side share. */
function blockOf(lines: readonly string[], heading: string, line: number, prose: readonly string[]): Found {
  const block = new Builder();
  const whole = lines.join("\n");
  const find = (pattern: RegExp): string | undefined => pattern.exec(whole)?.[1];
  const bonusOf = (label: string): number => Number(find(new RegExp(String.raw`\b${label}:? ?([-+]\d+)`)));
  const rollFor = (name: string, bonus: number): void =>
    void (Number.isNaN(bonus) || block.roll(name, { roll: d20(bonus) }));
  const [, size = "", type = ""] = NATURE.exec(lines[0] as string) ?? [];
  const dice = after("Hit Dice", lines) ?? find(/\bhp \d+(?: each)? \(([^)]*)\)/);
  const hp = find(/^Hit Dice:?[^(\n]*\((\d+) hp/im) ?? find(/\bhp (\d+)/);

  block.figure("AC", find(/^(?:AC|Armor Class):?\s*(\d+)/im));
  block.figure("Touch", find(/\btouch (\d+)/));
  block.figure("Flat-footed", find(/\bflat-? ?footed (\d+)/));
  block.figure("Speed", after("Speed|Spd", lines)?.replace(/ \(\d+ squares?\)/g, ""));
  block.figure("Hit dice", dice?.replace(/ ?\(.*|;.*/, "").replace(/(?<=^\d+) HD/, ""));
  block.figure("Size", capitalised(size.toLowerCase()));
  block.figure("Type", capitalised(type.toLowerCase()));
  block.figure("CR", /\bCR (\d+(?:\/\d+)?)/.exec(heading)?.[1] ?? find(/^Challenge Rating:?\s*(\d+(?:\/\d+)?)/im));
  const scores = whole.slice(whole.search(/\bStr (?:\d+|-)\*?,/));
  for (const ability of ABILITIES)
    block.figure(ability, new RegExp(String.raw`\b${ability} (\d+|-)`).exec(scores)?.[1]);
  block.figure("CMD", find(/\bCMD (\d+)/));
  block.figure("Senses", find(/\bSenses ([^;\n]*)/)?.replace(/^Perception.*/, ""));
  block.figure("Defences", lines.filter((one) => DEFENCES.test(one)).join("; "));
  block.figure("Special attacks", after("Special Attacks", lines));
  block.figure("Special qualities", after("Special Qualities|SQ", lines));
  block.figure("Feats", after("Feats", lines));
  block.figure("Carries", find(/heavy load,? (?:is )?[\d,]+-([\d,]+ pounds)/));
  block.abilities(prose, SPECIAL_ABILITY);

  const full = after("Full Attack", lines);
  for (const attacks of [
    full && full !== "-" ? full : after("Attack", lines),
    after("Melee", lines),
    after("Ranged", lines),
  ])
    readAttacks(attacks, block);
  for (const [label, name] of Object.entries(SAVES)) rollFor(name, bonusOf(label));
  rollFor("Initiative", bonusOf("Init(?:iative)?"));
  rollFor("Combat maneuver", bonusOf("CMB"));
  rollFor("Grapple", Number(find(/Grapple:?\s*[-+]\d+\/([-+]\d+)/) ?? bonusOf("Grp")));
  rollFor("Perception", bonusOf("Perception"));
  for (const skill of splitOutside(after("Skills", lines)?.split(";")[0] ?? "", /,/g).slice(0, MOST_SKILLS)) {
    const [, name, bonus] = /^([A-Z][^-+]*?) ([-+]\d+)/.exec(skill) ?? [];
    if (name) rollFor(name, Number(bonus));
  }
  if (!hp) block.doubts.push("its hit points");
  return block.found(line, heading.replace(/\s*\(?\bCR [\d/-]+\)?.*/, ""), Number(hp));
}

/** The line with its challenge rating, or else the nearest short one above that is none of the block's own. */
function headingAbove(lines: readonly string[], at: number, from: number): string {
  const above = lines.slice(Math.max(from, at - 12), at);
  const titles = above.filter(
    (line) => /^[^.]{1,60}$/.test(line) && !/^(?:XP|Source|Combat$)/.test(line) && !/:/.test(line),
  );
  return above.findLast((line) => /\S \(?CR [\d/-]+\)?(?:\/MR \d+)?$/.test(line)) ?? titles.at(-1) ?? "";
}

/** 3.5 sets kindred creatures side by side, a column each. Pasted, the columns have tabs between them. */
function columnsOf(lines: readonly string[]): string[][] {
  const width =
    lines
      .find((line) => /^Hit Dice/.test(line))
      ?.split("\t")
      .slice(1).length ?? 0;
  if (width < 2) return [lines.map((line) => line.replaceAll("\t", " "))];
  return Array.from({ length: width }, (_, column) =>
    lines.flatMap((line) => {
      const cells = line.split("\t");
      if (cells.length === width) return cells[column] as string;
      return cells.length > width ? `${cells[0]} ${cells[column + 1]}` : [];
    }),
  );
}

export function thirdEditionBlocks(lines: readonly string[]): Found[] {
  const natureAt = (line: string): boolean => NATURE.test(line.replace(/^Size\/Type:?\s*/i, ""));
  const starts = lines.flatMap((line, at) => (natureAt(line) && line.length < 400 && !line.endsWith(".") ? at : []));
  return starts.flatMap((start, index) => {
    const own = lines.slice(start, Math.min(starts[index + 1] ?? lines.length, start + MOST_LINES));
    own[0] = (own[0] as string).replace(/^Size\/Type:?\s*/i, "");
    if (!own.some((line) => /\bFort(?:itude)? [-+]\d/.test(line))) return [];
    const columns = columnsOf(own);
    const names = columns.length > 1 ? lines[start - 1]?.split("\t") : undefined;
    const heading = headingAbove(lines, start, starts[index - 1] ?? 0).replaceAll("\t", " ");
    return columns.map((column, place) => blockOf(column, names?.[place] ?? heading, start + 1, own));
  });
}
