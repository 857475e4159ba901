import { Catalog, capitalised, field, listed, type Values } from "../../../kit.ts";
import { KINDS } from "../state.ts";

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
      ride: "Riding",
    })
    .optional()
    .advanced(),
};
export type Ability = Values<typeof fields>;

// biome-ignore format: a table
const TABLE: [name: string, kind: Ability["kind"], minimum: Ability["minimum"], effect: string, more?: Partial<Ability>][] = [
  ["Come",          "reaction", "low",    "Races to its handler and pulls up just short."],
  ["Stay",          "reaction", "low",    "Keeps still for 2D6 turns, then carries on.",                                   { rounds: "2d6", result: "pause" }],
  ["Attack",        "reaction", "low",    "Goes for its foe. A Serious wound sends it running.",                           { held: true, result: "attack" }],
  ["Withdraw",      "reaction", "low",    "Runs away flat out for 1D6 turns.",                                             { rounds: "1d6", result: "flight" }],
  ["Heel",          "trick",    "low",    "Keeps pace with you, as near as you ask.",                                      { held: true, needs: ["Come", "Stay"] }],
  ["Sit",           "trick",    "low",    "Keeps one pose until told to move.",                                            { held: true, variant: "pose", usualVariant: "sit" }],
  ["Fetch",         "trick",    "low",    "Brings an object it was shown; gives up after 30 minutes.",                     { minutes: 30 }],
  ["Speak",         "trick",    "low",    "Barks, squawks or otherwise calls out."],
  ["Bodyguard",     "trick",    "low",    "Watches over a ward, warns, then fights. Builds on Attack.",                    { held: true, result: "guard" }],
  ["Carry Rider",   "trick",    "low",    "Is ridden and steered at up to a trot, with no stunts.",                        { held: true, result: "ride" }],
  ["Track",         "task",     "medium", "Follows a scent it is given or knows, with 2 more Perception dice.",            { held: true, result: "track", requires: "scent" }],
  ["Retrieve",      "task",     "medium", "Seeks one category of thing that it can sense, until stopped. Builds on Fetch.", { held: true, variant: "category" }],
  ["Lookout",       "task",     "high",   "Scouts ahead or keeps watch alone, and raises the alarm.",                      { held: true, result: "watch" }],
  ["Complex Chore", "task",     "high",   "Does one job that takes decisions.",                                            { variant: "chore" }],
  ["Stunt Riding",  "task",     "high",   "Does stunts at any speed, with a rider or without.",                            { result: "ride" }],
  ["Weapon Use",    "task",     "high",   "Has the weapon's skill at rating 1.",                                           { variant: "weapon", requires: "hands" }],
];

export function effectOf({ effect, needs = [], variant }: Ability): string {
  return [effect, needs.length > 0 && `Needs ${listed(needs)}.`, variant && `One for each ${variant}.`]
    .filter(Boolean)
    .join(" ");
}

export const abilities = new Catalog<Ability>({
  id: "ability",
  label: "Abilities",
  public: "all",
  fields,
  builtIn: () => TABLE.map(([name, kind, minimum, effect, more]) => ({ name, kind, minimum, effect, ...more })),
  describe: (one) => ({ note: `${capitalised(one.kind)}, from ${capitalised(one.minimum)}. ${effectOf(one)}` }),
});
