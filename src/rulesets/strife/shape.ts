import type { Exact } from "../../basics/exact.ts";
import type { Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import { Kit } from "../../campaign/contract/kit.ts";
import type { Rules } from "../../campaign/contract/world.ts";
import type { Animal, Audience, Handler, Id } from "../../campaign/state/records.ts";
import type { Figures, Size } from "./codex.ts";
import type { Method, Stat } from "./methods.ts";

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

export const secrets = {
  methods: { label: "Methods" },
  resolve: { label: "Resolve" },
  nature: { label: "Intellect, temper and whether it can be tamed" },
};

/** What a roll-off is for. Breaking counts as taming. */
export type Task = "taming" | "training" | "control";

/** A flat bonus, or with a negative value a Disadvantage. Each part left out narrows nothing. */
export interface Advantage {
  label: string;
  value: number;
  task?: Task;
  method?: Method;
  kind?: string;
}

interface AnimalData extends Figures {
  /** Who tamed it and when; empty if that was before the campaign. */
  tamed?: { by?: Id; day?: number };
  broken?: boolean;
  /** By handler: whether an animal too clever to tame agrees to be trained. */
  consent: Record<Id, boolean>;
  /** The command sets that it has learned. */
  sets: string[];
  control?: { handler: Id; method: Method };
  /** The day of its last failed taming or breaking. */
  failedOn?: number;
  /** It went for the trainer on that day. */
  attacked?: boolean;
  away?: boolean;
  penned?: boolean;
  unnatural?: boolean;
  /** In the present round. */
  hurt?: boolean;
  loose?: boolean;
  keep?: Exact;
}

/** A taming, a breaking or a course. */
interface Effort {
  method: Method;
  /** Hours or weeks won, and those gone by. */
  won: number;
  spent: number;
  /** For a course. */
  set?: string;
  /** The GM has ruled that the method works, whatever the Codex says. */
  allowed?: boolean;
}

export interface Strife {
  animal: AnimalData;
  handler: Record<Stat, number> & { rank: number; size: Size; advantages: Advantage[] };
  project: Effort;
  world: Record<string, never>;
  rulings: Values<typeof rulings>;
}

export type Beast = Animal<Strife>;
export type Keeper = Handler<Strife>;

export const kit: Kit<Strife> = new Kit();

export const NATURE: Audience = ["nature"];

/** Who may know which methods an animal answers to. */
export function methodsAudience({ rulings: { blindMethods } }: Rules<Strife>): Audience {
  return blindMethods === "off" || ["methods"];
}

/** Who may see an animal's own roll, or any odds. With Resolve alone, a won roll that failed would give the method away. */
export function oddsAudience({ rulings: { blindMethods } }: Rules<Strife>): Audience {
  return blindMethods === "off" ? ["resolve"] : ["methods", "resolve"];
}
