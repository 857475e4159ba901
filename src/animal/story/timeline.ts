import type { Fraction } from "../../basics/exact.ts";
import { capitalised, count, firstFew, listed } from "../../basics/words.ts";
import type { Sign } from "../../campaign/contract/milestones.ts";
import { firstPlace } from "../../campaign/journal/searching.ts";
import type { WorldView } from "../../campaign/play/world-view.ts";
import type { Source } from "../../campaign/queries.ts";
import { type Animal, PARTY, type WrittenMoment } from "../../campaign/state/records.ts";
import { DAY, dayOf, spanText } from "../../campaign/state/time.ts";
import { shownEvents } from "../../campaign/views/events.ts";
import { postingsOf } from "../../campaign/views/ledger.ts";
import { coinsIn } from "../../campaign/views/totals.ts";
import { isDown } from "../health.ts";
import { landmarksOf } from "./landmarks.ts";
import { epitaphOf } from "./memorial.ts";
import { type Milestone, milestonesIn } from "./milestones.ts";
import { mayChange, momentsFor } from "./moments.ts";

export interface StoryLine {
  sign: Sign;
  /** Absent for a moment from before the campaign that has no date. */
  day?: number;
  date: string;
  text: string;
  /** "25 days · 33.60 gp". */
  detail?: string;
  /** Whose it is; for a journey, the first of several. */
  animal: string;
  /** For the GM: players do not see it. */
  secret?: boolean;
  /** It is a written moment that the viewer may change. */
  changeable?: boolean;
}

export interface StoryView {
  /** All but `lines` and `earlier` are absent in the story of the whole party. */
  name?: string;
  kind?: string;
  /** "With Kestrel for 2 years and 40 days". */
  together?: string;
  /** For one that has gone: "Died on 3 Ches 1494, aged 7". */
  epitaph?: string;
  /** Newest first. */
  lines: StoryLine[];
  /** How many more there are. */
  earlier: number;
}

const BEFORE = "Before the campaign";

const wholeDays = (from: number, to: number, { calendar }: WorldView): string =>
  spanText((dayOf(to) - dayOf(from)) * DAY, { now: dayOf(from) * DAY, calendar });

/** The seconds, by whole days, between each parting since `from` and its return. */
function timeAway(milestones: readonly Milestone[], from: number): number {
  let [away, left] = [0, Number.NEGATIVE_INFINITY];
  for (const { sign, event } of milestones) {
    if (sign === "departed" || sign === "died") left = event.at;
    if (sign === "returned" && left >= from) away += (dayOf(event.at) - dayOf(left)) * DAY;
  }
  return away;
}

function timeTogether(animal: Animal, milestones: readonly Milestone[], world: WorldView): string | undefined {
  const whom = animal.owner === PARTY ? "the party" : world.ownerOf(animal)?.name;
  const met = milestones.findLast(({ sign }) => sign === "found" || sign === "tamed" || sign === "owner")?.event.at;
  if (!whom || met === undefined) return undefined;
  const from = met + timeAway(milestones, met);
  const to = animal.gone?.at ?? world.now;
  if (dayOf(to) > dayOf(from)) return `With ${whom} for ${wholeDays(from, to, world)}`;
  return `With ${whom} ${animal.gone ? "for a day" : "since today"}`;
}

/** From its first day to the eve of its last. Of the other days' steps, only those that changed its upkeep are read. */
function costOf({ campaign, world }: Source, animal: Animal, from: number, to: number): Fraction {
  const { steps } = campaign;
  const [first, last] = [dayOf(from), dayOf(to) - 1];
  const start = firstPlace(steps, ({ at, until = at }) => dayOf(until) >= first);
  const end = firstPlace(steps, ({ at }) => dayOf(at) > last);
  const earlier = landmarksOf(campaign).flatMap(({ place, step }) => (place < start && step.upkeep ? step : []));
  return coinsIn(
    postingsOf([...earlier, ...steps.slice(start, end)], world, { animal: animal.id, from: first, to: last }),
  ).neg();
}

