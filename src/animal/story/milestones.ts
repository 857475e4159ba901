import { addTo } from "../../basics/grouping.ts";
import type { Milestones, Sign } from "../../campaign/contract/milestones.ts";
import type { JournalEvent, Step } from "../../campaign/journal/entries.ts";
import type { WorldView } from "../../campaign/play/world-view.ts";
import { idsIn, say } from "../../campaign/state/phrase.ts";
import type { Id } from "../../campaign/state/records.ts";

/** Whichever module tells of them. */
const IN_EVERY_GAME: Milestones = {
  "animal-added": "found",
  bought: "owner",
  transferred: "owner",
  tamed: "tamed",
  learned: "learned",
  trained: "learned",
  "grew-up": "grown",
  hurt: ({ badge }) => badge === "down" && "felled",
  sold: "departed",
  retired: "departed",
  released: "departed",
  died: "died",
  returned: "returned",
};

export interface Milestone {
  sign: Sign;
  event: JournalEvent;
  /** Those that the viewer knows. */
  animals: Id[];
  /** When the work that it crowns was begun. */
  since?: number;
  /** The sign of its animal's next milestone. */
  next?: Sign;
}

/** An import journals one line for all that it brings in. */
function quietArrivals({ command, patch, at }: Step): JournalEvent[] {
  if (command.type !== "batch" || !command.quiet) return [];
  return patch.flatMap(([[collection, id, ...within], record]) =>
    collection === "animals" && within.length === 0 && record
      ? { kind: "animal-added", at, text: say`${{ id }} enters the story.`, public: true }
      : [],
  );
}

/** Those that the viewer may see, oldest first: every animal's, or one's. It is one pass over the steps, and words nothing. */
export function milestonesIn(steps: readonly Step[], world: WorldView, only?: Id): Milestone[] {
  const { modules, unused } = world.ruleset;
  const marks = new Map(
    [IN_EVERY_GAME, ...[...unused, ...modules].map(({ milestones }) => milestones ?? {})].flatMap(
      Object.entries<Milestones[string]>,
    ),
  );
  const isShown = (id: Id): boolean => {
    const animal = (only ?? id) === id ? world.draft.peek("animals", id) : undefined;
    return animal !== undefined && world.knows(animal);
  };
  const found: Milestone[] = [];
  /** By animal: when each of its projects began. */
  const beginnings = new Map<Id, number[]>();

  const latest = new Map<Id, Milestone>();
  let arrival: { step: Step; milestone: Milestone } | undefined;

  /** A herd that comes at once is one line of everyone's story. */
  function joinsHerd(step: Step, id: Id): boolean {
    const herd = arrival?.step === step ? arrival.milestone.animals : [];
    const alike = herd[0] !== undefined && world.animal(herd[0]).hidden === world.animal(id).hidden;
    if (alike) herd.push(id);
    return alike;
  }

  function note(event: JournalEvent, step: Step): void {
    const mark = marks.get(event.kind);
    const sign = typeof mark === "function" ? mark(event) : mark;
    if (!sign) return;
    const named = idsIn(event.text);
    const animals = [...new Set([...named, ...(event.company ?? [])])].filter(isShown);
    const about = named.map((id) => world.subject(id));
    if (!animals[0] || !world.admits(event.public, about)) return;
    if (sign === "found" && joinsHerd(step, animals[0])) return;
    const crowning = step.until !== undefined && (sign === "tamed" || sign === "learned");
    const begun = (crowning && beginnings.get(animals[0])) || [];
    const over = begun.splice(0, begun.findLastIndex((at) => at < event.at) + 1);
    const milestone = { sign, event, animals, since: over.at(-1) };
    if (sign === "found") arrival = { step, milestone };
    for (const id of animals) {
      const last = latest.get(id);
      if (last) last.next = sign;
      latest.set(id, milestone);
    }
    found.push(milestone);
  }

  for (const step of steps) {
    if (step.begun) for (const [id, , at] of step.begun) addTo(beginnings, id, at);
    if (step.command.type === "batch") for (const event of quietArrivals(step)) note(event, step);
    for (const event of step.events) note(event, step);
  }
  return found;
}
