import type { Button, Tone } from "./sheet.ts";

export type RoadPicture =
  | ("road" | "plains" | "hills" | "forest" | "swamp" | "mountains" | "desert" | "snow")
  | ("camp" | "graze" | "forage" | "onward" | "more" | "goal");

export interface RoadDay {
  when: "behind" | "today" | "ahead";
  date: string;
  /** "Forest · 12 mi". */
  label: string;
  picture: RoadPicture;
  /** The weather. */
  note?: string;
  /** What has run out by then: "No feed". */
  alarm?: string;
}

/** A journey at a glance. Its buttons are the GM's, and are left out for a player. */
export interface RoadBlock {
  type: "road";
  days: RoadDay[];
  notices: { text: string; tone: Tone; remedy?: Button }[];
  /** Beside the title, and under the days. */
  controls: Button[];
  further: Button[];
  /** The buttons of this action take the `terrain` and `weather` that the GM picks. */
  going?: { action: string; terrains: { name: string; picture: RoadPicture }[]; weathers: string[]; weather?: string };
}
