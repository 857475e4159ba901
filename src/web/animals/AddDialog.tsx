import { type ReactNode, useEffect, useState } from "react";
import { number } from "../../basics/words.ts";
import { type DoCommand, doing } from "../../campaign/contract/commands.ts";
import type { FieldSpec } from "../../campaign/contract/field.ts";
import { SHARED } from "../../campaign/contract/shared-actions.ts";
import { PARTY, type RawInput } from "../../campaign/state/records.ts";
import type { Roster } from "../../campaign/views/overview.ts";
import { useSending } from "../acting/use-sending.ts";
import { changesIn, Fields } from "../forms/Fields.tsx";
import { inputToSend } from "../forms/form-input.ts";
import { useQuery } from "../state/query.ts";
import { go, hrefTo } from "../state/route.ts";
import { useCampaign, useConnection } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { KindQuestion, KnownQuestion, keysIn, OwnerQuestion } from "./questions.tsx";
import TrainingChoice from "./TrainingChoice.tsx";
import "./adding.css";

const ACTION = SHARED.addAnimal.name;

/** What is already known, as an address carries it. `add` is the owner, and empty for none. */
export type Begun = { add?: string; name?: string; entry?: string };

type Specs = Record<string, FieldSpec>;

/** Whatever can wait goes under More. */
function folded(fields: Specs, asked: (string | undefined)[]): Specs {
  const rest = Object.entries(fields).filter(([key]) => !asked.includes(key));
  const first = ["name", "picture", "count"];
  const place = (key: string): number => (first.includes(key) ? first.indexOf(key) : first.length);
  return Object.fromEntries(
    rest
      .sort(([a], [b]) => place(a) - place(b))
      .map(([key, spec]) => [key, { ...spec, advanced: key !== "name" && key !== "picture" && !spec.required }]),
  );
}

/** One who plays alone and has an animal already is most likely adding another of their own. */
function loneKeeper({ handlers: [first, second], animals }: Roster): string | undefined {
  return first && !second && animals.some(({ owner }) => owner === first.name) ? first.name : undefined;
}

/** What it is, whose it is, and its name. Afterwards its card opens; of several, the first one's. */
export default function AddDialog({
  roster,
  begun,
  onClose,
}: {
  roster: Roster;
  begun: Begun;
  onClose(): void;
}): ReactNode {
  const { send, sending, problem } = useSending();
  const { host } = useConnection();
  const { seat } = useCampaign();
  const [edits, setEdits] = useState<RawInput>({
    owner: (begun.add ?? loneKeeper(roster)) || undefined,
    name: begun.name || undefined,
  });

  const { data: form } = useQuery("form", { action: ACTION, input: edits });
  const { entry, known } = keysIn(form?.fields ?? {});
  useEffect(() => {
    if (entry && begun.entry) setEdits((before) => ({ ...before, [entry]: begun.entry }));
  }, [entry, begun.entry]);
  if (!form) return undefined;
  const { fields } = form;
  const values = { ...form.values, ...edits };
  const change = (changed: RawInput): void => setEdits((before) => ({ ...before, ...changed }));
  const errorAt = (key?: string): string | undefined => (key && problem?.field === key ? problem.message : undefined);

  // The suggestions on screen may be for an earlier input than the last tap's.
  const command = async (): Promise<DoCommand> => {
    const current = await host.query(seat, "form", { action: ACTION, input: edits }).catch(() => form);
    return doing(ACTION, inputToSend(current, edits));
  };

  async function add(): Promise<void> {
    const before = new Set(roster.animals.map(({ name }) => name));
    const outcome = await send(command());
    if (outcome) onClose();
    if (outcome?.status !== "done") return;
    const { hash } = location;
    const newest = (await host.query(seat, "roster", {})).animals.find(({ name }) => !before.has(name));
    // They may have gone elsewhere meanwhile.
    if (newest && location.hash === hash) go(hrefTo("animals", [newest.name]));
  }

  const several = Number(values.count) > 1;
  const knownSpec = known && fields[known];
  const rest = folded(fields, [entry ?? "kind", "owner", knownSpec && knownSpec.kind === "list" ? known : undefined]);
  return (
    <Dialog title="Add an animal" onClose={onClose}>
      <Form className="stack adding" noValidate busy={sending} onSubmit={add}>
        <KindQuestion
          options={(entry && fields[entry]?.options) || []}
          entry={entry ? edits[entry] : undefined}
          kind={edits.kind}
          error={errorAt(entry ?? "kind")}
          pasteHref={hrefTo("import", [], { owner: String(edits.owner ?? ""), name: String(edits.name ?? "") })}
          onChange={(picked, kind) => change({ ...(entry && { [entry]: picked }), kind })}
        />
        <OwnerQuestion
          owners={[...roster.handlers.map(({ name }) => name), PARTY]}
          value={edits.owner}
          onChange={(owner) => change({ owner })}
        />
        <Fields
          fields={rest}
          values={values}
          problem={errorAt(entry ?? "kind") ? undefined : problem}
          onChange={(changed) => change(changesIn(changed, values))}
        >
          {known && knownSpec && edits.owner !== undefined && (
            <KnownQuestion spec={knownSpec} value={edits[known]} onChange={(items) => change({ [known]: items })} />
          )}
          <TrainingChoice className="whole" />
        </Fields>
        <div className="actions">
          <p className="hint" aria-live="polite">
            {form.hint}
          </p>
          <button type="submit" className="primary" aria-busy={sending}>
            Add {several ? `${number(Number(values.count))} animals` : String(values.name ?? "it")}
          </button>
          <p className="muted small">Everything else can be changed on its card.</p>
        </div>
      </Form>
    </Dialog>
  );
}
