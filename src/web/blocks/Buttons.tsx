import { type ReactNode, useId } from "react";
import { percent } from "../../basics/words.ts";
import type { Button } from "../../campaign/contract/sheet.ts";
import { useAct } from "../acting/act.ts";
import { useConnection } from "../state/session.ts";
import { Icon } from "../ui/Icon.tsx";
import { keyed } from "../ui/keyed.ts";
import { SecretMark } from "../ui/Notices.tsx";

const LONGEST_CAPTION = 28;

/** A short note stands on its button, and a longer one under the row. */
const isCaption = (note: string): boolean => note.length <= LONGEST_CAPTION;

/** Leaves out what could only be refused: a GM who has turned the screen round has nobody to send a request to. */
export function usePressable(): (buttons: readonly Button[]) => Button[] {
  const { player } = useConnection();
  return (buttons) => buttons.filter(({ asks }) => player || !asks);
}

interface ActButtonProps {
  button: Button;
  /** The way to type real dice shrinks to a die. */
  compact?: boolean;
  /** So too among its like, where "Type my die" would not say whose it is. */
  amongOthers?: boolean;
  /** Stands in place of its label, where that is written beside it: "Roll". */
  verb?: string;
}

/** A button with its odds. One that rolls has the way to type real dice beside it. */
export function ActButton({ button, compact, amongOthers, verb }: ActButtonProps): ReactNode {
  const { press, typedDice } = useAct();
  const { label, primary, rolls, form, chance, note } = button;
  const terse = compact || amongOthers || !primary;
  const id = useId();
  const pressable = usePressable();
  if (pressable([button]).length === 0) return undefined;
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
          {verb ?? label}
          {verb && <span className="visually-hidden"> {label}</span>}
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
            <SecretMark when={chance.public === false} />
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

export function Buttons({ buttons: all }: { buttons: readonly Button[] }): ReactNode {
  const buttons = usePressable()(all);
  const notes = buttons.flatMap(({ label, note }) =>
    !note || isCaption(note) ? [] : buttons.length > 1 ? `${label}: ${note}` : note,
  );
  const several = buttons.filter(({ rolls, mode }) => rolls || mode).length > 1;
  return (
    <div className="buttons no-print">
      {keyed(buttons, ({ label }) => label).map(([key, button]) => (
        <ActButton key={key} button={button} amongOthers={several} />
      ))}
      {notes.length > 0 && <p className="muted small">{notes.join("\n")}</p>}
    </div>
  );
}
