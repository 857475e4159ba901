import { HAIR, type Marching, type Track } from "../../kit.ts";

export interface Marcher extends Marching {
  capacity: number;
  /** Its own gear and any rider. */
  carried: number;
  /** A rider or a flier keeps up with those who are. */
  onFoot: boolean;
  /** It takes a share of the party's goods. */
  bears: boolean;
  /** It stands for so many alike. */
  count?: number;
  /** A hidden animal, which tires but sets no pace. */
  unseen?: boolean;
}

type Band = Marching["bands"][number];

export interface Laden {
  load: number;
  band: Band;
  /** On foot and past its limit. A load that just reaches it can be carried. */
  strains: boolean;
}

function bandAt(load: number, bands: readonly Band[]): Band {
  return bands.findLast(({ from }) => load + HAIR >= from) ?? (bands[0] as Band);
}

function ownLoad({ carried, weariness }: Marcher): number {
  return carried + weariness.fatigue + weariness.exhaustion;
}

/** The goods that would bring it to a load at which it no longer makes `miles` a Watch. */
export function roomAt(miles: number, marcher: Marcher): number {
  if (!marcher.bears) return 0;
  const slower = marcher.onFoot ? marcher.bands.find((band) => band.miles < miles) : undefined;
  return Math.max(0, (slower?.from ?? marcher.capacity) - ownLoad(marcher)) / marcher.bulk;
}

/** Of one figure for each. */
const sum = (parts: readonly number[], marchers: readonly Marcher[]): number =>
  parts.reduce((all, part, index) => all + part * (marchers[index]?.count ?? 1), 0);

/** All that they can take before any is past its limit. */
export const roomOf = (marchers: readonly Marcher[]): number =>
  sum(
    marchers.map((marcher) => roomAt(0, marcher)),
    marchers,
  );

/** The load that each takes of the party's goods, shared so that the slowest carrier goes as fast as it can. */
export function sharesOf(marchers: readonly Marcher[], goods: number): number[] {
  const paces = new Set([0]);
  for (const { bands, bears, onFoot } of marchers) if (bears && onFoot) for (const { miles } of bands) paces.add(miles);
  let rooms: number[] = [];
  for (const miles of [...paces].sort((a, b) => b - a)) {
    rooms = marchers.map((marcher) => roomAt(miles, marcher));
    if (sum(rooms, marchers) > goods * (1 + HAIR) + HAIR) break;
  }
  if (sum(rooms, marchers) === 0) rooms = marchers.map(({ bears, capacity }) => (bears ? capacity : 0));
  const room = sum(rooms, marchers) || 1;
  return marchers.map(({ bulk }, index) => (goods * (rooms[index] as number) * bulk) / room);
}

export function ladenWith(marchers: readonly Marcher[], goods: number): Laden[] {
  const shares = sharesOf(marchers, goods);
  return marchers.map((marcher, index) => {
    const load = ownLoad(marcher) + (shares[index] as number);
    return { load, band: bandAt(load, marcher.bands), strains: marcher.onFoot && load > marcher.capacity + HAIR };
  });
}

/** Miles a Watch for the slowest on foot, or with nobody on foot for the slowest of all. */
export function slowestOf(marchers: readonly Marcher[], laden: readonly Laden[]): number {
  const walking = laden.filter((_, index) => marchers[index]?.onFoot);
  const setters = walking.length > 0 ? walking : laden;
  return setters.reduce((least, { band }) => Math.min(least, band.miles), setters[0]?.band.miles ?? 0);
}

export function loadTrack(label: string, load: number, capacity: number, bands: readonly Band[]): Track {
  const marks = bands
    .filter(({ from }, index) => from > 0 && from < (bands[index + 1]?.from ?? capacity))
    .map(({ from, name }) => ({ at: from, label: name }));
  const reached = bands.indexOf(bandAt(load, bands));
  const tone = (["good", "warn"] as const)[reached] ?? "bad";
  return { label, filled: Math.round(load * 10) / 10, of: capacity, tone, marks };
}
