import { type ReactNode, useState } from "react";
import { doing } from "../../campaign/contract/commands.ts";
import type { FieldSpec } from "../../campaign/contract/field.ts";
import { SHARED } from "../../campaign/contract/shared-actions.ts";
import type { RawInput } from "../../campaign/state/records.ts";
import type { Health } from "../../campaign/views/overview.ts";
import { useAct } from "../acting/act.ts";
import { useSending } from "../acting/use-sending.ts";
import { Fields } from "../forms/Fields.tsx";
import { useQuery } from "../state/query.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { Segmented } from "../ui/Segmented.tsx";

const KEYS = Array.from({ length: 20 }, (_, index) => index + 1);
const WAYS = { hurt: "Hurt", heal: "Heal" };

export type Way = keyof typeof WAYS;

interface HealthPadProps {
  type: "animal" | "handler";
  name: string;
  health?: Health;
  way: Way;
  onClose(): void;
}

/** A tap on a number marks it at once. Larger numbers and dice are typed, and the rules' own inputs lie under More. */
export default function HealthPad({ type, name, health, way: first, onClose }: HealthPadProps): ReactNode {
  const { openForm } = useAct();
  const { send, sending, problem, setProblem } = useSending();
  const [way, setWay] = useState(first);
  const [values, setValues] = useState<RawInput>({});

  const who = { [type]: name };
  const { data: form, error } = useQuery("form", { action: way, input: who });
  // The keys must not move once they are up, so they wait for the inputs around them.
  if (!form && !error) return undefined;
  const { animal: _, handler: __, points, ...others } = form?.fields ?? {};
  // A tap on a number sends it, so the kind of damage is chosen above the numbers.
  const isAbove = ([, { kind, advanced }]: [string, FieldSpec]): boolean => kind === "choice" && !advanced;
  const above = Object.fromEntries(Object.entries(others).filter(isAbove));
  const below = {
    ...(points && { points: { ...points, label: "Another number, or dice", help: undefined } }),
    ...Object.fromEntries(
      Object.entries(others).flatMap(([key, spec]) => (key in above ? [] : [[key, { ...spec, advanced: true }]])),
    ),
  };

  async function mark(amount: unknown): Promise<void> {
    if (!sending && (await send(doing(way, { ...values, ...who, points: amount })))) onClose();
  }

  function switchTo(other: Way): void {
    setWay(other);
    setValues({});
    setProblem(undefined);
  }

  function addCondition(): void {
    onClose();
    openForm(SHARED.addCondition.name, who);
  }

  return (
    <Dialog title={name} subtitle={health && `${health.current} of ${health.maximum}`} onClose={onClose}>
      <Form className="stack health-pad" noValidate onSubmit={() => mark(values.points)}>
        <Segmented label="Hurt or heal" options={WAYS} value={way} onChange={switchTo} />
        <Fields fields={above} values={values} onChange={setValues} />
        <fieldset className={`keys ${way}`} aria-label={way === "hurt" ? "Damage" : "Healing"} data-sides={KEYS.length}>
          {KEYS.map((key) => (
            <button key={key} type="button" onClick={() => mark(String(key))}>
              {key}
            </button>
          ))}
        </fieldset>
        <Fields fields={below} values={values} problem={problem} onChange={setValues} />
        <div className="actions">
          <button type="button" onClick={addCondition}>
            Add a condition
          </button>
          <button type="submit" className="primary" aria-busy={sending}>
            {way === "hurt"
              ? health || values.points
                ? "Mark the damage"
                : "It is hurt"
              : values.points
                ? "Heal that much"
                : "Heal it all"}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
