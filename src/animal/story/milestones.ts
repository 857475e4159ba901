import { addTo } from "../../basics/grouping.ts";
import type { Sign } from "../../campaign/contract/milestones.ts";
import type { JournalEvent, Step } from "../../campaign/journal/entries.ts";
import type { Source } from "../../campaign/queries.ts";
import { idsIn } from "../../campaign/state/phrase.ts";
import type { Id } from "../../campaign/state/records.ts";
import { isSeen } from "../../campaign/views/events.ts";
import { landmarksOf } from "./landmarks.ts";

export interface Milestone {
  sign: Sign;
  event: JournalEvent;
  step: Step;
  /** Those that the viewer knows. */
  animals: Id[];
  /** When the work that it crowns was begun. */
  since?: number;
  /** The sign of its animal's next milestone. */
  next?: Sign;
}

/** Those that the viewer may see, oldest first: every animal's, or one's. */
export function milestonesIn({ campaign, world }: Source, only?: Id): Milestone[] {
  const isShown = (id: Id): boolean => {
    const animal = (only ?? id) === id ? world.draft.peek("animals", id) : undefined;
    return animal !== undefined && world.knows(animal);
  };
  const found: Milestone[] = [];
  /** By animal: when each of its projects began. */
  const beginnings = new Map<Id, number[]>();
  const latest = new Map<Id, Milestone>();
  let arrival: Milestone | undefined;

  /** A herd that comes at once is one line of everyone's story. */
  function joinsHerd(step: Step, id: Id): boolean {
    const herd = arrival?.step === step ? arrival.animals : [];
    const alike = herd[0] !== undefined && world.animal(herd[0]).hidden === world.animal(id).hidden;
    if (alike) herd.push(id);
    return alike;
  }

  function note(sign: Sign, event: JournalEvent, step: Step): void {
    const animals = [...new Set([...idsIn(event.text), ...(event.about ?? [])])].filter(isShown);
    if (!animals[0] || !isSeen(event, world)) return;
    if (sign === "found" && joinsHerd(step, animals[0])) return;
    const crowning = step.until !== undefined && (sign === "tamed" || sign === "learned");
    const begun = (crowning && beginnings.get(animals[0])) || [];
    const over = begun.splice(0, begun.findLastIndex((at) => at < event.at) + 1);
    const milestone = { sign, event, step, animals, since: over.at(-1) };
    if (sign === "found") arrival = milestone;
    for (const id of animals) {
      const last = latest.get(id);
      if (last) last.next = sign;
      latest.set(id, milestone);
    }
    found.push(milestone);
  }

  for (const { step, marked } of landmarksOf(campaign)) {
    for (const [id, , at] of step.begun ?? []) addTo(beginnings, id, at);
    for (const [sign, event] of marked) note(sign, event, step);
  }
  return found;
}
