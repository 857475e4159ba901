import type { Campaign } from "../campaign.ts";
import type { Step } from "../journal/entries.ts";

// To look inside each of a long campaign's steps is slow, so what the journal needs of them all is noted once.

export interface StepIndex {
  /** Each step's `origin`, by its place. */
  origins: number[];
  /** The steps that change what an animal costs a day. */
  upkeep: Step[];
}

/** How many of the steps once read still stand. An undo or a correction puts others in the place of the last so many. */
export function stillStanding(read: readonly Step[], steps: readonly Step[]): number {
  let standing = 0;
  while (standing < read.length && read[standing] === steps[standing]) standing++;
  return standing;
}

const indexes = new WeakMap<Campaign, StepIndex & { read: Step[] }>();

export function stepIndexOf(campaign: Campaign): StepIndex {
  const { steps } = campaign;
  const index = indexes.get(campaign) ?? { read: [], origins: [], upkeep: [] };
  indexes.set(campaign, index);
  const standing = stillStanding(index.read, steps);
  for (const { upkeep } of index.read.splice(standing)) if (upkeep) index.upkeep.pop();
  index.origins.length = standing;
  for (const step of steps.slice(standing)) {
    index.read.push(step);
    index.origins.push(step.origin);
    if (step.upkeep) index.upkeep.push(step);
  }
  return index;
}
