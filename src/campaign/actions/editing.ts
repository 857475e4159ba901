import { InputError } from "../../basics/errors.ts";
import type { FieldSpec, Fields } from "../contract/field.ts";
import { field } from "../contract/fields.ts";
import { core } from "../contract/kit.ts";
import type { Editing, Ruleset } from "../contract/ruleset.ts";
import type { Actions } from "../play/calls.ts";
import type { Session } from "../play/session.ts";
import { say } from "../state/phrase.ts";
import type { Parts, RawInput, Subject } from "../state/records.ts";
import { valueText } from "../views/value-text.ts";
import { sharedAction } from "./shared.ts";

const EXISTENCE = "existence";
const EVERYTHING = "everything";

const reason = field.text("Reason").optional().help("Shown beside the change in the journal.");

function overruleFigures<Target extends Subject>(
  play: Session,
  subject: Target,
  editing: Editing<Parts, Fields, Target>,
  input: RawInput,
): void {
  const current: RawInput = editing.current(subject, play);
  const changed: RawInput = {};
  const changes: string[] = [];
  for (const [key, { spec }] of Object.entries(editing.fields) as [string, { spec: FieldSpec }][]) {
    const [before, after] = [valueText(current[key], spec), valueText(input[key], spec)];
    if (input[key] === undefined || before === after) continue;
    changed[key] = input[key];
    changes.push(`${spec.label} from ${before} to ${after}`);
  }
  editing.apply(play, subject, changed);
  play.tell(
    "set",
    changes.length ? say`Set for ${subject}: ${changes.join("; ")}.` : say`Nothing is changed for ${subject}.`,
  );
}

/** Either of the two, for actions that suit both. */
export const animalOrHandler = { animal: core.animal().optional(), handler: core.handler().optional() };

export function theSubject({ animal, handler }: { animal?: Subject; handler?: Subject }): Subject {
  const subject = animal ?? handler;
  if (!subject || (animal && handler)) throw new InputError("Name either an animal or a handler.", "animal");
  return subject;
}

function noteOn(key: "note" | "gmNote", label: string, summary: string): Actions[string] {
  return sharedAction({
    label,
    summary,
    gmOnly: key === "gmNote",
    forDeparted: true,
    fields: {
      ...animalOrHandler,
      text: field.text("Text", { long: true }).optional().help("Left empty, the note is removed."),
    },
    form: (_, { animal, handler }) => ({ values: { text: (animal ?? handler)?.[key] } }),
    run(play, { text, ...named }) {
      const subject = theSubject(named);
      subject[key] = text;
      play.tell("noted", say`${label} on ${subject}: ${text ?? "removed."}`);
    },
  });
}

export function editingActions(ruleset: Ruleset): Actions {
  const { animal: animals, handler: handlers, secrets } = ruleset;
  const secretNames: Record<string, string> = {
    ...Object.fromEntries(Object.entries(secrets).map(([key, { label }]) => [key, label])),
    [EVERYTHING]: "Every secret",
    [EXISTENCE]: "That it exists",
  };
  const secrecy = (label: string, summary: string, revealed: boolean): Actions[string] =>
    sharedAction({
      label,
      summary,
      gmOnly: true,
      forDeparted: true,
      fields: { animal: core.animal(), secret: field.choice("Secret", secretNames) },
      run(play, { animal, secret }) {
        if (secret === EXISTENCE) animal.hidden = !revealed || undefined;
        else for (const key of secret === EVERYTHING ? Object.keys(secrets) : [secret]) animal.revealed[key] = revealed;
        play.tell(
          "secrecy",
          say`${revealed ? "Revealed" : "Concealed"} of ${animal}: ${secretNames[secret] as string}.`,
        );
      },
    });

  return {
    set: sharedAction({
      label: "Set by hand",
      summary: "Overrule any of an animal's numbers, or its status.",
      gmOnly: true,
      overrules: true,
      forDeparted: true,
      fields: { animal: core.animal(), ...animals.edit.fields, reason },
      form: (world, { animal }) => ({ derived: animal && animals.edit.current(animal, world) }),
      run: (play, input) => overruleFigures(play, input.animal, animals.edit, input),
    }),

    "set-handler": sharedAction({
      label: "Change a handler",
      summary: "Set any of a handler's numbers.",
      gmOnly: true,
      fields: { handler: core.handler(), ...handlers.edit.fields },
      form: (world, { handler }) => ({ derived: handler && handlers.edit.current(handler, world) }),
      run: (play, input) => overruleFigures(play, input.handler, handlers.edit, input),
    }),

    rename: sharedAction({
      label: "Rename",
      summary: "The journal follows the new name.",
      forDeparted: true,
      fields: { ...animalOrHandler, name: field.name("New name") },
      run(play, input) {
        const subject = theSubject(input);
        play.claimName(subject.id, input.name, subject.name);
        play.tell("renamed", say`${subject} was called ${subject.name} until now.`, { public: true });
        subject.name = input.name;
      },
    }),

    "set-note": noteOn("note", "Note for everyone", "Players can read it on the sheet."),
    "set-gm-note": noteOn("gmNote", "GM note", "Only the GM can read it on the sheet."),

    note: sharedAction({
      label: "Write in the journal",
      summary: "Something that happened, in your own words.",
      fields: { text: field.text("Text", { long: true }), public: field.flag("Players can read it") },
      run: (play, input) => play.tell("note", [input.text], { public: input.public }),
    }),

    reveal: secrecy("Reveal a secret", "Players see it from now on, in the journal's past as well.", true),
    conceal: secrecy("Conceal", "Keep something from the players.", false),
  };
}
