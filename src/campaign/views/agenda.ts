import { allScheduled, duesOf } from "../play/dues.ts";
import type { WorldView } from "../play/world-view.ts";
import { DAY, spanText } from "../state/time.ts";
import { storesOf } from "./overview.ts";

export interface AgendaItem {
  date: string;
  /** From now, in seconds and in words. */
  seconds: number;
  wait: string;
  about?: string;
  label: string;
}

/** What is coming, soonest first. Players are not told of a date that would give away a hidden roll. */
export function agenda(world: WorldView, most: number): AgendaItem[] {
  const dues = allScheduled(world).flatMap((subject) =>
    duesOf(subject, world).flatMap(({ at, label, public: audience }) =>
      world.admits(audience, subject ? [subject] : []) ? { at, label, about: subject?.name } : [],
    ),
  );
  const shortages = storesOf(world).flatMap(({ supply, runsOutDay }) =>
    runsOutDay === undefined
      ? []
      : { at: runsOutDay * DAY, label: `The stores run out of ${supply}`, about: undefined },
  );
  return [...dues, ...shortages]
    .sort((a, b) => a.at - b.at)
    .slice(0, most)
    .map(({ at, ...item }) => {
      const seconds = Math.max(0, at - world.now);
      return { date: world.date(at), seconds, wait: spanText(seconds, world), ...item };
    });
}
