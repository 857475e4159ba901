import type { ReactNode } from "react";
import type { FieldSpec } from "../../campaign/contract/field.ts";
import type { Target } from "../../host/host.ts";
import { Cards } from "../blocks/Cards.tsx";
import { useQuery } from "../state/query.ts";
import { useCampaignIfAny } from "../state/session.ts";
import { Pending } from "../ui/Notices.tsx";
import { OnePage, Paper } from "./Paper.tsx";

interface PageProps {
  target: Target;
  /** The ruleset's name. */
  title: string;
}

export function ReferencePage({ target, title }: PageProps): ReactNode {
  const campaign = useCampaignIfAny();
  const { data: rules, error } = useQuery("rules", {}, target);
  if (!rules) return <Pending error={error} />;
  const changed = rules.rulings.filter(({ text, defaultText }) => text !== defaultText);
  const house = {
    title: `House rules of ${campaign?.overview.name}`,
    blocks: changed.map(({ spec, text }) => ({ type: "text" as const, text: `${spec.label}: ${text}.` })),
  };
  return (
    <Paper>
      <OnePage>
        <article className="printed-reference">
          <header>
            <h2>{title}</h2>
            <p className="printed-when">{rules.credit} The wording and the rulings are Menagerie's.</p>
          </header>
          <Cards cards={[...rules.reference, house]} still />
        </article>
      </OnePage>
    </Paper>
  );
}

const MOST_BOXES = 36;
const LOG_COLUMNS = ["Day", "What happened", "Roll", "Cost"];

function Ruled({ columns, rows }: { columns: string[]; rows: number }): ReactNode {
  return (
    <table className="ruled">
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: rows }, (_, row) => row).map((row) => (
          <tr key={row}>
            {columns.map((column) => (
              <td key={column} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A line to write on, boxes to tick, or rows to fill, as the figure needs. */
function Blank({ spec: { kind, label, columns, of: item, options, long } }: { spec: FieldSpec }): ReactNode {
  if (kind === "flag") return <p className="blank-flag tick-box">{label}</p>;
  const boxes = ["choice", "entry"].includes(item?.kind ?? kind) ? (item?.options ?? options ?? []) : [];
  const ticked = boxes.length > 0 && boxes.length <= (item ? MOST_BOXES : 7);
  return (
    <div className={columns || item || long || boxes.length > 2 ? "blank wide" : "blank"}>
      <strong>{label}</strong>
      {columns && <Ruled columns={Object.values(columns).map((column) => column.label)} rows={3} />}
      {ticked && (
        <p className="row">
          {boxes.map((box) => (
            <span key={box.value} className="tick-box">
              {box.label}
            </span>
          ))}
        </p>
      )}
      {!columns && !ticked && <span className="blank-line" />}
    </div>
  );
}

/** Every figure that the GM can set on an animal, with room to write it. */
export function BlankPage({ target, title }: PageProps): ReactNode {
  const { data: form, error } = useQuery("form", { action: "set" }, target);
  if (!form) return <Pending error={error} />;
  const { animal: _, reason: __, ...figures } = form.fields;
  const labels = new Set(Object.values(figures).map(({ label }) => label));
  const identity = ["Name", "Kind", "Owner", "Place"].filter((label) => !labels.has(label));
  return (
    <Paper>
      <OnePage>
        <article className="printed-blank">
          <header>
            <h2>Animal companion</h2>
            <p className="printed-when">{title}</p>
          </header>
          <div className="blanks identity">
            {identity.map((label) => (
              <Blank key={label} spec={{ kind: "text", label, required: false }} />
            ))}
          </div>
          <div className="blanks">
            {Object.entries(figures).map(([key, spec]) => (
              <Blank key={key} spec={spec} />
            ))}
          </div>
          <div className="blank log">
            <strong>Journal</strong>
            <Ruled columns={LOG_COLUMNS} rows={Math.max(6, Math.round(22 - Object.keys(figures).length / 2))} />
          </div>
        </article>
      </OnePage>
    </Paper>
  );
}
