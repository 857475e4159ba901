import { type ReactNode, useEffect, useRef, useState } from "react";
import { doing } from "../../campaign/contract/commands.ts";
import { isBlank } from "../../campaign/contract/field.ts";
import type { Outcome } from "../../campaign/submit.ts";
import type { RulingView } from "../../campaign/views/rules.ts";
import { useAct } from "../acting/act.ts";
import { Changes } from "../acting/Changes.tsx";
import { FieldInput } from "../forms/Fields.tsx";
import { useFetched } from "../state/query.ts";
import { useCampaign, useCampaignIfAny, useConnection } from "../state/session.ts";
import { Form } from "../ui/Form.tsx";
import { Badge, Loading } from "../ui/Notices.tsx";
import { formValue } from "./form-value.ts";

/** What saving would change. Absent until it is known. */
function usePreview(name: string, value: unknown): Outcome | undefined {
  const { host } = useConnection();
  const { seat, revision } = useCampaign();
  const { data, error, loading } = useFetched(isBlank(value) ? undefined : JSON.stringify([value, revision]), () =>
    host.submit(seat, { command: doing("rule", { name, value }), preview: true }),
  );
  if (loading) return undefined;
  return error ? { status: "invalid", message: error } : data;
}

function Editor({ ruling }: { ruling: RulingView }): ReactNode {
  const { act } = useAct();
  const { name, spec, text, defaultText } = ruling;
  const [draft, setDraft] = useState<{ value: unknown }>();
  const inForce = formValue(ruling);
  const preview = usePreview(name, draft?.value);
  const form = useRef<HTMLFormElement>(null);
  // The button that was pressed goes with the preview, so the focus returns to the input.
  const finish = (): void => {
    setDraft(undefined);
    form.current?.querySelector<HTMLElement>("input, select")?.focus();
  };
  const edit = (value: unknown): void =>
    setDraft(JSON.stringify(value) === JSON.stringify(inForce) ? undefined : { value });
  async function save(): Promise<void> {
    const outcome = draft && (await act(doing("rule", { name, value: draft.value })));
    if (outcome?.status === "done") finish();
  }
  return (
    <Form formRef={form} onSubmit={save}>
      <FieldInput
        spec={{
          ...spec,
          required: true,

          label: spec.ruling && spec.kind !== "flag" ? "In this campaign" : spec.label,
        }}
        value={draft ? draft.value : inForce}
        onChange={edit}
        error={preview?.status === "invalid" ? preview.message : undefined}
      />
      {!draft && text !== defaultText && (
        <p className="small muted">
          <Badge tone="warn">House rule</Badge>{" "}
          <button type="button" className="quiet small" onClick={() => edit(formValue({ spec, value: spec.default }))}>
            Go back to {defaultText}
          </button>
        </p>
      )}
      {draft && (
        <div className="stack ruling-preview" aria-live="polite">
          {!preview && !isBlank(draft.value) && <Loading />}
          {preview?.status === "preview" && <Changes report={{ ...preview, events: [] }} />}
          <div className="row">
            <button type="submit" className="primary" disabled={isBlank(draft.value) || preview?.status === "invalid"}>
              Save
            </button>
            <button type="button" onClick={finish}>
              Cancel
            </button>
            <span className="muted small">From now on; the past stands.</span>
          </div>
        </div>
      )}
    </Form>
  );
}

function Ruling({ ruling, sought }: { ruling: RulingView; sought: boolean }): ReactNode {
  const gm = useCampaignIfAny()?.gm;
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!sought) return;
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: "center" });
  }, [sought]);
  const { spec, text, defaultText } = ruling;
  return (
    <section ref={card} tabIndex={-1} aria-label={spec.label} className={`card ruling${sought ? " sought" : ""}`}>
      {(spec.ruling || !gm) && (
        <div className="card-head">
          <h2>{spec.label}</h2>
          {spec.ruling && <span className="muted small">our default: {defaultText}</span>}
        </div>
      )}
      {spec.ruling && (
        <dl className="ruling-voices">
          <div>
            <dt>What the source says</dt>
            <dd>{spec.ruling.source}</dd>
          </div>
          <div className="ours">
            <dt>Our ruling, not the author's</dt>
            <dd>{spec.ruling.ours}</dd>
          </div>
        </dl>
      )}
      {gm ? (
        <Editor ruling={ruling} />
      ) : (
        <p>
          In force: <strong>{text}</strong> {text !== defaultText && <Badge tone="warn">House rule</Badge>}
          {spec.help && <span className="muted small"> {spec.help}</span>}
        </p>
      )}
    </section>
  );
}

/** Rulings or prices. `sought` is the key of the one that a link came for. */
export function Rulings({ rulings, sought }: { rulings: RulingView[]; sought?: string }): ReactNode {
  return (
    <div className={`rulings${rulings.some(({ spec }) => spec.ruling) ? "" : " prices"}`}>
      {rulings.map((ruling) => (
        <Ruling key={ruling.key} ruling={ruling} sought={ruling.key === sought} />
      ))}
    </div>
  );
}
