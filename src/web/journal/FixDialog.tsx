import { type ReactNode, useState } from "react";
import type { FixCommand } from "../../campaign/contract/commands.ts";
import type { FieldSpec } from "../../campaign/contract/field.ts";
import type { RawInput } from "../../campaign/state/records.ts";
import type { EntryView } from "../../campaign/views/journal.ts";
import { useSending } from "../acting/use-sending.ts";
import { changesIn, FieldInput, Fields } from "../forms/Fields.tsx";
import { useQuery } from "../state/query.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { Problem } from "../ui/Notices.tsx";
import { useShowMore } from "../ui/ShowMore.tsx";

const SPAN: FieldSpec = {
  kind: "text",
  label: "Span of time",
  required: false,
  help: "Such as 5 days or 2 months, or the date that it reached.",
};

const OVERRULE: FieldSpec = {
  kind: "text",
  label: "Note for the journal",
  required: false,
  help: "With a note, a die may show any number, even one it does not have, and the entry is marked as overruled.",
};

type Faces = Record<number, string>;

type Die = NonNullable<EntryView["dice"]>[number];

const headingOf = ({ label, about, date }: Die): string =>
  [label, about !== label && about, date].filter(Boolean).join(" · ");

function DiceInputs(props: { dice: Die[]; faces: Faces; onChange(faces: Faces): void }): ReactNode {
  const { dice, faces, onChange } = props;
  const { shown, more } = useShowMore(dice);
  const numbered = shown.map((die, index) => ({ ...die, position: index + 1 }));
  const rolls: (typeof numbered)[] = [];
  for (const die of numbered) {
    const last = rolls.at(-1);
    if (last?.[0] && headingOf(last[0]) === headingOf(die)) last.push(die);
    else rolls.push([die]);
  }
  return (
    <>
      {rolls.map((roll) => (
        <fieldset key={roll[0]?.position} className="field">
          <legend>{roll[0] && headingOf(roll[0])}</legend>
          <div className="fix-dice">
            {roll.map(({ position, sides, face }) => (
              <label key={position}>
                <input
                  aria-label={`Die ${position}`}
                  inputMode="numeric"
                  value={faces[position] ?? face}
                  onFocus={(event) => event.target.select()}
                  onChange={(event) => onChange({ ...faces, [position]: event.target.value })}
                />
                <span className="muted small">{sides ? `d${sides}` : "total"}</span>
              </label>
            ))}
          </div>
        </fieldset>
      ))}
      {more}
    </>
  );
}

/** Corrects an entry's dice or inputs, or strikes it. Each is previewed before it is applied. */
export default function FixDialog({ entry, onClose }: { entry: EntryView; onClose(): void }): ReactNode {
  const { n, title, date, command, dice = [], standing } = entry;
  const { send, problem, setProblem } = useSending();
  const [faces, setFaces] = useState<Faces>({});
  const [values, setValues] = useState<RawInput>(command?.type === "do" ? command.input : {});
  const [touched, setTouched] = useState<RawInput>({});
  const [note, setNote] = useState("");

  const form = useQuery(
    "form",
    command?.type === "do" ? { action: command.action, at: { before: n } } : undefined,
  ).data;
  const fields = command?.type === "advance" ? { span: SPAN } : form?.fields;
  const struck = standing === "struck";

  async function fix(changes: Omit<FixCommand, "type" | "entry">): Promise<void> {
    if (await send({ type: "fix", entry: n, ...changes }, { review: true, overrule: note || undefined })) onClose();
  }

  function correct(): void {
    const typed = Object.entries(faces);
    const bad = typed.find(([, face]) => !/^\s*-?\d+\s*$/.test(face));
    if (bad) setProblem({ message: `Die ${bad[0]} needs a whole number.` });
    else
      fix({
        faces: typed.length > 0 ? Object.fromEntries(typed.map(([at, face]) => [at, Number(face)])) : undefined,
        input: Object.keys(touched).length > 0 ? touched : undefined,
      });
  }

  const inputProblem = problem?.field && fields?.[problem.field] ? problem : undefined;
  return (
    <Dialog
      title={`Fix: ${title}`}
      subtitle={`${date}. Whatever depends on it follows, with the dice it had.`}
      onClose={onClose}
    >
      <Form onSubmit={correct}>
        <DiceInputs dice={dice} faces={faces} onChange={setFaces} />
        {fields && Object.keys(fields).length > 0 && (
          <details open={dice.length === 0}>
            <summary>What was asked for</summary>
            <Fields
              fields={fields}
              values={values}
              problem={inputProblem}
              onChange={(changed) => {
                const edits = Object.entries(changesIn(changed, values));
                setValues(changed);
                setTouched({ ...touched, ...Object.fromEntries(edits.map(([key, value]) => [key, value ?? ""])) });
              }}
            />
          </details>
        )}
        {dice.length > 0 && (
          <details>
            <summary>Overrule the result</summary>
            <FieldInput spec={OVERRULE} value={note} onChange={(text) => setNote(String(text ?? ""))} />
          </details>
        )}
        <Problem>{!inputProblem && problem?.message}</Problem>
        <div className="actions">
          {!struck && (
            <button type="button" className="strike" onClick={() => fix({ strike: true })}>
              Strike it out
            </button>
          )}
          <button type="submit" className="primary">
            {struck ? "Restore it" : "Preview"}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
