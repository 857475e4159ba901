import type { ReactNode } from "react";
import type { FieldSpec } from "../../campaign/contract/field.ts";
import type { QueryTarget } from "../../host/host.ts";
import { Cards } from "../blocks/Cards.tsx";
import { useQuery } from "../state/query.ts";
import { useCampaignIfAny } from "../state/session.ts";
import { keyed } from "../ui/keyed.ts";
import { Pending } from "../ui/Notices.tsx";
import { OnePage, Paper } from "./Paper.tsx";
import { Ruled, RuledRest } from "./Ruled.tsx";

interface PageProps {
  target: QueryTarget;
  /** The ruleset's name. */
  title: string;
}

export function ReferencePage({ target, title }: PageProps): ReactNode {
  const campaign = useCampaignIfAny();
  const { data: rules, error } = useQuery("rules", { players: true }, target);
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

const MOST_BOXES = 20;
const IDENTITY = ["Name", "Kind", "Owner", "Place"];

/** The choices to tick, where there are few enough. */
function boxesOf(spec: FieldSpec): string[] {
  const { kind, options = [] } = spec.of ?? spec;
  return kind === "choice" && options.length <= MOST_BOXES ? options.map(({ label }) => label) : [];
}

function Lines({ labels, className }: { labels: string[]; className: string }): ReactNode {
  return (
    <div className={`blank-lines ${className}`}>
      {keyed(labels, String).map(([key, label]) => (
        <strong key={key}>{label}</strong>
      ))}
    </div>
  );
}

function Boxes({ label, boxes }: { label?: string; boxes: string[] }): ReactNode {
  return (
    <p className="blank-boxes">
      {label && <strong>{label}</strong>}
      {keyed(boxes, String).map(([key, box]) => (
        <span key={key}>{box}</span>
      ))}
    </p>
  );
}

function shapeOf(spec: FieldSpec): "flag" | "table" | "boxes" | "list" | "figure" {
  if (spec.kind === "flag") return "flag";
  if (spec.columns) return "table";
  if (boxesOf(spec).length > 0) return "boxes";
  return spec.of || spec.long ? "list" : "figure";
}

/** Every figure that the GM can set on an animal, with a line, boxes or rows for it. */
export function BlankPage({ target, title }: PageProps): ReactNode {
  const { data: form, error } = useQuery("form", { action: "set" }, target);
  if (!form) return <Pending error={error} />;
  const { animal: _, reason: __, ...fields } = form.fields;
  const specs = Object.values(fields).filter(({ label }) => !IDENTITY.includes(label));
  const shaped = (shape: ReturnType<typeof shapeOf>): FieldSpec[] => specs.filter((spec) => shapeOf(spec) === shape);
  const labels = (some: FieldSpec[]): string[] => some.map(({ label }) => label);
  return (
    <Paper>
      <OnePage>
        <article className="stack">
          <header>
            <h2>Animal companion</h2>
            <p className="printed-when">{title}</p>
          </header>
          <Lines labels={IDENTITY} className="identity" />
          <Lines labels={labels(shaped("figure"))} className="figures" />
          <div className="blank-choices">
            {shaped("boxes").map((spec) => (
              <Boxes key={spec.label} label={spec.label} boxes={boxesOf(spec)} />
            ))}
          </div>
          <Boxes boxes={labels(shaped("flag"))} />
          <Lines labels={labels(shaped("list"))} className="lists" />
          <div className="blank-tables">
            {shaped("table").map(({ label, columns = {} }, index) => (
              <div key={label} style={{ flexBasis: `${Object.keys(columns).length * 6.5}rem` }}>
                <strong>{label}</strong>
                <Ruled columns={labels(Object.values(columns))} rows={index < 2 ? 6 : 3} />
              </div>
            ))}
          </div>
        </article>
        <RuledRest />
      </OnePage>
    </Paper>
  );
}
