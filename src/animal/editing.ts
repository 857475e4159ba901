import { animalOrHandler, sharedAction, theSubject } from "../campaign/actions/shared.ts";
import type { Actions } from "../campaign/contract/action.ts";
import type { FieldSpec, Fields } from "../campaign/contract/field.ts";
import { field } from "../campaign/contract/fields.ts";
import { core } from "../campaign/contract/kit.ts";
import type { Editing, Module } from "../campaign/contract/module.ts";
import type { Ruleset } from "../campaign/contract/ruleset.ts";
import type { Session } from "../campaign/play/session.ts";
import { say } from "../campaign/state/phrase.ts";
import type { Parts, RawInput, Subject } from "../campaign/state/records.ts";
import { valueText } from "../campaign/views/value-text.ts";
import { gathered } from "./gathering.ts";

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
    const [before, after] = [current[key], input[key]].map((value) => valueText(value, spec, play.calendar));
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

function noteOn(key: "note" | "gmNote", label: string, summary: string): Actions[string] {
  return sharedAction({
    label,
    summary,
    gmOnly: key === "gmNote",
    players: key === "note",
    forDeparted: true,
    fields: {
      ...animalOrHandler,
      text: field.text("Text", { long: true }).optional().help("Left empty, the note is removed."),
    },
    form: (_, { animal, handler }) => ({ values: { text: (animal ?? handler)?.[key] } }),
    run(play, { text, ...named }) {
      const subject = theSubject(named);
      subject[key] = text;
      // Players are not shown an old note, which may have been written while the animal was hidden.
      if (key === "note" && text)
        play.tell("noted", say`${subject} has a new note.`, { public: true, aside: { text } });
      else play.tell("noted", say`${label} on ${subject}: ${text ?? "removed."}`, { public: key === "note" });
    },
  });
}

/** Every module's figures as one form. */
export function modulesEditing(modules: readonly Module[], of: "animal" | "handler"): Editing<Parts, Fields, Subject> {
  const parts = modules.flatMap((module) => (module[of]?.edit ?? []) as Editing<Parts, Fields, Subject>[]);
  // What every game has comes last on the form.
  const { fields, inputOf } = gathered([...parts.slice(1), ...parts.slice(0, 1)]);
  return {
    fields,
    current: (who, world) => Object.assign({}, ...parts.map((part) => inputOf(part, part.current(who, world)))),
    apply(play, who, input) {
      for (const part of parts) part.apply(play, who, inputOf(part, input));
    },
  };
}

export function editingActions(ruleset: Ruleset): Actions {
  const {
    editing: { animal: animals, handler: handlers },
    secrets,
  } = ruleset;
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
      label: "Change its figures",
      summary: "Set any of an animal's numbers, or its status.",
      gmOnly: true,
      overrules: true,
      forDeparted: true,
      fields: { animal: core.animal(), ...animals.fields, reason },
      form: (world, { animal }) => ({ derived: animal && animals.current(animal, world) }),
      run: (play, input) => overruleFigures(play, input.animal, animals, input),
    }),

    "set-handler": sharedAction({
      label: "Change a handler",
      summary: "Set any of a handler's numbers.",
      gmOnly: true,
      fields: { handler: core.handler(), ...handlers.fields },
      form: (world, { handler }) => ({ derived: handler && handlers.current(handler, world) }),
      run: (play, input) => overruleFigures(play, input.handler, handlers, input),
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

    "set-looks": sharedAction({
      label: "Describe it",
      summary: "A few words under its name.",
      players: true,
      forDeparted: true,
      fields: { animal: core.animal(), looks: field.text("Looks").optional().help("Left empty, they are removed.") },
      form: (_, { animal }) => ({ values: { looks: animal?.looks } }),
      run(play, { animal, looks }) {
        animal.looks = looks;
        play.tell("described", looks ? say`${animal}: ${looks}.` : say`${animal}'s description is removed.`, {
          public: true,
        });
      },
    }),

    "set-note": noteOn("note", "Note for everyone", "Players can read it on the sheet."),
    "set-gm-note": noteOn("gmNote", "GM note", "Only the GM can read it on the sheet."),

    reveal: secrecy("Reveal a secret", "Players see it from now on, in the journal's past as well.", true),
    conceal: secrecy("Conceal", "Keep something from the players.", false),
  };
}
