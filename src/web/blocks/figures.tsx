import type { ReactNode } from "react";
import { number } from "../../basics/words.ts";
import type { Button, Chip, Track } from "../../campaign/contract/sheet.ts";
import { useAct } from "../acting/act.ts";
import { Bar } from "../ui/Bar.tsx";
import { DataTable } from "../ui/DataTable.tsx";
import { Icon } from "../ui/Icon.tsx";
import { keyed } from "../ui/keyed.ts";
import { SecretMark } from "../ui/Notices.tsx";
import { ActButton } from "./Buttons.tsx";
import type { BlockProps } from "./block.ts";

const MOST_PIPS = 12;
const LONGEST_FIGURE = 9;
const LONGEST_CELL = 18;
const BUTTON_COLUMN = { label: "", className: "press no-print" };
const LONGEST_WORDS = 22;

const written = (value: string | number): string => (typeof value === "number" ? number(value) : value);

export function Stats({ block }: BlockProps<"stats">): ReactNode {
  return (
    <dl className="stats">
      {keyed(block.items, ({ label }) => label).map(([key, { label, value, note = "", tone = "", public: open }]) => {
        const text = written(value);
        const wordy = text.length > LONGEST_FIGURE || !/\d/.test(text);
        return (
          <div
            key={key}
            className={text.length > LONGEST_WORDS || note.length > LONGEST_WORDS * 2 ? "long" : undefined}
          >
            <dt>
              {label} <SecretMark when={open === false} />
            </dt>
            <dd className={`${wordy ? "words" : "value"} ${tone}`}>{text}</dd>
            {note && <dd className="muted small">{note}</dd>}
          </div>
        );
      })}
    </dl>
  );
}

function Gauge({ track: { label, filled, of, tone = "good", marks } }: { track: Track }): ReactNode {
  const reading = `${number(filled)} of ${number(of)}`;
  if (!marks && of > 0 && of <= MOST_PIPS && Number.isInteger(of) && Number.isInteger(filled) && filled <= of)
    return (
      <div className={`pips ${tone}`} role="img" aria-label={`${label}: ${reading}`}>
        {Array.from({ length: of }, (_, index) => index).map((pip) => (
          <span key={pip} className={pip < filled ? "filled" : undefined} />
        ))}
      </div>
    );
  return (
    <div className="gauge">
      <Bar filled={filled} of={of} tone={tone} marks={marks} />
      <b>{reading}</b>
      {marks && <p className="muted small">{marks.map((mark) => `${mark.label} ${number(mark.at)}`).join(" · ")}</p>}
    </div>
  );
}

export function Tracks({ block }: BlockProps<"tracks">): ReactNode {
  return (
    <div className="tracks">
      {keyed(block.items, ({ label }) => label).map(([key, track]) => (
        <div key={key}>
          <span>
            {track.label} <SecretMark when={track.public === false} />
          </span>
          <Gauge track={track} />
        </div>
      ))}
    </div>
  );
}

/** One that has a button goes at a tap. */
export function Removable({ chip, onPressed }: { chip: Chip & { button: Button }; onPressed?(): void }): ReactNode {
  const { label, tone = "plain", button } = chip;
  const { press } = useAct();
  function remove(): void {
    press(button);
    onPressed?.();
  }
  return (
    <button type="button" className={`chip removable ${tone}`} aria-label={button.label} onClick={remove}>
      {label} <Icon name="close" />
    </button>
  );
}

export function Chips({ block, still }: BlockProps<"chips">): ReactNode {
  return (
    <>
      {block.caption && <p className="muted small caption">{block.caption}</p>}
      <ul className="chips">
        {keyed(block.items, ({ label }) => label).map(([key, { label, tone, button, public: open }]) =>
          button && !still ? (
            <li key={key}>
              <Removable chip={{ label, tone, button }} />
            </li>
          ) : (
            <li key={key} className={`chip ${tone ?? ""}`}>
              {label} <SecretMark when={open === false} />
            </li>
          ),
        )}
      </ul>
    </>
  );
}

/** Numbers stand to the right, short cells stay on one line, and sentences get room. */
function columnKind(cells: string[], first: boolean): string | undefined {
  if (first) return undefined;
  if (cells.every((cell) => /^([−+-]?\d[\d.,]*%?|[–—-]?)$/.test(cell))) return "num";
  return cells.every(({ length }) => length <= LONGEST_CELL) ? "brief" : "prose";
}

export function TableBlock({ block: { columns, items }, still }: BlockProps<"table">): ReactNode {
  const pressable = !still && items.some(({ button }) => button);
  const heads = columns.map((label, at) => ({
    label,
    className: columnKind(
      items.map(({ cells }) => String(cells[at] ?? "")),
      at === 0,
    ),
  }));
  const rows = items.map(({ cells, button, public: open }) => ({
    name: String(cells[0]),
    cells: [
      <>
        {written(cells[0] ?? "")} <SecretMark when={open === false} />
      </>,
      ...columns.slice(1).map((_, at) => written(cells[at + 1] ?? "")),
      button && <ActButton key="press" button={button} compact />,
    ],
  }));
  return (
    <div className="scroll" tabIndex={columns.length > 2 && !pressable ? 0 : undefined}>
      <DataTable columns={pressable ? [...heads, BUTTON_COLUMN] : heads} rows={rows} wide={columns.length > 3} />
    </div>
  );
}
