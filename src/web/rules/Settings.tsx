import { type ReactNode, useState } from "react";
import { doing } from "../../campaign/contract/commands.ts";
import type { RulesView } from "../../campaign/views/rules.ts";
import { useAct } from "../acting/act.ts";
import ExportDialog from "../export/ExportDialog.tsx";
import { hrefTo } from "../state/route.ts";
import { ModuleSwitches } from "../ui/ModuleSwitches.tsx";

export function ModulesCard({ rules }: { rules: RulesView }): ReactNode {
  const { act } = useAct();
  return (
    <section className="card">
      <h2>More rules</h2>
      <p>Switch one on at any time, and it holds from then on. Switched off, it keeps what it knew of each animal.</p>
      <ModuleSwitches
        choices={rules.modules}
        onSwitch={(id, on) => act(doing("use-rules", { [on ? "add" : "remove"]: [id] }))}
      />
    </section>
  );
}

export function PackCard({ rules }: { rules: RulesView }): ReactNode {
  const [saving, setSaving] = useState(false);
  const changed = rules.rulings.filter(({ text, defaultText }) => text !== defaultText);
  return (
    <section className="card">
      <h2>House rules as a pack</h2>
      <p>
        A pack is a small text file of this campaign's rulings, prices and house entries. Load it into another campaign,
        or hand it to another GM. You see what it would change before anything does.
      </p>
      {changed.length > 0 && (
        <ul>
          {changed.map(({ key, spec, text }) => (
            <li key={key}>
              <a href={hrefTo("rules", [], { ruling: key })}>{spec.label}</a>: {text}
            </li>
          ))}
        </ul>
      )}
      <div className="row">
        <button type="button" className="primary" onClick={() => setSaving(true)}>
          Save a pack
        </button>
        <a className="button" href={hrefTo("import")}>
          Load a pack
        </a>
      </div>
      {saving && <ExportDialog what="rules" onClose={() => setSaving(false)} />}
    </section>
  );
}

export function Credits({ rules: { credit, catalogs } }: { rules: RulesView }): ReactNode {
  return (
    <section className="card credits">
      <h2>Credits</h2>
      <h3>These rules</h3>
      <p>{credit}</p>
      <p>The wording here is ours, and so is everything marked as a ruling.</p>
      {catalogs.map(
        ({ id, label, credit: source }) =>
          source && (
            <div key={id} className="stack">
              <h3>{label}</h3>
              <p className="credit">{source}</p>
            </div>
          ),
      )}
      <h3>Icons and type</h3>
      <p>
        The icons are by Lorc, Delapouite and the other artists of{" "}
        <a href="https://game-icons.net" rel="noreferrer">
          game-icons.net
        </a>
        , under{" "}
        <a href="https://creativecommons.org/licenses/by/3.0/" rel="noreferrer">
          CC BY 3.0
        </a>
        , and are recoloured. The typefaces are Fraunces and Source Sans 3, under the SIL Open Font License.
      </p>
    </section>
  );
}
