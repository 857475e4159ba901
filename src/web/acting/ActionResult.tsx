import type { ReactNode } from "react";
import { count, number, signed } from "../../basics/words.ts";
import type { RollView } from "../../campaign/views/events.ts";
import { outcomesOf } from "../../campaign/views/outcomes.ts";
import type { Report } from "../../campaign/views/report.ts";
import { sumOf } from "../../dice/roller.ts";
import { diceText } from "../../dice/wording.ts";
import { keyed } from "../ui/keyed.ts";
import { SecretMark } from "../ui/Notices.tsx";
import { Events, Faces } from "./Events.tsx";

const MOST_OUTCOMES = 4;
const MOST_BIG_ROLLS = 4;
/** So few are told whole, in their order. */
const FEW_EVENTS = 3;

/** Large enough to be read across a table. */
function BigRoll({
  roll: { label, dice, faces, modifiers, total, needs, passed, secret, text },
}: {
  roll: RollView;
}): ReactNode {
  const bonus = sumOf(modifiers);
  return (
    <li title={text}>
      <p>
        <b className={passed === undefined ? "result" : `result ${passed ? "good" : "bad"}`}>{number(total)}</b> {label}{" "}
        <SecretMark when={secret} />
      </p>
      <p className="roll">
        {diceText(dice)} <Faces faces={faces} />
        {bonus !== 0 && signed(bonus)}
        {needs && `, needing ${needs}`}
      </p>
    </li>
  );
}

/** One action's rolls stand large. After a longer stretch the outcomes lead, and the routine is folded under them. */
export function ActionResult({ report, onMore }: { report: Report; onMore(): void }): ReactNode {
  const { events, more = 0, date } = report;
  const told = events.filter(({ kind }) => kind !== "time");
  const rolls = told.flatMap((event) => event.rolls);
  const isOneMoment = told.every((event) => event.date === date);
  if (isOneMoment && told.length <= FEW_EVENTS && rolls.length <= MOST_BIG_ROLLS)
    return (
      <>
        <ul className="big-rolls">
          {keyed(rolls, ({ label }) => label).map(([key, roll]) => (
            <BigRoll key={key} roll={roll} />
          ))}
        </ul>
        <Events events={told.map((event) => ({ ...event, rolls: [] }))} date={date} />
      </>
    );

  const { outcomes, routine } = outcomesOf(events);
  const unshown = Math.max(0, outcomes.length - MOST_OUTCOMES) + more;
  const allRolled = routine.every((event) => event.rolls.length > 0);
  return (
    <>
      <div className="outcomes">
        <Events events={outcomes.slice(0, MOST_OUTCOMES)} date={date} />
      </div>
      {unshown > 0 ? (
        <button type="button" className="link" onClick={onMore}>
          {count(unshown + routine.length, "more event")}
        </button>
      ) : (
        routine.length > 0 && (
          <details>
            <summary className="small">
              {count(routine.length, allRolled ? "roll" : "more event")} along the way
            </summary>
            <Events events={routine} date="" />
          </details>
        )
      )}
    </>
  );
}
