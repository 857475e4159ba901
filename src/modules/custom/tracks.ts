import {
  type Animal,
  type Block,
  block,
  button,
  DAY,
  type Due,
  field,
  optionsOf,
  type Play,
  say,
  type World,
} from "../../kit.ts";
import { rowNamed } from "./lists.ts";
import { type Custom, kit, type Row, TRACKS } from "./state.ts";

type Track = Row<"tracks">;

const moved = ({ value, of }: Track, by: number): number => Math.min(of, Math.max(0, value + by));
const drifts = (track: Track): boolean => moved(track, track.perDay ?? 0) !== track.value;

/** Every change to its tracks goes through here, so that the daily change counts from the day on which it began. */
export function setTracks({ custom }: Animal<Custom>, tracks: Track[], today: number): void {
  custom.tracks = tracks;
  custom.driftedOn = tracks.some(drifts) ? (custom.driftedOn ?? today) : undefined;
}

function move(play: Play<Custom>, animal: Animal<Custom>, track: Track, by: number): void {
  const value = moved(track, by);
  const tracks = animal.custom.tracks.map((one) => (one.name === track.name ? { ...one, value } : one));
  setTracks(animal, tracks, play.today);
  const way = value === track.value ? "stays at" : by > 0 ? "rises to" : "falls to";
  const atEnd = value === (by > 0 ? track.of : 0);
  play.tell("track", say`${animal}'s ${track.name} ${way} ${value} of ${track.of}.`, {
    public: TRACKS,
    tone: atEnd && by === track.perDay ? "warn" : undefined,
  });
}

export function drift(
  { custom: { driftedOn } }: Animal<Custom>,
  { now }: World<Custom>,
): Due<Custom, Animal<Custom>>[] {
  if (driftedOn === undefined) return [];
  const run = (play: Play<Custom>, animal: Animal<Custom>): void => {
    animal.custom.driftedOn = play.today;
    for (const track of animal.custom.tracks.filter(drifts)) move(play, animal, track, track.perDay as number);
  };
  // Days for which it was gone, or these rules were off, are not made up.
  const at = Math.max(driftedOn + 1, Math.ceil(now / DAY)) * DAY;
  return [{ at, label: "Its tracks change", public: TRACKS, run }];
}

const trackOf = (animal: Animal<Custom>, name: string): Track =>
  rowNamed(animal.custom.tracks, name, `${animal.name} has no track`, "track");

export const moveTrack = kit.action({
  name: "move-track",
  label: "Move a track",
  summary: "Up or down, as far as it goes.",
  fields: {
    animal: kit.animal(),
    track: field.name("Track"),
    by: field.integer("By", { min: -1_000, max: 1_000 }).or(1).help("Below 0, it falls."),
  },
  players: true,
  offered: ({ custom }) => custom.tracks.length > 0,
  form: (_, { animal }) => ({ options: { track: optionsOf(animal?.custom.tracks.map(({ name }) => name)) } }),
  // Nothing refuses it, but a player's move must be seen to read no secret.
  guards: (_, { animal, track }) => [trackOf(animal, track).value < 0 && false],
  run: (play, { animal, track, by }) => move(play, animal, trackOf(animal, track), by),
});

export function trackBlocks({ name: animal, custom }: Animal<Custom>): Block[] {
  return custom.tracks.flatMap(({ name, value, of }) => {
    const steps = [-1, 1].map((by) => button(`${name} ${by > 0 ? "+" : "−"}1`, moveTrack, { animal, track: name, by }));
    return [block.tracks([{ label: name, filled: value, of }]), block.buttons(steps)];
  });
}
