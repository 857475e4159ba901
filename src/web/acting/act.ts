import { createContext, useContext } from "react";
import type { Command } from "../../campaign/contract/commands.ts";
import type { Button } from "../../campaign/contract/sheet.ts";
import type { RawInput } from "../../campaign/state/records.ts";
import type { Outcome } from "../../campaign/submit.ts";
import type { EventView } from "../../campaign/views/events.ts";
import { provided } from "../state/session.ts";

export interface ActOptions {
  /** Who throws the dice. Left out, the keypad asks, unless the user lets the app roll. */
  dice?: "roll" | "ask";
  /** Show what would change, and ask before doing it. */
  review?: boolean;
  /** Whether bad input is the caller's to show, asked when the answer comes. */
  inline?(): boolean;
  /** Heads the keypad, with the odds of the button that was pressed. */
  title?: string;
  chance?: number;
  /** Carry on past any refusal from the start, with this note. */
  overrule?: string;
  /** What happened just before and has not been read, to be shown with what this comes to. */
  unread?: EventView[];
  /** The submission's id, where it must be a given one. */
  id?: string;
}

export interface FormOptions {
  review?: boolean;
  /** It was forgotten, and belongs on an earlier day: this one, if a date is given. */
  earlier?: boolean | string;
  onDone?(): void;
}

export interface Acting {
  /** False for a player whose GM has the app roll for everyone. */
  typedDice: boolean;
  /** Sees a command through its dice, refusal and review. Resolves to nothing if the user backs out. */
  act(command: Command, options?: ActOptions): Promise<Outcome | undefined>;
  press(button: Button, options?: ActOptions): void;
  openForm(action: string, input?: RawInput, options?: FormOptions): void;
}

export const ActingContext = createContext<Acting | undefined>(undefined);

export function useAct(): Acting {
  return provided(useContext(ActingContext), "an open campaign");
}

/** What the last command came to, until it is dismissed or the screen changes. */
export const LastOutcomeContext = createContext<{ outcome?: Outcome; dismiss(): void }>({ dismiss() {} });
