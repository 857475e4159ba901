import type { Old } from "../../campaign/contract/migration.ts";
import type { OldRuleset } from "./ruleset.ts";

const HOUR = 3_600;

/** Format 1 took a set of such a name to be ridden, whatever its input said. */
const RIDDEN = /\b(ride|riding|ridden|mount|mounted|saddle)\b/i;

/** The events in which the animal rolls its Resolve, after the handler. */
const ROLL_OFFS = new Set(["hour", "week", "taming-failed", "breaking-failed"]);

/** A break in the hours took effect only at the next roll-off, and showed in their being out of step. */
function wasBrokenOff({ kind, startedAt, nextAt, pausedAt, data }: Old): boolean {
  return kind !== "training" && (pausedAt !== undefined || nextAt !== startedAt + (data.spent + 1) * HOUR);
}

export const strife: OldRuleset = {
  modules: ["strife"],
  animal(animal, { consent, away, ...part }) {
    animal.strife = part;
    if (away) animal.away = "not at hand";
    for (const [handler, agrees] of Object.entries(consent)) animal.bonds[handler] = { consent: agrees };
    for (const project of animal.projects) {
      if (wasBrokenOff(project)) project.data.won = 0;
      delete project.data.spent;
    }
  },
  handler: (handler, data) => Object.assign(handler, { strife: data }),
  world: () => ({}),
  call({ action, input }) {
    if (action === "train") input.riding = input.riding === true || RIDDEN.test(input.set ?? "");
  },
  // With blind picks off, the methods were left out of an audience.
  event(event) {
    const { kind, rolls, aside } = event;
    if (ROLL_OFFS.has(kind) && rolls?.[1]) rolls[1].public = ["methods", "resolve"];
    if (!aside?.public || kind === "control-taken") return;
    const ofResolve = aside.public !== true && aside.public.includes("resolve");
    event.aside = { ...aside, public: ofResolve ? ["methods", "resolve"] : ["methods"] };
  },
};
