import * as v from "valibot";
import { type Animal, figure, flag, type Handler, type Held, Kit, text } from "../../kit.ts";

const PACES = ["march", "forced", "double"] as const;

const route = v.strictObject({
  to: v.optional(text),
  /** It ends after these days or these miles. With both, the days are a deadline; with neither, it is open-ended. */
  days: v.optional(figure),
  miles: v.optional(figure),
  /** Watches of each day. The rest are slept. */
  marches: figure,
  grazing: figure,
  pace: v.picklist(PACES),
  dry: flag,
  /** Goods that the carriers share. */
  cargo: figure,
  buying: flag,
});

/** Whole days behind, Watches behind today, and how many of those were marched and grazed. */
const progress = v.strictObject(v.entriesFromList(["day", "watch", "miles", "marched", "grazed"], figure));

const journey = v.strictObject({
  route,
  people: v.record(text, v.literal(true)),
  /** Who is to go, who rides which of them, and where the rest are left. These count only until it sets out. */
  animals: v.array(text),
  riders: v.record(text, text),
  leaveAt: text,
  carriers: v.array(text),
  underWay: v.optional(
    v.strictObject({
      ...progress.entries,
      startedAt: figure,
      nextAt: figure,
      orders: v.optional(v.picklist([...PACES, "pasture", "rest", "sleep"])),
    }),
  ),
});

/** The GM's, where the game gives none. */
const figures = v.entriesFromList(["pace", "capacity", "weight", "feed"], v.optional(figure));

export const animalPart = v.strictObject({ ...figures, rider: v.optional(text) });
export const handlerPart = v.strictObject(figures);
export const worldPart = v.strictObject({ journey: v.optional(journey) });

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
