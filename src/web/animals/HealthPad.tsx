import { type ReactNode, useState } from "react";
import { doing } from "../../campaign/contract/commands.ts";
import type { FieldSpec } from "../../campaign/contract/field.ts";
import { SHARED } from "../../campaign/contract/shared-actions.ts";
import { button } from "../../campaign/contract/sheet.ts";
import type { RawInput } from "../../campaign/state/records.ts";
import type { Health } from "../../campaign/views/overview.ts";
import { useAct } from "../acting/act.ts";
import { useSending } from "../acting/use-sending.ts";
import { Removable } from "../blocks/figures.tsx";
import { useStatus } from "../connection/status.ts";
import { Fields } from "../forms/Fields.tsx";
import { useForm } from "../forms/use-form.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { Segmented } from "../ui/Segmented.tsx";

const KEYS = Array.from({ length: 20 }, (_, index) => index + 1);
const WAYS = { hurt: "Hurt", heal: "Heal" };

export type HealthChange = keyof typeof WAYS;

interface HealthPadProps {
  type: "animal" | "handler";
  name: string;
  health?: Health;
  /** Where there is no card at hand to take them off. */
  conditions?: readonly string[];
  way: HealthChange;
  onClose(): void;
}

/** A tap on a number marks it at once. Larger numbers and dice are typed, and the rules' own inputs lie under More. */
export default function HealthPad(props: HealthPadProps): ReactNode {
  const { type, name, health, way: first, onClose } = props;
  // As they were when it opened, so that the keys stay put.
  const [conditions] = useState(props.conditions ?? []);
  const { openForm } = useAct();
  const { send, sending, isOpen, problem, setProblem } = useSending();
  const { link } = useStatus();
  const [way, setWay] = useState(first);
  const [values, setValues] = useState<RawInput>({});

  const who = { [type]: name };
  const { data: form, error } = useForm({ action: way, input: who });
  // The keys must not move once they are up, so they wait for the inputs around them.
  if (!form && !error && link !== "down") return undefined;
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
    if (!sending && (await send(doing(way, { ...values, ...who, points: amount }))) && isOpen()) onClose();
  }

  function switchTo(other: HealthChange): void {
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
        {conditions.length > 0 && (
          <div className="chips">
            {conditions.map((condition) => {
              const removal = button(`Remove ${condition}`, SHARED.removeCondition, { ...who, condition });
              return (
                <Removable
                  key={condition}
                  chip={{ label: condition, tone: "warn", button: removal }}
                  onPressed={onClose}
                />
              );
            })}
          </div>
        )}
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
