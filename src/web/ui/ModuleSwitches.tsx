import type { ReactNode } from "react";
import type { ModuleChoice } from "../../campaign/contract/ruleset.ts";

export function ModuleSwitches(props: { choices: ModuleChoice[]; onSwitch(id: string, on: boolean): void }): ReactNode {
  return props.choices.map(({ id, name, summary, on, barred }) => (
    <label key={id} className="check with-summary" data-acts>
      <input
        type="checkbox"
        checked={on}
        disabled={!on && barred !== undefined}
        onChange={() => props.onSwitch(id, !on)}
      />
      <span>
        <b>{name}</b> <span className="muted small">{(!on && barred) || summary}</span>
      </span>
    </label>
  ));
}
