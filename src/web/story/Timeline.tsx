import { type ReactNode, useState } from "react";
import type { StoryLine, StoryView } from "../../animal/story/timeline.ts";
import { number } from "../../basics/words.ts";
import { doing } from "../../campaign/contract/commands.ts";
import { useAct } from "../acting/act.ts";
import { Portrait } from "../pictures/Portrait.tsx";
import { type Fetched, useQuery } from "../state/query.ts";
import { hrefTo } from "../state/route.ts";
import { Icon } from "../ui/Icon.tsx";
import { keyed } from "../ui/keyed.ts";
import { SecretMark } from "../ui/Notices.tsx";
import "./story.css";

const PAGE = 30;

/** The latest lines of one animal's story, or of everyone's, and the way to ask for more. */
export function useStory(name: string | undefined): Fetched<StoryView> & { showMore(): void } {
  const [last, setLast] = useState(PAGE);
  return { ...useQuery("story", { name, last }), showMore: () => setLast(last * 3) };
}

function MomentTools({ animal, text: moment }: StoryLine): ReactNode {
  const { act, openForm } = useAct();
  return (
    <span className="moment-tools no-print">
      <button type="button" className="link" onClick={() => openForm("change-moment", { animal, moment })}>
        Change
      </button>
      <button type="button" className="link" onClick={() => act(doing("remove-moment", { animal, moment }))}>
        Remove
      </button>
    </span>
  );
}

function Line({ line, ofAll }: { line: StoryLine; ofAll: boolean }): ReactNode {
  const { sign, date, text, detail, animal, secret, changeable } = line;
  return (
    <li className={sign}>
      {ofAll && sign !== "journey" ? (
        <a className="sign" href={hrefTo("story", [animal])} aria-label={`${animal}'s story`}>
          <Portrait name={animal} kind="" />
        </a>
      ) : (
        <span className="sign">
          <Icon name={sign} />
        </span>
      )}
      <div>
        <p className="muted small">
          {ofAll && sign === "moment" ? `${date} · ${animal}` : date} <SecretMark when={secret} />
        </p>
        <p className="told">{text}</p>
        {detail && <p className="muted small">{detail}</p>}
        {changeable && <MomentTools {...line} />}
      </div>
    </li>
  );
}

export function Timeline({ story, onMore }: { story: StoryView; onMore(): void }): ReactNode {
  const { name, lines, earlier } = story;
  return (
    <div className="card">
      <ol className="timeline">
        {keyed(lines, ({ date, text }) => date + text).map(([key, line]) => (
          <Line key={key} line={line} ofAll={!name} />
        ))}
      </ol>
      {earlier > 0 && (
        <button type="button" className="quiet" onClick={onMore}>
          Show earlier ({number(earlier)} more)
        </button>
      )}
    </div>
  );
}
