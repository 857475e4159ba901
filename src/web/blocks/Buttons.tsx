import type { ReactNode } from "react";
import { percent } from "../../basics/words.ts";
import type { Button } from "../../campaign/contract/sheet.ts";
import { useAct } from "../acting/act.ts";
import { Icon } from "../ui/Icon.tsx";
import { keyed } from "../ui/keyed.ts";
import { Secret } from "../ui/Notices.tsx";

/** A button with its odds. One that rolls has the way to type real dice beside it; `compact` shrinks that to a die. */
export function ActButton({ button, compact }: { button: Button; compact?: boolean }): ReactNode {
  const { press, typedDice } = useAct();
  const { label, primary, rolls, form, chance, note } = button;
  const terse = compact || !primary;
  return (
    <div className={terse ? "act-buttons joined" : "act-buttons"}>
      <button type="button" className={primary ? "primary" : undefined} title={note} onClick={() => press(button)}>
        {label}
        {chance && (
          <span className="chance">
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
  const notes = buttons.flatMap(({ label, note }) => (note ? (buttons.length > 1 ? `${label}: ${note}` : note) : []));
  return (
    <div className="buttons no-print">
      {keyed(buttons, ({ label }) => label).map(([key, button]) => (
        <ActButton key={key} button={button} />
      ))}
      {notes.length > 0 && <p className="muted small">{notes.join(" · ")}</p>}
    </div>
  );
}