/** "25 days · 33.60 gp". The cost is given only in the animal's own story. */
function effortOf(source: Source, from: number, to: number, animal: Animal | undefined): string {
  if (to - from < DAY) return spanText(to - from);
  const cost = animal && costOf(source, animal, from, to);
  return wholeDays(from, to, source.world) + (cost?.gt(0) ? ` · ${source.world.money(cost)}` : "");
}

const MOST_NAMED = 3;

function herdText(herd: readonly string[], world: WorldView): string {
  const names = herd.map((id) => world.animal(id).name);
  return `${listed(firstFew(names, MOST_NAMED))} enter the story.`;
}

function recovery({ next }: Milestone, animal: Animal, world: WorldView): string | undefined {
  const gotUp = next ? next !== "died" && next !== "departed" : world.ifKnown(animal, isDown) === false;
  return gotUp ? "And got up again." : undefined;
}

/** Whose it was when it came, which no later line would tell. */
function firstOwner({ step, animals }: Milestone, world: WorldView): string | undefined {
  if (animals.length > 1) return undefined;
  const made = step.patch.find(([path]) => path[0] === "animals" && path[1] === animals[0] && path.length === 2);
  const owner = (made?.[1] as Animal | undefined)?.owner;
  return owner && `With ${owner === PARTY ? "the party" : world.nameOf(owner)}`;
}

function milestoneLine(milestone: Milestone, source: Source, whose: Animal | undefined): StoryLine {
  const { world } = source;
  const { sign, event, animals, since } = milestone;
  const { text = "", aside, secret, asideSecret } = shownEvents([event], world)[0] ?? {};
  const animal = world.animal(animals[0] as string);
  const remarks = [
    sign === "found" && firstOwner(milestone, world),
    sign === "felled" ? recovery(milestone, animal, world) : !asideSecret && aside,
    since !== undefined && effortOf(source, since, event.at, whose),
  ];
  return {
    sign,
    day: dayOf(event.at),
    date: world.dayText(dayOf(event.at)),
    text: sign === "found" && animals.length > 1 ? herdText(animals, world) : text,
    detail: remarks.filter(Boolean).join(" · ") || undefined,
    animal: animal.name,
    secret: secret || animals.every((id) => world.animal(id).hidden) || undefined,
  };
}

function momentLine(moment: WrittenMoment, animal: Animal, world: WorldView): StoryLine {
  const { text, at, when, by, secret } = moment;
  const day = at === undefined ? undefined : dayOf(at);
  const early = day === undefined || day < 0;
  const dated = day !== undefined && (early && !world.calendar ? `${count(-day, "day")} earlier` : world.dayText(day));
  return {
    sign: "moment",
    day,
    date: capitalised([early && BEFORE, when ?? dated].filter(Boolean).join(" · ")),
    text,
    detail: by && `Written by ${world.nameOf(by)}`,
    animal: animal.name,
    secret: secret || animal.hidden,
    changeable: mayChange(moment, world.player) || undefined,
  };
}

/** One animal's story, or everyone's. Only the `last` so many lines are put into words. */
export function storyOf(source: Source, animal: Animal | undefined, last: number): StoryView {
  const { world } = source;
  const milestones = milestonesIn(source, animal?.id);
  const told = milestones.map((one) => ({ at: one.event.at, line: () => milestoneLine(one, source, animal) }));
  const written = (animal ? [animal] : world.roster()).flatMap((one) =>
    momentsFor(one, world.player).map((moment) => ({
      at: moment.at ?? Number.MIN_SAFE_INTEGER,
      line: () => momentLine(moment, one, world),
    })),
  );
  const all = [...told, ...written].sort((a, b) => a.at - b.at).reverse();
  return {
    ...(animal && {
      name: animal.name,
      kind: animal.kind,
      together: timeTogether(animal, milestones, world),
      epitaph: epitaphOf(animal, world),
    }),
    lines: all.slice(0, last).map(({ line }) => line()),
    earlier: Math.max(0, all.length - last),
  };
}
