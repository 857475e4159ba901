import { capitalised, listed, slug } from "../../basics/words.ts";
import { Catalog } from "../../campaign/contract/catalog.ts";
import type { Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Rules } from "../../campaign/contract/world.ts";
import { KINDS, type Lesson } from "./shape.ts";

const fields = {
  name: field.name(),
  kind: field.choice("Kind", KINDS),
  minimum: field.choice("Lowest trainability", ["low", "medium", "high"]).or("low"),
  effect: field.text("What it does").optional(),
  needs: field.list(field.name("Ability"), "Needs").optional().help("Abilities that must come first."),
  variant: field.text("Learned once for each").optional().advanced().help('Such as "category" or "pose".'),
  usualVariant: field.name("The usual one").optional().advanced(),
  requires: field.choice("Requires", { scent: "Tracking by scent", hands: "Holding a weapon" }).optional().advanced(),
  rounds: field.dice("Lasts, in rounds").optional().advanced(),
  minutes: field.integer("Gives up after, in minutes", { min: 1, max: 100_000 }).optional().advanced(),
  held: field.flag("Lasts until it is released").optional().advanced(),
  result: field
    .choice("Played as", {
      attack: "An attack",
      pause: "A pause, after which it resumes",
      flight: "A flight",
      guard: "Warning, then fighting",
      watch: "Warning",
      track: "Tracking",
    })
    .optional()
    .advanced(),
};
export type Ability = Values<typeof fields>;

const reaction = { kind: "reaction", minimum: "low" } as const;
const trick = { kind: "trick", minimum: "low" } as const;
const task = { kind: "task", minimum: "medium" } as const;
const hardTask = { kind: "task", minimum: "high" } as const;

export const WITHDRAW: Ability = {
  name: "Withdraw",
  ...reaction,
  effect: "Runs away flat out for 1D6 turns.",
  rounds: "1d6",
  result: "flight",
};

const BUILT_IN: readonly Ability[] = [
  { name: "Come", ...reaction, effect: "Races to its handler and pulls up just short." },
  { name: "Stay", ...reaction, effect: "Keeps still for 2D6 turns, then carries on.", rounds: "2d6", result: "pause" },
  {
    name: "Attack",
    ...reaction,
    effect: "Goes for its foe. A Serious wound sends it running.",
    held: true,
    result: "attack",
  },
  WITHDRAW,
  {
    name: "Heel",
    ...trick,
    effect: "Keeps pace with you, as near as you ask.",
    needs: ["Come", "Stay"],
    held: true,
  },
  {
    name: "Sit",
    ...trick,
    effect: "Keeps one pose until told to move.",
    variant: "pose",
    usualVariant: "sit",
    held: true,
  },
  { name: "Fetch", ...trick, effect: "Brings an object it was shown; gives up after 30 minutes.", minutes: 30 },
  { name: "Speak", ...trick, effect: "Barks, squawks or otherwise calls out." },
  {
    name: "Bodyguard",
    ...trick,
    effect: "Watches over a ward, warns, then fights. Builds on Attack.",
    held: true,
    result: "guard",
  },
  { name: "Carry Rider", ...trick, effect: "Is ridden and steered at up to a trot, with no stunts.", held: true },
  {
    name: "Track",
    ...task,
    effect: "Follows a scent it is given or knows, with 2 more Perception dice.",
    requires: "scent",
    held: true,
    result: "track",
  },
  {
    name: "Retrieve",
    ...task,
    effect: "Seeks one category of thing that it can sense, until stopped. Builds on Fetch.",
    variant: "category",
    held: true,
  },
  {
    name: "Lookout",
    ...hardTask,
    effect: "Scouts ahead or keeps watch alone, and raises the alarm.",
    held: true,
    result: "watch",
  },
  { name: "Complex Chore", ...hardTask, effect: "Does one job that takes decisions.", variant: "chore" },
  { name: "Stunt Riding", ...hardTask, effect: "Does stunts at any speed, with a rider or without." },
  {
    name: "Weapon Use",
    ...hardTask,
    effect: "Has the weapon's skill at rating 1.",
    variant: "weapon",
    requires: "hands",
  },
];

export const abilities = new Catalog<Ability>({
  id: "ability",
  label: "Abilities",
  public: "all",
  fields,
  builtIn: () => BUILT_IN,
  describe: ({ kind, minimum, effect, needs = [] }) => ({
    note: [`${capitalised(kind)}, from ${capitalised(minimum)}.`, effect, needs.length > 0 && `Needs ${listed(needs)}.`]
      .filter(Boolean)
      .join(" "),
  }),
});

/** An ability whose house rule has been removed stays known, as a bare name. */
export function abilityOf(rules: Rules, { ability, kind }: Lesson): Ability {
  return rules.entry(abilities, ability) ?? { name: ability, kind, minimum: "low" };
}

export const variantField = field.name("Pose, category, chore or weapon").optional();

export function lessonOf(ability: Ability, variant?: string): Lesson {
  return { ability: ability.name, kind: ability.kind, variant: ability.variant && (variant ?? ability.usualVariant) };
}

export function isSame(a: Lesson, b: Lesson): boolean {
  return slug(a.ability) === slug(b.ability) && slug(a.variant ?? "") === slug(b.variant ?? "");
}

export function among(lessons: readonly Lesson[], name: string): Lesson[] {
  return lessons.filter(({ ability }) => slug(ability) === slug(name));
}

/** "Retrieve (drugs)". */
export function lessonName({ ability, variant }: Lesson): string {
  return variant && slug(variant) !== slug(ability) ? `${ability} (${variant})` : ability;
}
