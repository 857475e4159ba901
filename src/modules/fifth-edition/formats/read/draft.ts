import type { Ability } from "../../creature.ts";
import type { Sections } from "./features.ts";
import type { SelfCheck } from "./self-check.ts";

/** A creature as a format states it. Each value may be text, a number, a list or a map: see `line`. */
export type RawCreature = {
  name?: unknown;
  source?: unknown;
  /** A stat block's second line: "Medium beast, unaligned". */
  heading?: unknown;
  size?: unknown;
  type?: unknown;
  tags?: unknown;
  alignment?: unknown;
  diet?: unknown;
  cr?: unknown;
  /** A count or dice; when absent, the dice in `hp` are used. */
  hitDice?: unknown;
  hp?: unknown;
  ac?: unknown;
  /** When absent, what `ac` has in brackets. */
  armor?: unknown;
  /** Undefined when the source has no place for languages; anything empty means that it has none. */
  languages?: unknown;
  speed?: unknown;
  hover?: unknown;
  skills?: unknown;
  saves?: unknown;
  senses?: unknown;
  vulnerabilities?: unknown;
  resistances?: unknown;
  immunities?: unknown;
  conditionImmunities?: unknown;
  /** What was mended or doubted while it was drafted. */
  check?: SelfCheck;
} & Sections & { [Score in Ability]?: unknown };
