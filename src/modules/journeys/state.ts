import * as v from "valibot";
import { type Animal, figure, flag, type Handler, type Held, Kit, text } from "../../kit.ts";

const PACES = ["march", "forced", "double"] as const;

/** A stretch of the way, which ends so many miles from setting out. */
const leg = v.strictObject({ terrain: v.optional(text), until: figure });

const conditions = { terrain: v.optional(text), weather: v.optional(text) };

const route = v.strictObject({
  to: v.optional(text),
  from: v.optional(text),
  /** It ends after these days or these miles. With both, the days are a deadline; with neither, it is open-ended. */
  days: v.optional(figure),
  miles: v.optional(figure),
  /** Watches of each day. The rest are slept. */
  marches: figure,
  grazing: figure,
  pace: v.picklist(PACES),
  haste: v.optional(v.picklist(["slow", "fast"])),
  /** The terrain holds wherever no leg does. */
  ...conditions,
  legs: v.optional(v.array(leg)),
  /** The miles covered when the party last turned back. */
  turnedAt: v.optional(figure),
  feeding: v.optional(flag),
  dry: flag,
  /** Goods that the carriers share. */
  cargo: figure,
  buying: flag,
});

/** Whole days behind, Watches behind today, and how many of those were marched and grazed. */
const progress = v.strictObject(v.entriesFromList(["day", "watch", "miles", "marched", "grazed"], figure));

const loggedDay = v.strictObject({
  doing: v.picklist(["march", "camp", "graze", "forage"]),
  miles: figure,
  ...conditions,
});

const underWay = v.strictObject({
  ...progress.entries,
  startedAt: figure,
  nextAt: figure,
  /** The days behind, today so far, and the ground that they crossed. */
  log: v.optional(v.array(v.strictObject({ ...loggedDay.entries, days: figure }))),
  today: v.optional(loggedDay),
  trail: v.optional(v.array(leg)),
  /** Watches of grazing that count at the midnight which ends this day of the calendar. */
  pastured: v.optional(v.strictObject({ day: figure, watches: figure })),
  /** Of the present Watch: the seconds that its march has lost or used, and its pace if some of it is marched already. */
  idle: v.optional(figure),
  stepped: v.optional(v.picklist(PACES)),
  /** These last only as long as the command that gives them. Grass is found by the GM's word, even where there is none. */
  orders: v.optional(v.picklist([...PACES, "pasture", "rest", "sleep"])),
  ordered: v.optional(v.strictObject(conditions)),
  findsGrass: v.optional(flag),
  stillSince: v.optional(figure),
});

const journey = v.strictObject({
  route,
  people: v.record(text, v.literal(true)),
  /** Who is to go, who rides which of them, and where the rest are left. These count only until it sets out. */
  animals: v.array(text),
  riders: v.record(text, text),
  leaveAt: text,
  carriers: v.array(text),
  underWay: v.optional(underWay),
});

/** The GM's, where the game gives none. */
const figures = v.entriesFromList(["pace", "weight", "feed"], v.optional(figure));

export const animalPart = v.strictObject({ ...figures, rider: v.optional(text) });
export const handlerPart = v.strictObject(figures);
export const worldPart = v.strictObject({
  journey: v.optional(journey),
  /** Until the midnight after a journey ends: the Watches grazed on that day, and by whom. */
  ended: v.optional(v.strictObject({ watches: figure, grazers: v.record(text, v.literal(true)) })),
});

export type Leg = Held<typeof leg>;
export type LoggedDay = Held<typeof loggedDay>;
export type Route = Held<typeof route>;
export type Progress = Held<typeof progress>;
export type Journey = Held<typeof journey>;
export type JourneyUnderWay = Journey & { underWay: NonNullable<Journey["underWay"]> };

export interface Journeys {
  animal: { journeys: Held<typeof animalPart> };
  handler: { journeys: Held<typeof handlerPart> };
  world: { journeys: Held<typeof worldPart> };
  rulings: object;
}

export type Traveller = Animal<Journeys> | Handler<Journeys>;

export const kit: Kit<Journeys> = new Kit();
