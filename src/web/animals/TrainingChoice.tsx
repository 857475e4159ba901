import type { ReactNode } from "react";
import { doing } from "../../campaign/contract/commands.ts";
import type { ModuleListing } from "../../campaign/contract/ruleset.ts";
import { MODULES, TRAINING } from "../../rulesets/list.ts";
import { useAct } from "../acting/act.ts";
import { useCampaign } from "../state/session.ts";
import "./adding.css";

const WAYS = Object.entries<ModuleListing>(MODULES).filter(([, { role }]) => role === TRAINING.role);

/** Where the rules have no way of training, offers those that fit them, at the place where tricks are looked for. */
export default function TrainingChoice({ className }: { className: string }): ReactNode {
  const { act } = useAct();
  const { gm, overview } = useCampaign();
  const isOn = (id: string): boolean => overview.modules.includes(id);
  if (!gm || WAYS.some(([id]) => isOn(id))) return undefined;
  return (
    <details className={`training-choice no-print ${className}`}>
      <summary>Taming and tricks</summary>
      <p className="small muted">Choose the rules that all your animals go by. You can change them under Rules.</p>
      {WAYS.filter(([, { optional, needs = [] }]) => optional && needs.every(isOn)).map(([id, { name, summary }]) => (
        <button key={id} type="button" onClick={() => act(doing("use-rules", { add: [id] }))}>
          <b>{name}</b> <span className="muted small">{summary}</span>
        </button>
      ))}
    </details>
  );
}
