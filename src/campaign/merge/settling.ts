import type { Step } from "../journal/entries.ts";
import { Interleaving, type Meeting, type Told } from "./interleaving.ts";
import { opposite } from "./sides.ts";
import type { Settlement } from "./versions.ts";

/** How often the story is told again in search of what stands in the winner's way. */
const MOST_TELLINGS = 60;

function recordsOf({ patch, ledger, command }: Step): Set<string> {
  const named = [...JSON.stringify(command).matchAll(/"id":"([^"]+)"/g)].map(([, id]) => id as string);
  return new Set([...patch.map(([path]) => path[1]), ...ledger.flatMap(({ supply }) => supply ?? []), ...named]);
}

/** What the loser did, undid or corrected before a step: first whatever touches the same records, and latest first. */
function suspectsFor(step: Step, { versions }: Meeting, { lead, setAside }: Settlement): [Step[], Step[]] {
  const loser = opposite(lead);
  const changed = versions.tails[lead].filter(({ id }) => versions.changedBy.get(id) === loser);
  const earlier = [...changed, ...versions.own[loser]]
    .filter(({ id, at, struck }) => at <= step.at && !struck && !setAside.has(id))
    .reverse();
  const records = recordsOf(step);
  const related = earlier.filter((one) => [...recordsOf(one)].some((record) => records.has(record)));
  return [related, earlier.filter((one) => !related.includes(one))];
}

/** Sets aside as little of the loser's story as lets each of the winner's `lapsed` steps stand. */
export function madeRoomFor(lapsed: readonly Step[], first: Told, meeting: Meeting, settlement: Settlement): Told {
  let [told, tellings] = [first, 0];
  const standsIn = ({ steps }: Told, { id }: Step): boolean => steps.some((one) => one.id === id && !one.lapsed);
  for (const step of lapsed) {
    if (standsIn(told, step)) continue;
    const [related, others] = suspectsFor(step, meeting, settlement);
    const alone = (one: Step): Step[] => [one];
    for (const suspects of [
      ...related.slice(0, 8).map(alone),
      ...(related.length > 1 ? [related] : []),
      ...others.slice(0, 8).map(alone),
    ]) {
      if (++tellings > MOST_TELLINGS) return told;
      const setAside = new Set([...settlement.setAside, ...suspects.map(({ id }) => id)]);
      const tried = new Interleaving(meeting, { ...settlement, setAside }).tell();
      if (!standsIn(tried, step)) continue;
      [told, settlement.setAside] = [tried, setAside];
      break;
    }
  }
  return told;
}
