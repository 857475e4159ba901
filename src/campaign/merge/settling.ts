import type { Step } from "../journal/entries.ts";
import { type Interleaved, Interleaving, type MergeContext } from "./interleaving.ts";
import { type Both, opposite, SIDES, type Side } from "./sides.ts";
import type { Settlement } from "./versions.ts";

/** How often the story is told again in search of what stands in the winner's way. */
const MOST_TELLINGS = 60;

function recordsOf({ patch, ledger, command }: Step): Set<string> {
  const named = [...JSON.stringify(command).matchAll(/"id":"([^"]+)"/g)].map(([, id]) => id as string);
  return new Set([...patch.map(([path]) => path[1]), ...ledger.flatMap(({ supply }) => supply ?? []), ...named]);
}

/** What the loser did, undid or corrected before a step: first whatever touches the same records, and latest first. */
function suspectsFor(step: Step, winner: Side, { versions }: MergeContext, spared: Set<string>): [Step[], Step[]] {
  const loser = opposite(winner);
  const changed = versions.tails[winner].filter(({ id }) => versions.changedBy.get(id) === loser);
  const earlier = [...changed, ...versions.own[loser]]
    .filter(({ id, at, struck }) => at <= step.at && !struck && !spared.has(id))
    .reverse();
  const records = recordsOf(step);
  const related = earlier.filter((one) => [...recordsOf(one)].some((record) => records.has(record)));
  return [related, earlier.filter((one) => !related.includes(one))];
}

/** Sets aside as little of the opposite story as lets each of the `lapsed` steps stand, and nothing that has `won` a conflict. */
export function madeRoomFor(
  { lapsed, won }: { lapsed: Both<Step[]>; won: Set<string> },
  first: Interleaved,
  meeting: MergeContext,
  settlement: Settlement,
): Interleaved {
  let [told, tellings] = [first, 0];
  const winnersIn = ({ steps }: Interleaved): Set<string> =>
    new Set(steps.flatMap(({ id, lapsed }) => (won.has(id) && !lapsed ? id : [])));
  for (const [side, step] of SIDES.flatMap((one) => lapsed[one].map((step) => [one, step] as const))) {
    const standing = winnersIn(told);
    if (standing.has(step.id)) continue;
    const [related, others] = suspectsFor(step, side, meeting, new Set([...won, ...settlement.setAside]));
    const alone = (one: Step): Step[] => [one];
    for (const suspects of [
      ...related.slice(0, 8).map(alone),
      ...(related.length > 1 ? [related] : []),
      ...others.slice(0, 8).map(alone),
    ]) {
      if (++tellings > MOST_TELLINGS) return told;
      const setAside = new Set([...settlement.setAside, ...suspects.map(({ id }) => id)]);
      const tried = new Interleaving(meeting, { ...settlement, setAside }).tell();
      const after = winnersIn(tried);
      if (![step.id, ...standing].every((id) => after.has(id))) continue;
      [told, settlement.setAside] = [tried, setAside];
      break;
    }
  }
  return told;
}
