import { memo, type ReactNode } from "react";
import { number } from "../../basics/words.ts";
import type { TableRow } from "../../campaign/views/table-rows.ts";
import { HealthBar } from "../animals/HealthBar.tsx";
import { ActButton } from "../blocks/Buttons.tsx";
import { Portrait } from "../pictures/Portrait.tsx";
import { hrefTo } from "../state/route.ts";
import { Badge, SecretMark } from "../ui/Notices.tsx";
import { unchanged } from "../ui/unchanged.ts";

/** Every part has a place of its own, so that no change moves a button. */
export const AnimalTableRow = memo(function AnimalTableRow({
  row,
  onTend,
}: {
  row: TableRow;
  onTend(name: string): void;
}): ReactNode {
  const { name, kind, badge, tone, conditions, health, defence, roll, tended, hidden } = row;
  const figures = [
    health
      ? `${number(health.current)}${health.temporary ? `+${number(health.temporary)}` : ""}/${number(health.maximum)}`
      : kind,
    defence && `${defence.label} ${defence.value}`,
  ];
  // Bad news, such as Dying, goes before its conditions, and lesser news gives way to them.
  const showsStatus = tone === "bad" || (tone !== "good" && conditions.length === 0);
  const marks = showsStatus ? [badge, ...conditions] : conditions;
  return (
    <li className="table-row" aria-label={name}>
      <a href={hrefTo("animals", [name])}>
        <Portrait name={name} kind={kind} />
        <span className="who">
          <span>
            <b>{name}</b> <SecretMark when={hidden} />
            {marks[0] && (
              <Badge tone={showsStatus ? tone : "warn"}>
                <span className="marks-all">{marks.join(", ")}</span>
                {marks.length > 1 && (
                  <span className="marks-first" aria-hidden="true">{`${marks[0]} +${marks.length - 1}`}</span>
                )}
              </Badge>
            )}
          </span>
          <span className="muted small">
            {health && <HealthBar health={health} label="Health" />}
            <span>{figures.filter(Boolean).join(" · ")}</span>
          </span>
        </span>
      </a>
      <div className="row-roll">{roll && !roll.asks && <ActButton button={{ ...roll, primary: false }} compact />}</div>
      <div className="row-tend">
        {tended && (
          <button
            type="button"
            className="square"
            aria-label={`Hurt or heal ${name}`}
            aria-haspopup="dialog"
            onClick={() => onTend(name)}
          >
            ±
          </button>
        )}
      </div>
    </li>
  );
}, unchanged);
