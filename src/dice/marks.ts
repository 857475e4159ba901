import { LIMITS } from "../basics/limits.ts";
import { number } from "../basics/words.ts";
import type { DiceTerm } from "./expression.ts";
import { type FaceRules, shownBy } from "./faces.ts";
import type { Scanner } from "./scanner.ts";

/** What the marks after dice say: the "kh3" of "4d6kh3". */
export type Marks = Pick<DiceTerm, "keep" | "keepsLowest" | "explodes" | "faces">;

const FIRST_LETTERS = "!kKdDrRmM";
const PLAIN: FaceRules = { fate: false, rerolls: [], once: false, least: -Infinity, most: Infinity };

const COMPARISONS: [sign: string, holds: (shown: number, bound: number) => boolean][] = [
  ["<=", (shown, bound) => shown <= bound],
  ["≤", (shown, bound) => shown <= bound],
  [">=", (shown, bound) => shown >= bound],
  ["≥", (shown, bound) => shown >= bound],
  ["<", (shown, bound) => shown < bound],
  [">", (shown, bound) => shown > bound],
  ["=", (shown, bound) => shown === bound],
];

/** With no number, the lowest face is rolled again. */
function withReroll(scanner: Scanner, sides: number, rules: FaceRules): FaceRules {
  const once = scanner.take("o");
  if (!once) scanner.take("r");
  if (rules.rerolls.length > 0 && once !== rules.once) scanner.fail("it rerolls both once and every time");
  const holds = COMPARISONS.find(([sign]) => scanner.take(sign))?.[1];
  const bound = scanner.digits() ?? (holds ? scanner.expected("the number to reroll") : shownBy(1, rules));
  const values = Array.from({ length: sides }, (_, index) => shownBy(index + 1, rules));
  const matches = (shown: number): boolean => (holds ? holds(shown, bound) : shown === bound);
  if (!values.some(matches)) scanner.fail("no face matches its reroll");
  const earlier = new Set(rules.rerolls);
  const rerolls = values.filter((shown) => matches(shown) || earlier.has(shown));
  if (!once && rerolls.length === sides) scanner.fail("it would reroll every face for ever");
  return { ...rules, rerolls, once };
}

/** "kh3", "kl", "dl1", "dh1". A bare "d1" drops only where it touches the dice, so that "3d6 d4" is not misread. */
function keeping(scanner: Scanner, count: number): Pick<Marks, "keep" | "keepsLowest"> | undefined {
  const keepsLowest = scanner.take("kl");
  if (keepsLowest || scanner.take("kh") || scanner.take("k")) {
    const keep = scanner.digits() ?? 1;
    if (keep > count) scanner.fail(`it keeps ${keep} of only ${count}`);
    return { keep, keepsLowest };
  }
  const dropsHighest = scanner.take("dh");
  if (!(dropsHighest || scanner.take("dl") || (scanner.at === scanner.end && scanner.take("d")))) return undefined;
  const dropped = scanner.digits() ?? 1;
  if (dropped >= count) scanner.fail(`it drops ${dropped} of only ${count}`);
  return { keep: count - dropped, keepsLowest: dropsHighest };
}

function withFaceMark(scanner: Scanner, sides: number, rules: FaceRules): FaceRules | undefined {
  if (scanner.take("r")) return withReroll(scanner, sides, rules);
  const bound = (): number => scanner.digits() ?? scanner.expected("a number");
  if (scanner.take("min") || scanner.take("mi")) return { ...rules, least: bound() };
  if (scanner.take("max") || scanner.take("ma")) return { ...rules, most: bound() };
  return undefined;
}

function checkExploding(scanner: Scanner, sides: number, faces: FaceRules): void {
  if (faces.fate || Number.isFinite(faces.least) || Number.isFinite(faces.most))
    scanner.fail("exploding dice cannot be Fate dice, or have a min or a max");
  if (faces.rerolls.includes(sides)) scanner.fail("its top face cannot both explode and be rerolled");
  if (!faces.once && faces.rerolls.length === sides - 1) scanner.fail("it would explode for ever");
}

/** Reads the marks after `count` dice, in any order. */
export function readMarks(scanner: Scanner, count: number, sides: number, fate: boolean): Marks {
  let kept: ReturnType<typeof keeping>;
  let explodes = false;
  let faces: FaceRules | undefined = fate ? { ...PLAIN, fate } : undefined;
  for (let next = scanner.peek(); next !== "" && FIRST_LETTERS.includes(next); next = scanner.peek()) {
    if (!explodes && scanner.take("!")) {
      explodes = true;
      continue;
    }
    const keeps = keeping(scanner, count);
    if (keeps && kept) scanner.fail("dice can be kept or dropped only once");
    const marked: FaceRules | undefined = keeps ? faces : withFaceMark(scanner, sides, faces ?? PLAIN);
    if (!keeps && !marked) break;
    kept ??= keeps;
    faces = marked;
  }
  if (explodes && sides === 1) scanner.fail("a one-sided die would explode for ever");
  if (explodes && faces) checkExploding(scanner, sides, faces);
  if (faces && faces.least > faces.most) scanner.fail("its min is above its max");
  if (faces && faces.least > LIMITS.sides) scanner.fail(`the limit of a min is ${number(LIMITS.sides)}`);
  const lastFaces = sides - (faces?.rerolls.length ?? 0) - Number(explodes);
  if (faces && !faces.once && (count * sides) / lastFaces > LIMITS.throwsInTerm)
    scanner.fail(`its rerolls would pass the limit of ${number(LIMITS.throwsInTerm)} throws in a term`);
  return { keep: kept?.keep ?? count, keepsLowest: kept?.keepsLowest ?? false, explodes, faces };
}
