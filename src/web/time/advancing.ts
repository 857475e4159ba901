import { useSyncExternalStore } from "react";
import type { Outcome } from "../../campaign/submit.ts";
import type { EventView } from "../../campaign/views/events.ts";
import { useAct } from "../acting/act.ts";
import { Listeners } from "../state/listeners.ts";
import { useCampaign } from "../state/session.ts";

/** Most advances are over well within the first, and so are one entry. After it, the second is how soon Stop takes effect. */
const PAUSE_MS = { first: 1_000, later: 400 };

const MOST_UNREAD = 200;

const isNews = ({ tone = "plain", rolls }: EventView): boolean => tone !== "plain" && rolls.length === 0;

/** A long advance that this tab began and is seeing through. Moments are by the campaign's clock. */
interface Trip {
  campaign: string;
  from: number;
  reached: number;
  goal: number;
  /** It waits for a decision, and did not merely pause. */
  stopped: boolean;
  /** The GM has let the app roll, and is not asked again. */
  rolling: boolean;
  /** The news of the parts since it last waited, each of which was on show for only an instant. */
  unread?: EventView[];
  /** Its next part has been sent. */
  busy?: boolean;
  /** What that part asked for. */
  span?: string | number;
}

let trip: Trip | undefined;
const listeners = new Listeners();

export function setTrip(next: Trip | undefined): void {
  trip = next;
  listeners.notify();
}

export function useTrip(): Trip | undefined {
  const { campaign } = useCampaign().seat;
  return useSyncExternalStore(listeners.subscribe, () => (trip?.campaign === campaign ? trip : undefined));
}

type Advance = (
  span: string | number,
  options?: { through?: boolean; inline?(): boolean; from?: number },
) => Promise<Outcome | undefined>;

/** Advances in a way that `OnTheWay` can take up if it stops short. A span of "on" is that taking up. */
export function useAdvance(): Advance {
  const { act } = useAct();
  const { seat, overview } = useCampaign();
  return async (span, { through, inline, from } = {}) => {
    // A cut keeps the dialog open, and a second tap on it is a slip.
    if (trip?.busy && trip.campaign === seat.campaign && trip.span === span) return undefined;
    const earlier = span === "on" && trip?.campaign === seat.campaign ? trip : undefined;
    const start = { campaign: seat.campaign, from: overview.seconds, reached: overview.seconds, goal: 0 };
    const sent: Trip = { ...start, stopped: false, rolling: false, ...earlier, busy: true, span };
    setTrip(sent);
    const outcome = await act(
      { type: "advance", span, through, from, pauseAfter: earlier ? PAUSE_MS.later : PAUSE_MS.first },
      { inline, dice: sent.rolling ? "roll" : undefined, unread: sent.unread },
    );
    // It may have been stopped meanwhile.
    if (trip !== sent) return outcome;
    const report = outcome?.status === "done" ? outcome : undefined;
    const { goal, seconds = 0 } = report?.unfinished ?? {};
    const rolling = sent.rolling || report?.events.some(({ rolls }) => rolls.some(({ typed }) => !typed)) === true;
    const stopped = report?.stopped === true;
    const unread = stopped ? [] : report?.events.filter(isNews).slice(-MOST_UNREAD);
    setTrip(
      goal === undefined
        ? undefined
        : { ...sent, goal, reached: goal - seconds, stopped, rolling, unread, busy: false },
    );
    return outcome;
  };
}
