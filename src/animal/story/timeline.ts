import { capitalised, count, listed, number } from "../../basics/words.ts";
import type { Sign } from "../../campaign/contract/milestones.ts";
import type { WorldView } from "../../campaign/play/world-view.ts";
import type { Source } from "../../campaign/queries.ts";
import { type Animal, PARTY, type WrittenMoment } from "../../campaign/state/records.ts";
import { DAY, dayOf, spanText } from "../../campaign/state/time.ts";
import { shownEvents } from "../../campaign/views/events.ts";
import { postingsOf } from "../../campaign/views/ledger.ts";
import { coinsIn } from "../../campaign/views/totals.ts";
import { isDown } from "../health.ts";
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

function timeTogether(animal: Animal, milestones: readonly Milestone[], world: WorldView): string | undefined {
  const whom = animal.owner === PARTY ? "the party" : world.ownerOf(animal)?.name;
  const from = milestones.findLast(({ sign }) => sign === "found" || sign === "tamed" || sign === "owner")?.event.at;
  if (!whom || from === undefined) return undefined;
  const to = animal.gone?.at ?? world.now;
  if (dayOf(to) > dayOf(from)) return `With ${whom} for ${wholeDays(from, to, world)}`;
  return `With ${whom} ${animal.gone ? "for a day" : "since today"}`;
}

/** What an animal cost between two moments, and how long that was. */
function effortMeter({ campaign, world }: Source, animal: Animal | undefined): (from: number, to: number) => string {
  // Cut down once to the steps that touch its account, since each milestone reads them again.
  let steps: Source["campaign"]["steps"] | undefined;
  return (from, to) => {
    if (to - from < DAY) return spanText(to - from);
    if (!animal) return wholeDays(from, to, world);
    steps ??= campaign.steps.filter(
      ({ ledger, upkeep }, index, all) =>
        index === all.length - 1 ||
        ledger.some((posting) => posting.animal === animal.id) ||
        upkeep?.some(([, animals]) => animals.includes(animal.id)),
    );
    const cost = coinsIn(postingsOf(steps, world, { animal: animal.id, from: dayOf(from), to: dayOf(to) - 1 })).neg();
    return [wholeDays(from, to, world), ...(cost.gt(0) ? [world.money(cost)] : [])].join(" · ");
  };
}

const MOST_NAMED = 3;

function herdText(herd: readonly string[], world: WorldView): string {
  const names = herd.slice(0, MOST_NAMED).map((id) => world.animal(id).name);
  return `${listed(herd.length > MOST_NAMED ? [...names, `${number(herd.length - MOST_NAMED)} more`] : names)} enter the story.`;
}

function recovery({ next }: Milestone, animal: Animal, world: WorldView): string | undefined {
  const gotUp = next ? next !== "died" && next !== "departed" : world.ifKnown(animal, isDown) === false;
  return gotUp ? "And got up again." : undefined;
}

function milestoneLine(milestone: Milestone, world: WorldView, effort: ReturnType<typeof effortMeter>): StoryLine {
  const { sign, event, animals, since } = milestone;
  const { text = "", aside, secret, asideSecret } = shownEvents([event], world)[0] ?? {};
  const animal = world.animal(animals[0] as string);
  const remark = sign === "felled" ? recovery(milestone, animal, world) : !asideSecret && aside;
  return {
    sign,
    day: dayOf(event.at),
    date: world.dayText(dayOf(event.at)),
    text: sign === "found" && animals.length > 1 ? herdText(animals, world) : text,
    detail: [remark, since !== undefined && effort(since, event.at)].filter(Boolean).join(" · ") || undefined,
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
  const { campaign, world } = source;
  const milestones = milestonesIn(campaign.steps, world, animal?.id);
  const effort = effortMeter(source, animal);
  const told = milestones.map((one) => ({ at: one.event.at, line: () => milestoneLine(one, world, effort) }));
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
