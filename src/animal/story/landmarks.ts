import type { Campaign } from "../../campaign/campaign.ts";
import type { Milestones, Sign } from "../../campaign/contract/milestones.ts";
import type { Ruleset } from "../../campaign/contract/ruleset.ts";
import type { JournalEvent, Step } from "../../campaign/journal/entries.ts";
import { say } from "../../campaign/state/phrase.ts";
import { stillStanding } from "../../campaign/views/step-index.ts";

// Few of a long campaign's steps bear on anyone's story. They are picked out once, and then only from the new ones.

/** Whichever module tells of them. */
const IN_EVERY_GAME: Milestones = {
  "animal-added": "found",
  bought: "owner",
  transferred: "owner",
  tamed: "tamed",
  learned: "learned",
  trained: "learned",
  "grew-up": "grown",
  sold: "departed",
  retired: "departed",
  released: "departed",
  died: "died",
  returned: "returned",
};

/** A step that has a milestone in it, begins a project, or changes what an animal costs a day. */
export interface Landmark {
  /** Among the campaign's steps. */
  place: number;
  step: Step;
  marked: [Sign, JournalEvent][];
}

/** An import journals one line for all that it brings in, so their coming is read from its records. */
function eventsOf({ command, events, patch, at }: Step): JournalEvent[] {
  if (command.type !== "batch" || !command.quiet) return events;
  return patch.flatMap(([[collection, id, ...within], record]) =>
    collection === "animals" && within.length === 0 && record
      ? { kind: "animal-added", at, text: say`${{ id }} enters the story.`, public: true }
      : [],
  );
}

const surveys = new WeakMap<Campaign, { ruleset: Ruleset; steps: Step[]; landmarks: Landmark[] }>();

export function landmarksOf(campaign: Campaign): readonly Landmark[] {
  const { ruleset, steps } = campaign;
  const last = surveys.get(campaign);
  const survey = last?.ruleset === ruleset ? last : { ruleset, steps: [], landmarks: [] };
  surveys.set(campaign, survey);

  const standing = stillStanding(survey.steps, steps);
  survey.steps.length = standing;
  survey.landmarks.length = survey.landmarks.findLastIndex(({ place }) => place < standing) + 1;

  const tables = [IN_EVERY_GAME, ...[...ruleset.unused, ...ruleset.modules].map(({ milestones }) => milestones ?? {})];
  const marks = new Map(tables.flatMap(Object.entries<Milestones[string]>));
  for (let place = standing; place < steps.length; place++) {
    const step = steps[place] as Step;
    const marked: Landmark["marked"] = [];
    for (const event of eventsOf(step)) {
      const mark = marks.get(event.kind) ?? (event.badge === "down" && "felled");
      const sign = typeof mark === "function" ? mark(event) : mark;
      if (sign) marked.push([sign, event]);
    }
    if (marked.length > 0 || step.begun || step.upkeep) survey.landmarks.push({ place, step, marked });
    survey.steps.push(step);
  }
  return survey.landmarks;
}
