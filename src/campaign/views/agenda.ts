import { allScheduled, duesOf, type Scheduled } from "../play/dues.ts";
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
  /** For the GM: players are not told of it. */
  secret?: boolean;
}

interface Coming {
  at: number;
  label: string;
  who: Scheduled;
  /** For the GM: players are not told of it. */
  secret?: boolean;
  reminder?: boolean;
}

/** Soonest first. Players are not told of a date that would give away a hidden roll. */
export function comingUp(world: WorldView): Coming[] {
  const dues = allScheduled(world).flatMap((who) =>
    duesOf(who, world).flatMap(({ at, label, public: audience, reminder }): Coming[] => {
      const secret = !world.asAnyPlayer().admits(audience, who ? [who] : []) || undefined;
      return secret && world.player ? [] : [{ at, label, who, secret, reminder }];
    }),
  );
  const shortages = storesOf(world).flatMap(({ supply, runsOutDay }) =>
    runsOutDay === undefined ? [] : { at: runsOutDay * DAY, label: `The stores run out of ${supply}`, who: undefined },
  );
  const expected = world.ruleset.modules.flatMap((module) => module.expected?.(world) ?? []);
  return [...dues, ...shortages, ...expected.map((one) => ({ ...one, who: undefined }))].sort((a, b) => a.at - b.at);
}

export function agenda(world: WorldView, most: number): AgendaItem[] {
  return comingUp(world)
    .slice(0, most)
    .map(({ at, label, who, secret }) => {
      const seconds = Math.max(0, at - world.now);
      return { date: world.date(at), seconds, wait: spanText(seconds, world), label, about: who?.name, secret };
    });
}
