import { Refusal } from "../../basics/errors.ts";
import { listed } from "../../basics/words.ts";
import type { Creature } from "./creature.ts";
import { ABILITY_NAMES, MENTAL, notKnown } from "./figures.ts";
import type { Pupil } from "./shape.ts";

type Circumstances = Pick<Pupil, "reared" | "admitted" | "excused">;

interface Objection {
  /** In a word or two, for a badge: "Too old". */
  brief: string;
  reason: string;
  /** What would lift it, short of an overrule. */
  unless?: "reared" | "admitted";
}

export interface Eligibility {
  /** Why it cannot be tamed or trained. Those that nothing lifts come first. */
  objections: Objection[];
  warnings: string[];
  /** Figures that the rules need and that its source does not give. */
  missing: Needed[];
}

const NUMBERS = ["size", "hitDice", "cr", ...MENTAL] as const;
const NATURE = ["type", "languages"] as const;
type Needed = (typeof NUMBERS)[number] | (typeof NATURE)[number];

const BEASTLIKE = new Set(["dragon", "monstrosity", "plant"]);
const NO_LANGUAGE = /^(none|no|[-–—]*)$/i;

function kindObjection({ type, swarm }: Creature, admitted: boolean | undefined): Objection | undefined {
  const kind = type?.toLowerCase() ?? "beast";
  if (kind !== "beast" && !BEASTLIKE.has(kind))
    return { brief: "Not an animal", reason: `It is of the ${kind} type, and only beasts can be trained.` };
  if (admitted || (kind === "beast" && !swarm)) return undefined;
  return {
    brief: "GM's call",
    reason: `A ${swarm ? "swarm" : kind} can be trained only if it is beastlike: swayed with Animal Handling, and without speech of any kind. If the GM finds it so, mark it as admitted.`,
    unless: "admitted",
  };
}

function mindObjection(creature: Creature, reared: boolean | undefined): Objection | undefined {
  const lowest = Math.min(creature.int ?? 3, creature.wis ?? 3, creature.cha ?? 3);
  if (lowest > 2 || (lowest === 2 && reared)) return undefined;
  const scores = listed(MENTAL.filter((key) => creature[key] === lowest).map((key) => ABILITY_NAMES[key]));
  return lowest < 2
    ? { brief: "Untrainable", reason: `With ${scores} of ${lowest}, it can never be trained.` }
    : {
        brief: "Too old",
        reason: `With ${scores} of 2, it can be trained only if it was reared from infancy. If it was, mark it as reared.`,
        unless: "reared",
      };
}

/** Whether a creature can be tamed and trained, and why not. */
export function eligibility(creature: Creature, { reared, admitted, excused }: Circumstances = {}): Eligibility {
  const found: Eligibility = { objections: [], warnings: [], missing: [] };
  for (const key of NUMBERS) if (creature[key] === undefined) found.missing.push(key);
  if (excused) return found;
  if (!admitted) for (const key of NATURE) if (creature[key] === undefined) found.missing.push(key);

  const { languages = "none", alignment = "unaligned" } = creature;
  if (!NO_LANGUAGE.test(languages))
    found.objections.push({
      brief: "Has a language",
      reason: `It has a language (${languages}), so it is talked to and not trained.`,
    });
  for (const objection of [kindObjection(creature, admitted), mindObjection(creature, reared)])
    if (objection) found.objections[objection.unless ? "push" : "unshift"](objection);
  if (alignment.toLowerCase() !== "unaligned")
    found.warnings.push(`It has an alignment (${alignment}), which as a rule means a mind capable of language.`);
  return found;
}

/**
 * Hands the reasons against it to `refuse`, which may let them pass, and then asks for any missing figure.
 * Returns what it found.
 */
export function vetted(pupil: Pupil, refuse: (reasons: string[]) => void = refuseOutright): Eligibility {
  const found = eligibility(pupil.creature, pupil);
  if (found.objections.length > 0) refuse(found.objections.map(({ reason }) => reason));
  if (found.missing.length > 0) throw notKnown(pupil.creature, found.missing);
  return found;
}

function refuseOutright(reasons: string[]): never {
  throw new Refusal(reasons, true);
}
