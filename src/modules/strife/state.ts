import * as v from "valibot";
import {
  type Animal as AnyAnimal,
  type Handler as AnyHandler,
  Bonds,
  entriesOf,
  field,
  figure,
  flag,
  type Held,
  Kit,
  type Secret,
  schemaOf,
  text,
  type Values,
} from "../../kit.ts";
import { advantageFields, handlerFields, speciesFields, type TASKS } from "./fields.ts";
import { METHODS } from "./rules/methods.ts";

export const rulings = {
  trainerRanks: field
    .choice("Animal Trainer ranks", { basic: "As the rule text", full: "As the game's site" })
    .or("basic")
    .ruling(
      "Taming, breaking and training call for the skill, and a second method of control for rank 2.",
      "We keep to that. The game's site goes further: the rank caps both the Threat that can be worked with and the methods held at once, and each rank after the first adds 1 (in control, with a single method only).",
    ),
  blindMethods: field
    .choice("Blind picks of method", ["on", "off"])
    .or("on")
    .ruling(
      "The GM may have a player pick a method without the Codex, and a wrong one fails by itself.",
      "Picks are blind: a wrong method still takes its dice and its time, and looks like any failure. Switched off, players see the methods and a wrong one is refused.",
    ),
  requireThreshold: field
    .choice("Handlers must stay at the threshold", ["off", "on"])
    .or("off")
    .ruling(
      "Some GMs insist on a stat so high that no control roll is ever needed.",
      "We do not. Switched on, taking on an animal that would bring rolls is refused.",
    ),
};

export const secrets: Record<string, Secret<Strife>> = {
  methods: { label: "Methods", hides: ["strife.methods"], open: (rules) => rules.rulings.blindMethods === "off" },
  resolve: { label: "Resolve", hides: ["strife.resolve"] },
  nature: {
    label: "Intellect, temper and whether it can be tamed",
    hides: ["strife.intellect", "strife.temper", "strife.type", "strife.untameable"],
  },
};

/** For its own roll, and the odds of one. With Resolve alone, a won roll that failed would give the method away. */
export const ROLL_SECRETS = ["methods", "resolve"];

/** The figures without which no roll can be made. */
export const VITAL = ["threat", "resolve", "methods"] as const;

/** `Animal.away`, for one that has bolted. */
export const FLED = "not at hand";

const method = v.picklist(METHODS);
const species = entriesOf(speciesFields);

const owedRoll = v.strictObject({
  at: figure,
  cause: v.picklist(["combat", "hurt", "loose", "day", "call"]),
  /** For a call: the GM's words. */
  why: v.optional(text),
});

export const animalPart = v.strictObject({
  ...species,
  /** Absent where other rules give its size. */
  size: v.optional(species.size),
  /** These figures are only suggestions, until the GM gives them. */
  lacking: v.optional(v.array(v.picklist(VITAL))),
  /** Who tamed it and when; empty if that was before the campaign. */
  tamed: v.optional(v.strictObject({ by: v.optional(text), day: v.optional(figure) })),
  /** The command sets that it has learned. */
  sets: v.array(text),
  control: v.optional(v.strictObject({ handler: text, method })),
  /** The control rolls that it has brought on. They stay with it if it changes hands. */
  owed: v.optional(v.array(owedRoll)),
  /** The day of its last failed taming or breaking; `attacked` if it then went for the trainer. */
  failedOn: v.optional(figure),
  ...v.entriesFromList(["attacked", "broken", "penned", "unnatural", "hurt", "loose"], v.optional(flag)),
  keep: v.optional(text),
});

export const handlerPart = v.strictObject({
  ...entriesOf(handlerFields),
  advantages: v.array(schemaOf(advantageFields)),
});

/** A taming, a breaking or a course. */
export const projectPart = v.strictObject({
  method,
  /** Hours or weeks. */
  won: figure,
  set: v.optional(text),
  /** After a failure it begins again the next day. */
  retry: v.optional(flag),
  /** The GM has ruled that the method works, whatever the Codex says. */
  allowed: v.optional(flag),
});

/** Whether an animal too clever to tame agrees to be trained by this handler. */
export const bonds = new Bonds<{ consent?: boolean }>(() => ({ consent: undefined }));

export interface Strife {
  animal: { strife: Held<typeof animalPart> };
  handler: { strife: Trainer };
  world: object;
  rulings: Values<typeof rulings>;
}

export type Animal = AnyAnimal<Strife>;
export type Handler = AnyHandler<Strife>;
export type Trainer = Held<typeof handlerPart>;
export type Progress = Held<typeof projectPart>;
export type OwedRoll = Held<typeof owedRoll>;
export type Task = keyof typeof TASKS;

export const kit: Kit<Strife> = new Kit();
