import { type ReactNode, useState } from "react";
import { type Button, usualMode } from "../../campaign/contract/sheet.ts";
import { Segmented } from "../ui/Segmented.tsx";

interface Moded {
  /** Those of the chosen mode, and those that have none. */
  inMode(buttons: readonly Button[]): Button[];
  /** Absent where there is nothing to choose. */
  modeSwitch?: ReactNode;
}

export function modesOf(buttons: readonly Button[]): string[] {
  return [...new Set(buttons.flatMap(({ mode }) => mode ?? []))];
}

/** A choice stands until the rules come to prefer another mode, as they do when the animal is poisoned. */
export function useMode(all: readonly Button[], usual: string | undefined = usualMode(all)): Moded {
  const [choice, choose] = useState<{ mode: string; over?: string }>();
  const modes = modesOf(all);
  const chosen = choice && choice.over === usual && modes.includes(choice.mode) ? choice.mode : undefined;
  const mode = chosen ?? (usual && modes.includes(usual) ? usual : modes[0]);
  return {
    inMode: (buttons) => buttons.filter((button) => button.mode === undefined || button.mode === mode),
    modeSwitch: mode && modes.length > 1 && (
      <Segmented
        label={modes.join(", ")}
        options={Object.fromEntries(modes.map((one) => [one, one]))}
        value={mode}
        onChange={(picked) => choose({ mode: picked, over: usual })}
      />
    ),
  };
}
