import { line, plain } from "../../../../formats/loose.ts";
import { InputError, LIMITS, SIZES, type Size } from "../../../../kit.ts";
import { ABILITIES, ABILITY_NAMES, type Ability, type Creature } from "../../creature.ts";
import { armourOf, readHitPoints, resistancesOf } from "./defences.ts";
import type { RawCreature } from "./draft.ts";
import { featuresOf } from "./features.ts";
import { mentionsOwner, SUM, spaced, withTerms } from "./formulas.ts";
import { SelfCheck } from "./self-check.ts";
import { defined, filled, lower, modifier, SKILL_NAMES, stated, TYPES } from "./terms.ts";

const SIZE_WORDS = new RegExp(`^(?:${SIZES.join("|")})(?:(?: or | to |, ?|/)(?:${SIZES.join("|")}|smaller|larger))*`);
const ALIGNMENT = /\b(?:unaligned|(?:lawful|neutral|chaotic) (?:good|neutral|evil)|neutral)$/;
const SIZE_CODES = ["t", "s sm", "m med", "l lg", "h", "g grg titanic colossal"].map((codes) => codes.split(" "));
const ALIGNMENT_LETTERS: Record<string, string> = {
  l: "lawful",
  n: "neutral",
  c: "chaotic",
  g: "good",
  e: "evil",
  u: "unaligned",
  a: "any alignment",
};
const TYPE = new RegExp(String.raw`\b(?:${TYPES.map((type) => type.replace(/y$/, "")).join("|")})`);
const SKILL = new RegExp(
  `(${SKILL_NAMES.map(({ name }) => name.replaceAll(" ", "[ _-]?")).join("|")})["']?[:,]? ?["']?([+-]? ?${SUM})`,
  "gi",
);
const SAVE = new RegExp(
  `(?<![a-z])(str|dex|con|int|wis|cha)[a-z]{0,9}(?: save)?["'.]?:? ?["']?([+-]? ?(?=\\d)${SUM})`,
  "gi",
);
const SPEED =
  /(?:(walk|burrow|climb|fly|swim)[a-z]{0,4}(?: speed)?["':= ]{0,4})?(\d{1,4}(?:\.\d)?) ?(?:(m(?:et(?:er|re)s?)?\b)|ft|feet|')?\.?(?: ?(burrow|climb|fly|swim)[a-z]{0,4}$)?/;
const METRES_IN_FOOT = 0.3;

/** What a spreadsheet makes of 1/8, 1/4 and 1/2 when it takes them for dates. */
const DATED_FRACTION = /^(?:0?([248])-jan|jan-0?([248]))$/;

/** One creature in the form the rules use. Throws when something is stated but cannot be read. */
export function normalise(draft: RawCreature, check: SelfCheck = new SelfCheck()): Creature {
  const name = line(draft.name);
  if (!name) throw new InputError("It has no name.");
  if (name.length > LIMITS.nameLength) throw new InputError(`Its name is over ${LIMITS.nameLength} characters long.`);

  // Some sheets keep the whole heading under "Type" or "Size".
  const [type, sizeCell] = [stated(draft.type), stated(draft.size)];
  const isHeading = SIZE_WORDS.test(type ?? "");
  const inSize = /^[ ,]+[a-z]/.test(sizeCell?.replace(SIZE_WORDS, "") ?? "") ? sizeCell : undefined;
  const heading = headingOf(isHeading ? lower(type) : lower(draft.heading) || (inSize ?? ""));
  const kind = (isHeading ? undefined : type) ?? heading.kind;
  const mended = (value: unknown): string => check.mended(plain(value));
  const hp = mended(draft.hp);
  const scores = Object.fromEntries(ABILITIES.map((key) => [key, scoreOf(key, stated(mended(draft[key])), check)]));
  const size = sizeOf(sizeCell ?? heading.size);
  const hitDice = hitDiceOf(stated(draft.hitDice), hp);
  const speed = lower(mended(draft.speed));
  return defined({
    name,
    source: line(draft.source).slice(0, LIMITS.nameLength) || undefined,
    size,
    type: typeOf(kind),
    swarm: /\bswarm\b/.test(`${kind} ${lower(draft.tags)} ${name.toLowerCase()}`) || undefined,
    cr: challengeOf(stated(draft.cr), check),
    hitDice,
    ...scores,
    languages: languagesOf(draft.languages),
    alignment: alignmentOf(stated(draft.alignment) ?? heading.alignment),
    diet: dietOf(lower(draft.diet)),
    ...armourOf(draft, check),
    ...readHitPoints(hp, draft, { hitDice, size, con: scores.con }, check),
    speeds: filled(speedsOf(speed)),
    hover: draft.hover === true || /\bhover\b/.test(speed) || undefined,
    skills: filled(
      bonuses(mended(draft.skills), SKILL).map(([skill, bonus]) => ({ skill: skillNamed(skill), ...bonus })),
    ),
    saves: filled(savesOf(mended(draft.saves), scores)),
    ...resistancesOf(draft),
    senses: stated(draft.senses) && mended(draft.senses).replace(/passive perception/i, "passive Perception"),
    ...featuresOf(draft, check),
  });
}

function headingOf(heading: string): { size?: string; kind?: string; alignment?: string } {
  const size = SIZE_WORDS.exec(heading)?.[0];
  const rest = heading
    .slice(size?.length ?? 0)
    .replace(/^[ ,]+/, "")
    .replace(" - ", ", ");
  // A comma among the tags, as in "humanoid (human, shapechanger)", does not start the alignment.
  const comma = rest.replace(/\([^()]*\)/g, (tags) => "_".repeat(tags.length)).indexOf(",");
  if (comma < 0) return { size, kind: stated(rest), alignment: ALIGNMENT.exec(rest)?.[0] };
  return { size, kind: stated(rest.slice(0, comma)), alignment: stated(rest.slice(comma + 1)) };
}

/** Of several sizes, the first. */
export function sizeOf(text: string | undefined): Size | undefined {
  if (text === undefined) return undefined;
  const word = /[a-z]+/.exec(text)?.[0] ?? "";
  const size = SIZES.find((name, index) => name === word || SIZE_CODES[index]?.includes(word));
  if (!size) throw unreadable("size", text, "Tiny, Small, Medium, Large, Huge or Gargantuan");
  return size;
}

function typeOf(kind: string | undefined): string | undefined {
  const untagged = kind?.replace(/^swarm(?: of [a-z]+\b)?/, "").replace(/^ ?\(/, "");
  const first = untagged?.split(/[(),]/, 1)[0]?.trim();
  if (!first || first === "creature") return undefined;
  const stem = TYPE.exec(first)?.[0];
  return (stem && TYPES.find((type) => type.startsWith(stem))) || first;
}

/** Spells out "U", "LG" and "C, E". */
function alignmentOf(text: string | undefined): string | undefined {
  return text?.replace(/(?<=^| or )(?:[ua]|[lnc](?:,? ?[gne])?)(?=$| or )/g, (code) =>
    [...new Set(code.match(/[a-z]/g))].map((letter) => ALIGNMENT_LETTERS[letter]).join(" "),
  );
}

/** Any other word leaves it to be asked. */
function dietOf(text: string): Creature["diet"] {
  if (/^(?:hay|grass|fodder|grazer|herbivor\w+)$/.test(text)) return "hay";
  return /^(?:meat|(?:carni|omni)vor\w+)$/.test(text) ? "meat" : undefined;
}

function challengeOf(text: string | undefined, check: SelfCheck): number | undefined {
  if (text === undefined || /^(?:-{1,3}|none|\*) ?(?:\(|pb\b|prof)/.test(text)) return undefined;
  const written = text
    .replace(/^(?:cr ?|')/, "")
    .replace(/^[12] \d(?= ?\(|$)|^l(?=[/⁄ ]|$)/, (slip) => check.readAs(slip, slip.replace(" ", "").replace("l", "1")));
  const [, whole, divisor] =
    /^(\d{0,2}[.,]\d{1,9}|\d{1,2})(?: ?[/⁄] ?([1-9]\d?))?(?:$|[ (;*]|, )/.exec(
      written.replace(DATED_FRACTION, "1/$1$2"),
    ) ?? [];
  if (whole === undefined) throw unreadable("challenge rating", text, "a number or a fraction such as 1/4");
  const cr = Number(whole.replace(",", ".")) / Number(divisor ?? 1);
  check.rating(cr, written);
  return cr;
}

function hitDiceOf(text: string | undefined, hp: string | undefined): number | undefined {
  const dice = /(?<![\d.])(\d{1,4}) ?d ?\d/;
  // A die's size alone says nothing of how many there are.
  if (text === undefined || /^d\d+$/.test(text)) return Number(dice.exec(hp ?? "")?.[1]) || undefined;
  const count = dice.exec(text)?.[1] ?? /^(\d{1,4})(?:[.,]0+)?$/.exec(text)?.[1];
  if (count === undefined) throw unreadable("hit dice", text, "a count or dice such as 2d8+2");
  return Number(count) || undefined;
}

function scoreOf(ability: Ability, text: string | undefined, check: SelfCheck): number | undefined {
  if (text === undefined) return undefined;
  const score = /^(\d{1,2})(?:[.,]0+)?(?:$| ?[(+-])/.exec(text)?.[1];
  if (score === undefined) throw unreadable(ABILITY_NAMES[ability], text, "a score such as 12");
  check.score(ABILITY_NAMES[ability], Number(score), text);
  return Number(score);
}

function languagesOf(value: unknown): string | undefined {
  if (value === undefined) return undefined;
  const text = plain(value);
  if (/^(?:unknown|\?)$/i.test(text)) return undefined;
  // A dash in the wrong encoding has no letters in it either, bar the "â" that such text starts with.
  return /^(?:none|n\/?a|null|no languages?|\[em\/?\])\.?$|^â?\P{L}*$/iu.test(text) ? "none" : text;
}

/** The first figure for each mode: what follows, as in "(40 ft. in wolf form)", is an exception. */
function speedsOf(text: string): { mode: string; feet: number }[] {
  const speeds = new Map<string, number>();
  text
    .replace(/\([^()]*\)/g, "")
    .replace(/(?<=\d),(?=\d ?m)/g, ".")
    .split(/[,;]|(?<=ft\.?) (?=[a-z]+ \d)/)
    .forEach((part, index) => {
      const [, before, distance, metres, after] = SPEED.exec(part.trim()) ?? [];
      const feet = Math.round(Number(distance) / (metres ? METRES_IN_FOOT : 1));
      const mode = before ?? after ?? (index === 0 ? "walk" : undefined);
      if (mode && distance && !speeds.has(mode) && (mode === "walk" || feet > 0)) speeds.set(mode, feet);
    });
  // Some sources give a fish a walk of 0 ft., and others no walk.
  if (speeds.size > 1 && speeds.get("walk") === 0) speeds.delete("walk");
  const rank = (mode: string): string => (mode === "walk" ? "" : mode);
  return [...speeds].sort(([a], [b]) => (rank(a) < rank(b) ? -1 : 1)).map(([mode, feet]) => ({ mode, feet }));
}

type Trained = { bonus: number; bonusFormula?: string };

function bonuses(text: string, pattern: RegExp): [string, Trained][] {
  const found = new Map<string, Trained>();
  for (const [, written = "", sum = ""] of withTerms(text.normalize("NFKC")).matchAll(pattern)) {
    const bonus = Number.parseInt(sum.replaceAll(" ", ""), 10) || 0;
    const name = written.toLowerCase();
    if (!found.has(name)) found.set(name, mentionsOwner(sum) ? { bonus, bonusFormula: spaced(sum) } : { bonus });
  }
  return [...found].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** The 2024 layout lists all six saves; one that is merely the ability's modifier says nothing. */
function savesOf(text: string, scores: Record<string, number | undefined>): ({ ability: Ability } & Trained)[] {
  const found = new Map(bonuses(text, SAVE));
  return ABILITIES.flatMap((ability) => {
    const [save, score] = [found.get(ability), scores[ability]];
    const isUntrained = score !== undefined && save?.bonus === modifier(score) && !save.bonusFormula;
    return !save || isUntrained ? [] : [{ ability, ...save }];
  });
}

function skillNamed(written: string): string {
  return SKILL_NAMES.find(({ name }) => name.startsWith(written.slice(0, 4)))?.name ?? written;
}

function unreadable(what: string, text: string, expected: string): InputError {
  return new InputError(`Its ${what} reads "${text.slice(0, 40)}", but should be ${expected}.`);
}
