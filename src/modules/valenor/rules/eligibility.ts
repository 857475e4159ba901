import { listed, type Option } from "../../../kit.ts";
import { ABILITY_NAMES, type Creature, type Figure, MENTAL } from "../../fifth-edition/creature.ts";
import { figureNames } from "../../fifth-edition/figures.ts";
import { boundAs } from "../../fifth-edition/in-play.ts";
import type { Trainee } from "../state.ts";

type Circumstances = Pick<Trainee["valenor"], "reared" | "admitted" | "excused">;

interface Objection {
  /** In a word or two, for a badge: "Not reared". */
  brief: string;
  reason: string;
  /** What would lift it, short of an overrule. */
  unless?: "reared" | "admitted";
}

interface Eligibility {
  /** Why it cannot be tamed or trained. Those that nothing lifts come first. */
  objections: Objection[];
  warnings: string[];
  /** Figures that the rules need and that its source does not give. */
  missing: Figure[];
}

const NUMBERS = ["size", "hitDice", "cr", ...MENTAL] as const;
const NATURE = ["type", "languages"] as const;

const BEASTLIKE = new Set(["dragon", "monstrosity", "plant"]);
const NO_LANGUAGE = /^(none|no|[-–—]*)$/i;
/** An imported namesake has its book in brackets. */
const DOMESTIC =
  /^((draft |riding |war)?horse|pony|mule|donkey|camel|goat|sheep|ox|cow|pig|cat|dog|mastiff)( \([^()]*\))?$/i;

export const isDomestic = ({ name }: Creature): boolean => DOMESTIC.test(name);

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
        brief: "Not reared",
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
  if (!NO_LANGUAGE.test(languages)) {
    const reason = `It has a language (${languages}), so it is talked to and not trained.`;
    found.objections.push({ brief: "Has a language", reason });
  }
  for (const objection of [kindObjection(creature, admitted), mindObjection(creature, reared)])
    if (objection) found.objections[objection.unless ? "push" : "unshift"](objection);
  if (alignment.toLowerCase() !== "unaligned")
    found.warnings.push(`It has an alignment (${alignment}), which as a rule means a mind capable of language.`);
  return found;
}

/** A familiar, a steed or a class's companion is its owner's already, whatever its kind. */
export function eligibilityOf(animal: Trainee): Eligibility {
  return eligibility(animal.fifthEdition.creature, boundAs(animal) ? { excused: true } : animal.valenor);
}

/** For its line in the bestiary. */
export function remarkOn(creature: Creature): Pick<Option, "note" | "barred"> {
  const { objections, missing } = eligibility(creature);
  const [first] = objections;
  if (!first) return { note: missing.length > 0 ? `Needs its ${figureNames(missing)}.` : "Trainable.", barred: false };
  const ifs = objections.map(({ unless }) => (unless === "reared" ? "if reared from infancy" : "if the GM admits it"));
  return { note: first.unless ? `Trainable only ${ifs.join(" and ")}.` : first.reason, barred: true };
}
