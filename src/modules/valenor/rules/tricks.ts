import { Catalog, didYouMean, type Field, field, InputError, listed, type Values } from "../../../kit.ts";
import { ABILITY_NAMES } from "../../fifth-edition/creature.ts";
import { SKILLS, type Skill } from "../../fifth-edition/rules/d20.ts";
import type { Rules } from "../state.ts";

const names = (label: string): ReturnType<typeof field.list<string, string>> => field.list(field.name("Trick"), label);
const dc = (label: string): Field<number, number> => field.integer(label, { min: 0, max: 40 });

const fields = {
  name: field.name(),
  effect: field.text("What it does").optional(),
  needs: names("Needs").optional().help("Tricks that must come first."),
  repeats: field
    .choice("Taught again", { retrain: "It is retrained", variant: "It adds another act or route" })
    .optional()
    .help("Left empty, it is learned once."),
  skills: field.list(field.choice("Skill", Object.keys(SKILLS) as Skill[]), "Skills it grants").optional(),
  saves: field.list(field.choice("Save", ABILITY_NAMES), "Saves it grants").optional(),
  attacks: field.flag("Lends the trainer's proficiency to attacks").optional().advanced(),
  only: field.text("Its bonuses hold only").optional().advanced().help('Such as "for scent".'),
  usuallyNeeds: names("Usually needs").optional().advanced(),
  suits: field.choice("Suits", { predator: "Predators only", nose: "Keen noses" }).optional().advanced(),
  choice: field.text("Chosen at learning").optional().advanced().help("Such as a posture or a signal."),
  usualChoice: field.text("The usual choice").optional().advanced(),
  command: field
    .choice("Its command", { none: "None: it is always on", free: "Takes no action" })
    .optional()
    .advanced(),
  ridden: field.flag("Done with a rider").optional().advanced(),
  dc: dc("Command DC, whatever the risk").optional().advanced(),
  dcAttacking: dc("Command DC while it attacks").optional().advanced(),
  result: field
    .choice("Played as", {
      attack: "An attack",
      recall: "A recall",
      hunt: "A hunt",
      perform: "A performance",
      track: "Tracking",
      deliver: "A delivery",
    })
    .optional()
    .advanced(),
};
export type Trick = Values<typeof fields>;

const WHEN_STUMPED = { choice: "What it brings when stumped", usualChoice: "something similar" };

const BUILT_IN: readonly Trick[] = [
  { name: "Non-aggression", effect: "Keeps the peace unless told otherwise.", command: "none" },
  {
    name: "Help",
    effect: "Goes for help and guides it to you.",
    needs: ["Non-aggression"],
    choice: "Whom it looks for",
    usualChoice: "humanoids",
  },
  { name: "Stay", effect: "Keeps to the spot.", choice: "Posture" },
  {
    name: "Heel",
    effect: "Comes to you and stays.",
    needs: ["Stay"],
    choice: "Posture",
    dcAttacking: 20,
    result: "recall",
  },
  {
    name: "Deliver",
    effect: "Runs a learned route of up to its Intelligence in miles, and comes back for a treat.",
    needs: ["Stay"],
    usuallyNeeds: ["Non-aggression"],
    repeats: "variant",
    choice: "Route",
    result: "deliver",
  },
  { name: "Fetch", effect: "Brings back what you throw.", command: "free", ...WHEN_STUMPED },
  { name: "Improved Fetch", effect: "Brings back what you point at.", needs: ["Fetch"], ...WHEN_STUMPED },
  { name: "Ride", effect: "Serves its rider as a controlled mount.", ridden: true },
  {
    name: "Stunt Riding",
    effect: "Lands jumps and other stunts.",
    needs: ["Ride"],
    ridden: true,
    repeats: "retrain",
    skills: ["acrobatics"],
    saves: ["dex"],
  },
  {
    name: "Attack",
    effect: "Fights until its target is down or it is called to heel.",
    repeats: "retrain",
    attacks: true,
    result: "attack",
  },
  {
    name: "Track",
    effect: "Follows a scent and signals a find.",
    repeats: "retrain",
    suits: "nose",
    skills: ["perception", "investigation", "survival"],
    only: "for scent",
    choice: "Signal",
    result: "track",
  },
  { name: "Hunt", effect: "Hunts by itself and hands over its kill.", suits: "predator", result: "hunt" },
  { name: "Work", effect: "Bears and pulls loads.", repeats: "retrain", skills: ["athletics"], saves: ["con"] },
  { name: "Perform", effect: "Shows off with a party piece.", repeats: "variant", choice: "Act", result: "perform" },
  { name: "Housebroken", effect: "Signals, and waits for leave to relieve itself.", choice: "Signal", dc: 0 },
];

export const tricks = new Catalog<Trick>({
  id: "trick",
  label: "Tricks",
  public: "all",
  fields,
  prerequisites: "needs",
  builtIn: () => BUILT_IN,
  describe: ({ effect, needs = [] }) => ({
    note: [effect, needs.length > 0 && `Needs ${listed(needs)}.`].filter(Boolean).join(" "),
  }),
});

/** The name as the table spells it. One that is not there is an input error, unless it is `allowed`. */
export function trickNamed(rules: Rules, name: string, allowed: boolean): string {
  const trick = rules.entry(tricks, name);
  if (trick || allowed) return trick?.name ?? name;
  const names = rules.entries(tricks).map((other) => other.name);
  throw new InputError(`There is no trick called "${name}".${didYouMean(name, names)}`, "tricks");
}

/** Whether teaching it again can replace what was learned, which takes no slot. */
export function overwrites({ repeats, result }: Trick): boolean {
  return repeats === "retrain" || result === "deliver";
}

export function lendsProficiency({ attacks, skills = [], saves = [] }: Trick): boolean {
  return attacks === true || skills.length + saves.length > 0;
}
