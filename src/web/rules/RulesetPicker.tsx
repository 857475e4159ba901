import type { ReactNode } from "react";
import type { QueryTarget } from "../../host/host.ts";
import { RULESET_IDS, RULESETS, type RulesetId } from "../../rulesets/list.ts";
import { usePreference } from "../state/preferences.ts";
import { useCampaignIfAny } from "../state/session.ts";

/** Whose rules a screen shows: the open campaign's, or else the ruleset picked. */
export function useRulesTarget(picked: string | undefined): { target: QueryTarget; ruleset: RulesetId } {
  const campaign = useCampaignIfAny();
  const wanted = campaign?.overview.ruleset ?? picked;
  const ruleset = RULESET_IDS.find((id) => id === wanted) ?? (RULESET_IDS[0] as RulesetId);
  // A screen that was turned to the players stays so outside its campaign.
  const players = usePreference("turned") !== undefined;
  return { target: campaign?.seat ?? { ruleset, players }, ruleset };
}

export function RulesetPicker({ value, onChange }: { value: string; onChange(ruleset: string): void }): ReactNode {
  return (
    <label className="field">
      <span>Ruleset</span>
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        {RULESET_IDS.map((id) => (
          <option key={id} value={id}>
            {RULESETS[id].name}
          </option>
        ))}
      </select>
    </label>
  );
}
