import {
  capitalised,
  count,
  field,
  type Modifier,
  type Pool,
  type PoolResult,
  type Roller,
  signed,
  slug,
  sumOf,
  type World,
} from "../../../kit.ts";
import { type Pet, type Rulings, type Shadowrun, type Skills, type Trainer, WILLPOWER } from "../state.ts";

export const USUAL_TARGET = 4;
const LOWEST_TARGET = 2;
const UNTRAINED: Modifier = { label: "untrained", value: 4 };

export const SPECIALIZATIONS = ["handling", "training", "raising"] as const;
export type Specialization = (typeof SPECIALIZATIONS)[number];

export const modifier = field
  .integer("Target modifier", { min: -20, max: 50 })
  .or(0)
  .help("The GM's, added to the target number.");

/** Dice for one test, where they come from, and what is added to the target. */
export interface Dice {
  size: number;
  source?: string;
  modifiers?: readonly Modifier[];
}

const PLURALS: [ending: RegExp, plural: string][] = [
  [/$/, "s"],
  [/$/, "es"],
  [/y$/, "ies"],
  [/f$/, "ves"],
  [/ouse$/, "ice"],
  [/oose$/, "eese"],
  [/ox$/, "oxen"],
];

function isOneKind(a: string, b: string): boolean {
  return (
    a === b || PLURALS.some(([ending, plural]) => a.replace(ending, plural) === b || b.replace(ending, plural) === a)
  );
}

export function withModifier({ size, source, modifiers }: Dice, value: number = 0): Dice {
  return { size, source, modifiers: value === 0 ? modifiers : [...(modifiers ?? []), { label: "from the GM", value }] };
}

/** The best of the skill, a concentration in one of these kinds of animal and the specialization for this work. */
export function bestDice(skills: Skills, work: Specialization, kinds: readonly (string | undefined)[]): Dice {
  const best = [
    { size: skills.skill, source: "Veterinary Sciences" },
    ...skills.concentrations
      .filter(({ species }) => kinds.some((kind) => kind && isOneKind(slug(kind), slug(species))))
      .map(({ species, rating }) => ({ size: rating, source: `${species} concentration` })),
    { size: skills[work] ?? 0, source: `${capitalised(work)} specialization` },
  ].reduce((a, b) => (b.size > a.size ? b : a));
  return best.size > 0 ? best : { size: skills.attribute, source: "an attribute", modifiers: [UNTRAINED] };
}

export function diceOf(handler: Trainer, work: Specialization, animal: Pet, modifier?: number): Dice {
  return withModifier(bestDice(handler.shadowrun, work, [animal.kind, animal.shadowrun.species]), modifier);
}

/** Its owner, else the player who is looking, else whoever has the most dice for it. */
export function likelyHandler(animal: Pet, work: Specialization, world: World<Shadowrun>): Trainer | undefined {
  const rank = (handler: Trainer): number => {
    const { size, modifiers } = diceOf(handler, work, animal);
    return handler.id === world.player ? Number.POSITIVE_INFINITY : modifiers ? 0 : size;
  };
  return world.ownerOf(animal) ?? world.handlers().sort((a, b) => rank(b) - rank(a))[0];
}

export function targetOf({ modifiers }: Dice, base: number = USUAL_TARGET): number {
  return Math.max(LOWEST_TARGET, base + sumOf(modifiers));
}

/** "5 dice (Veterinary Sciences) against target 6 (4 +2 from the GM)". */
export function testText(dice: Dice): string {
  const { size, source, modifiers = [] } = dice;
  const added = modifiers.map(({ label, value }) => ` ${signed(value)} ${label}`).join("");
  return `${count(size, "die", "dice")}${source ? ` (${source})` : ""} against target ${targetOf(dice)}${added && ` (${USUAL_TARGET}${added})`}`;
}

export function poolOf(rule: string, label: string, dice: Dice, audience: Pool["public"], base?: number): Pool {
  const { size, source } = dice;
  return {
    rule,
    label: source ? `${label}, by ${source}` : label,
    size,
    target: targetOf(dice, base),
    public: audience,
  };
}

export function successesIn(result: PoolResult): number {
  return result === "disaster" ? 0 : result;
}

export function successText(result: PoolResult): string {
  return result === "disaster" ? "a disaster" : count(result, "success", "successes");
}

export const RESPONSES = ["obeys", "refuses"] as const;

/** What a command rolls: nothing, the handler's pool, or that and the animal's. */
export interface CommandTest {
  handler?: Pool;
  animal?: Pool;
}

/** An order to attack comes with the animal's `willpower`, and is always rolled. Others are rolled only under stress. */
export function commandTest(dice: Dice, stress: boolean, willpower: number | undefined, rulings: Rulings): CommandTest {
  if (willpower === undefined) return stress ? { handler: poolOf("command", "Command", dice, true) } : {};
  const opposed = rulings.attackTest === "opposed";
  return {
    handler: poolOf("attack", "Attack command", dice, WILLPOWER, opposed ? willpower : USUAL_TARGET),
    animal: poolOf("willpower", "Its Willpower", { size: willpower }, WILLPOWER, opposed ? dice.size : USUAL_TARGET),
  };
}

/** The handler needs a success, and more of them than the animal has. */
export function rollCommand(
  { handler, animal }: CommandTest,
  roller: Roller,
): { outcome: (typeof RESPONSES)[number]; disaster: boolean } {
  const ours = handler ? roller.pool(handler) : 1;
  const theirs = animal ? successesIn(roller.pool(animal)) : 0;
  return { outcome: successesIn(ours) > theirs ? "obeys" : "refuses", disaster: ours === "disaster" };
}
