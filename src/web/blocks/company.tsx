import { type ReactNode, useState } from "react";
import { number } from "../../basics/words.ts";
import { Portrait } from "../pictures/Portrait.tsx";
import { hrefTo } from "../state/route.ts";
import { Icon } from "../ui/Icon.tsx";
import { keyed } from "../ui/keyed.ts";
import { Badge, SecretMark } from "../ui/Notices.tsx";
import { type BlockProps, share } from "./block.ts";
import "./company.css";

const MOST_AT_FIRST = 24;

export function Group({ block: { items }, still }: BlockProps<"group">): ReactNode {
  const [all, setAll] = useState(false);
  const shown = all || still ? items : items.slice(0, MOST_AT_FIRST);
  return (
    <ul className="group">
      {keyed(shown, ({ name }) => name).map(([key, { name, kind, badge, tone, public: open }]) => (
        <li key={key} className={tone}>
          <a href={still ? undefined : hrefTo("animals", [name])}>
            <Portrait name={name} kind={kind} />
            <b>
              {name} <SecretMark when={open === false} />
            </b>
            {badge && <Badge tone={tone}>{badge}</Badge>}
          </a>
        </li>
      ))}
      {shown.length < items.length && (
        <li>
          <button type="button" className="small" onClick={() => setAll(true)}>
            {number(items.length - shown.length)} more
          </button>
        </li>
      )}
    </ul>
  );
}

export function Lanes({ block: { items, length, unit } }: BlockProps<"lanes">): ReactNode {
  return (
    <ul className="lanes">
      {keyed(items, ({ name }) => name).map(([key, { name, kind, at, note, tone, public: open }]) => (
        <li key={key} className={tone}>
          <p>
            <b>{name}</b> <SecretMark when={open === false} /> <span className="muted small">{note}</span>
            <span className="distance">
              {number(at)} of {number(length)} {unit}
            </span>
          </p>
          <div className="lane">
            <div style={{ width: share(at, length) }}>
              <Portrait name={name} kind={kind} size="small" />
            </div>
            <Icon name="finish" />
          </div>
        </li>
      ))}
    </ul>
  );
}
