import { type ReactNode, useState } from "react";
import { type Command, type DoCommand, doing } from "../../campaign/contract/commands.ts";
import type { FieldSpec } from "../../campaign/contract/field.ts";
import { SHARED } from "../../campaign/contract/shared-actions.ts";
import type { RawInput } from "../../campaign/state/records.ts";
import type { SheetView } from "../../campaign/views/sheet.ts";
import { useSending } from "../acting/use-sending.ts";
import { changesIn, Fields } from "../forms/Fields.tsx";
import { PictureButton } from "../pictures/PictureButton.tsx";
import { useQuery } from "../state/query.ts";
import { useCampaign } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { KnownQuestion, keysIn } from "./questions.tsx";
import "./adding.css";

const text = (label: string, more?: Partial<FieldSpec>): FieldSpec => ({
  kind: "text",
  label,
  required: false,
  ...more,
});

const WORDS = {
  name: text("Name", { required: true }),
  looks: text("Looks", { help: "A few words under its name." }),
  note: text("Note", { long: true, help: "Players can read it." }),
  gmNote: text("GM note", { long: true, help: "Only the GM can read it." }),
};

/** The name goes last, since the others are done under the old one. */
function commandsFor({ type, name }: SheetView, words: RawInput, figures: RawInput): DoCommand[] {
  const who = { [type]: name };
  const set = type === "animal" ? SHARED.set : SHARED.setHandler;
  return [
    Object.values(figures).some((value) => value !== undefined) && doing(set.name, { ...who, ...figures }),
    "looks" in words && doing(SHARED.setLooks.name, { ...who, looks: words.looks }),
    "note" in words && doing(SHARED.setNote.name, { ...who, text: words.note }),
    "gmNote" in words && doing(SHARED.setGmNote.name, { ...who, text: words.gmNote }),
    "name" in words && doing(SHARED.rename.name, { ...who, name: words.name }),
  ].filter((command) => command !== false);
}

/** Name, looks, notes and figures on one form. Only what is changed is sent, and for the GM it is one entry to undo. */
export default function EditDialog({ sheet, onClose }: { sheet: SheetView; onClose(): void }): ReactNode {
  const { send, sending, problem } = useSending();
  const { gm } = useCampaign();
  const { type, name, looks } = sheet;
  const formOf = (action: string): { action: string; input: RawInput } => ({ action, input: { [type]: name } });
  const note = useQuery("form", formOf(SHARED.setNote.name)).data?.values.text;
  const gmNote = useQuery("form", gm ? formOf(SHARED.setGmNote.name) : undefined).data?.values.text;
  const set = useQuery("form", gm ? formOf((type === "animal" ? SHARED.set : SHARED.setHandler).name) : undefined).data;
  const adding = useQuery("form", gm && type === "animal" ? { action: SHARED.addAnimal.name } : undefined).data;
  const [words, setWords] = useState<RawInput>({});
  const [figures, setFigures] = useState<RawInput>({});

  const standing = { name, looks, note, gmNote };
  const { [type]: _, ...figureFields } = set?.fields ?? {};
  const figureValues = { ...set?.values, ...figures };
  // What it knows has the chips of the form that added it. Its rows, for details and for any without a chip, are under More.
  const { known = "" } = keysIn(adding?.fields ?? {});
  const knownRows = figureFields[known];
  const knownChips = knownRows && adding?.fields[known];
  const wordFields = Object.entries(WORDS).filter(
    ([key]) => (key !== "gmNote" || gm) && (key !== "looks" || type === "animal"),
  );
  const amongFigures = problem?.field !== undefined && problem.field in figureFields;

  async function save(): Promise<void> {
    const commands = commandsFor(sheet, changesIn(words, standing), figures);
    // A player's changes go one by one, since a new name is a request to the GM.
    const sent: Command[] =
      gm && commands.length > 1 ? [{ type: "batch", label: `Edit: ${name}`, commands }] : commands;
    for (const command of sent) if (!(await send(command))) return;
    onClose();
  }

  return (
    <Dialog title={`Edit ${name}`} onClose={onClose}>
      <div className="row">
        <PictureButton name={name} kind={sheet.kind} />
      </div>
      <Form noValidate busy={sending} onSubmit={save}>
        <Fields
          fields={Object.fromEntries(wordFields)}
          values={{ ...standing, ...words }}
          problem={amongFigures ? undefined : problem}
          onChange={(changed) => setWords({ ...words, ...changesIn(changed, { ...standing, ...words }) })}
        />
        {set && (
          <>
            <h3>Figures</h3>
            <Fields
              fields={knownRows ? { ...figureFields, [known]: { ...knownRows, advanced: true } } : figureFields}
              values={figureValues}
              problem={amongFigures ? problem : undefined}
              onChange={(changed) => setFigures({ ...figures, ...changesIn(changed, figureValues) })}
            >
              {knownChips && (
                <KnownQuestion
                  spec={knownChips}
                  value={figureValues[known]}
                  onChange={(items = []) => setFigures({ ...figures, [known]: items })}
                />
              )}
            </Fields>
          </>
        )}
        <div className="actions">
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className="primary" aria-busy={sending}>
            Save
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
