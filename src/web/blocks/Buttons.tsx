import { type ReactNode, useId } from "react";
import { percent } from "../../basics/words.ts";
import type { Button } from "../../campaign/contract/sheet.ts";
import { useAct } from "../acting/act.ts";
import { Icon } from "../ui/Icon.tsx";
import { keyed } from "../ui/keyed.ts";
import { Secret } from "../ui/Notices.tsx";

const LONGEST_CAPTION = 28;

/** A short note stands on its button, and a longer one under the row. */
const isCaption = (note: string): boolean => note.length <= LONGEST_CAPTION;

/** A button with its odds. One that rolls has the way to type real dice beside it; `compact` shrinks that to a die. */
export function ActButton({ button, compact }: { button: Button; compact?: boolean }): ReactNode {
  const { press, typedDice } = useAct();
  const { label, primary, rolls, form, chance, note } = button;
  const terse = compact || !primary;
  const id = useId();
  const caption = !compact && note && isCaption(note) ? note : undefined;
  return (
    <div className={terse ? "act-buttons joined" : "act-buttons"}>
      <button
        type="button"
        className={primary ? "primary" : undefined}
        title={caption ? undefined : note}
        aria-describedby={caption && id}
        onClick={() => press(button)}
      >
        <span>
          {label}
          {caption && (
            <small id={id} aria-hidden="true">
              {caption}
            </small>
          )}
        </span>
        {chance && (
          <span className={chance.value === 0 ? "chance none" : "chance"}>
            {" "}
            {percent(chance.value)}
            <Secret when={chance.public === false} />
          </span>
        )}
      </button>
      {rolls && !form && typedDice && (
        <button
          type="button"
          className={terse ? "square" : undefined}
          title="Type my die"
          aria-label={`Type my die: ${label}`}
          onClick={() => press(button, { dice: "ask" })}
        >
          {terse ? <Icon name="die" /> : "Type my die"}
        </button>
      )}
    </div>
  );
}

export function Buttons({ buttons }: { buttons: readonly Button[] }): ReactNode {
  const notes = buttons.flatMap(({ label, note }) =>
    !note || isCaption(note) ? [] : buttons.length > 1 ? `${label}: ${note}` : note,
  );
  return (
    <div className="buttons no-print">
      {keyed(buttons, ({ label }) => label).map(([key, button]) => (
        <ActButton key={key} button={button} />
      ))}
      {notes.length > 0 && <p className="muted small">{notes.join("\n")}</p>}
    </div>
  );
}
