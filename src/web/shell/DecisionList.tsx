import { type ReactNode, useState } from "react";
import { count } from "../../basics/words.ts";
import { Buttons } from "../blocks/Buttons.tsx";
import { useRoute } from "../state/route.ts";
import { useCampaign } from "../state/session.ts";
import { keyed } from "../ui/keyed.ts";
import { SecretMark } from "../ui/Notices.tsx";

const AT_THE_TABLE = 4;
const AT_ONCE = 25;

/** What is waiting to be rolled or chosen, above every screen but the Table, which docks them. Those about the open sheet come first. */
export function DecisionList({ docked = false }: { docked?: boolean }): ReactNode {
  const { decisions } = useCampaign().overview;
  const { screen, rest } = useRoute();
  const [extra, setExtra] = useState(0);
  if (decisions.length === 0 || docked !== (screen === "table")) return undefined;
  const sorted = decisions.toSorted((a, b) => Number(b.about === rest[0]) - Number(a.about === rest[0]));
  const shown = sorted.slice(0, (docked ? AT_THE_TABLE : 1) + extra);
  return (
    <section className="decisions" aria-label="Waiting decisions">
      {keyed(shown, ({ question }) => question).map(([key, { question, choices, secret }]) => (
        <div key={key} className="decision">
          <p>
            {question} <SecretMark when={secret} />
          </p>
          <Buttons buttons={choices} />
        </div>
      ))}
      {shown.length < decisions.length ? (
        <button type="button" className="link" onClick={() => setExtra(extra + AT_ONCE)}>
          {count(decisions.length - shown.length, "more decision")}
        </button>
      ) : (
        extra > 0 &&
        shown.length > 1 && (
          <button type="button" className="link" onClick={() => setExtra(0)}>
            Show fewer
          </button>
        )
      )}
    </section>
  );
}
