import type { Campaign } from "../campaign/campaign.ts";
import { worldOf } from "../campaign/views/viewer.ts";

const MOST_ANIMALS = 5;

/** Enough to know a campaign by. It names no hidden animal, since the list may be in the players' sight. */
export interface Glance {
  date: string;
  /** The first few, the party's own before the wild. */
  animals: { name: string; kind: string }[];
  more: number;
}

export function glanceAt(campaign: Campaign): Glance {
  const world = worldOf(campaign);
  const all = world.animals(({ hidden }) => !hidden).toSorted((a, b) => Number(!a.owner) - Number(!b.owner));
  const animals = all.slice(0, MOST_ANIMALS).map(({ name, kind }) => ({ name, kind }));
  return { date: world.date(world.now), animals, more: all.length - animals.length };
}
