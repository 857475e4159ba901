import { InputError } from "../basics/errors.ts";
import { LIMITS } from "../basics/limits.ts";
import { camel, fold, number } from "../basics/words.ts";
import { sharedAction } from "../campaign/actions/shared.ts";
import { setAge } from "../campaign/calendar/ages.ts";
import type { Actions, FormHelp } from "../campaign/contract/action.ts";
import { Field, type Fields, readFields } from "../campaign/contract/field.ts";
import { field } from "../campaign/contract/fields.ts";
import type { Adding } from "../campaign/contract/module.ts";
import { places, WITH_THE_PARTY } from "../campaign/contract/places.ts";
import type { Ruleset } from "../campaign/contract/ruleset.ts";
import type { Play, World } from "../campaign/contract/world.ts";
import { NO_NAMES } from "../campaign/play/rule-book.ts";
import { say } from "../campaign/state/phrase.ts";
import { type Animal, type Handler, type Id, PARTY, type Parts, type RawInput } from "../campaign/state/records.ts";
import { ageField } from "./age.ts";
import { gathered } from "./gathering.ts";
import { freeNames } from "./names.ts";

export const NOBODY = "nobody";

/** The kind of an animal for which none was given. A module's `create` may put a better one in its place. */
export const UNKNOWN_KIND = "Animal";

const notes = {
  note: field.text("Note", { long: true }).optional().advanced().help("Players can read it."),
  gmNote: field.text("GM note", { long: true }).optional().advanced().help("Only the GM can read it."),
};

/** A handler, the party or nobody, read as what `Animal.owner` holds. */
export function ownerField(label: string): Field<Id, string> {
  const options = [
    { value: PARTY, label: "The party" },
    { value: NOBODY, label: "Nobody" },
  ];
  return new Field(
    { kind: "handler", label, required: true, options },
    (raw, lookup) => {
      const word = typeof raw === "string" ? fold(raw).replace(/^the /, "") : "";
      return word === PARTY || word === NOBODY ? word : lookup.handler(raw).id;
    },
    (id: Id) => (id === PARTY || id === NOBODY ? id : { id }),
  );
}

const SHARED_INPUTS = ["name", "kind", "owner", "count", "place", "hidden", "note", "gmNote"];

type AnyAdding = Adding<Parts, Fields, Animal | Handler>;

interface AllAdding extends Required<Omit<AnyAdding, "create" | "suggests">> {
  /** The input, with what the modules suggest wherever it is empty. */
  filled(play: Play, who: Animal | Handler, input: RawInput): RawInput;
  create(play: Play, who: Animal | Handler, input: RawInput): void;
}

/** What the modules together ask of a new animal or handler, and make of it. */
function modulesAdding({ modules }: Ruleset, of: "animal" | "handler"): AllAdding {
  const parts = modules.flatMap((module) => {
    const add = module[of]?.add as AnyAdding | undefined;
    return add ? { ...add, key: module[of]?.schema && camel(module.id) } : [];
  });
  const { fields, inputOf } = gathered(parts, of === "animal" ? [...SHARED_INPUTS, "age"] : SHARED_INPUTS);
  return {
    fields,
    kindOf: (input: RawInput): string | undefined =>
      parts.map((part) => part.kindOf?.(inputOf(part, input))).find(Boolean),
    form(world: World, input: RawInput): FormHelp {
      const helps = parts.map((part) => part.form?.(world, inputOf(part, input)) ?? {});
      const merged = (key: "values" | "derived" | "options"): never =>
        Object.assign({}, ...helps.map((help) => help[key])) as never;
      const hint = helps.flatMap((help) => help.hint ?? []).join(" ") || undefined;
      return { values: merged("values"), derived: merged("derived"), options: merged("options"), hint };
    },
    filled(play: Play, who: Animal | Handler, input: RawInput): RawInput {
      const suggested = Object.assign({}, ...parts.map((part) => part.suggests?.(play, who, inputOf(part, input))));
      const empty = Object.entries(fields).filter(([key]) => input[key] === undefined && suggested[key] !== undefined);
      return {
        ...input,
        ...readFields(
          Object.fromEntries(empty),
          Object.fromEntries(empty.map(([key]) => [key, suggested[key]])),
          NO_NAMES,
        ),
      };
    },
    create(play: Play, who: Animal | Handler, input: RawInput): void {
      for (const part of parts) {
        const known = parts.some((other) => other !== part && other.kindOf?.(inputOf(other, input)));
        const made = part.create(play, who, inputOf(part, input), known);
        if (part.key) Object.assign(who, { [part.key]: made });
      }
    },
    added(play: Play, who: Animal | Handler, input: RawInput): void {
      for (const part of parts) part.added?.(play, who, inputOf(part, input));
    },
  };
}

export function addingActions(ruleset: Ruleset): Actions {
  const [animals, handlers] = [modulesAdding(ruleset, "animal"), modulesAdding(ruleset, "handler")];
  return {
    "add-handler": sharedAction({
      label: "Add a handler",
      summary: "A character who keeps or trains animals.",
      // A game in which a handler's age matters asks for it in its own words.
      fields: {
        name: field.name(),
        ...handlers.fields,
        age: (handlers.fields.age as typeof ageField) ?? ageField.advanced(),
        ...notes,
      },
      form: handlers.form,
      run(play, input) {
        const { name, note, gmNote, age } = input;
        const handler: Handler = { id: play.newId(), name, note, gmNote, conditions: [], revealed: {} };
        play.claimName(handler.id, name);
        setAge(handler, age, play);
        play.concerning(handler.id, () => {
          const whole = handlers.filled(play, handler, input);
          handlers.create(play, handler, whole);
          play.draft.put("handlers", handler.id, handler);
          play.tell("handler-added", say`${handler} joins the party.`, { public: true });
          handlers.added(play, handler, whole);
        });
      },
    }),

    "add-animal": sharedAction({
      label: "Add an animal",
      summary: "An animal that the party meets, buys or already keeps.",
      fields: {
        name: field.name().optional().help("Left empty, it is named after its kind."),
        ...animals.fields,
        owner: ownerField("Owner").optional().help("Left empty, it is nobody's yet."),
        count: field.integer("How many", { min: 1, max: LIMITS.animals }).or(1).help("Several are numbered."),
        kind: field.name("Kind").optional().advanced().help('What to call its kind, such as "Doberman".'),
        age: ageField.advanced(),
        place: places.field("Place").optional().advanced(),
        hidden: field.flag("Hidden from the players").advanced(),
        ...notes,
      },
      form: animals.form,
      run(play, input) {
        const { count, owner, place, hidden, note, gmNote, age } = input;
        const kind = input.kind ?? animals.kindOf(input);
        const stem = input.name ?? kind;
        if (!stem) throw new InputError("Name is needed.", "name");
        if (play.draft.size("animals") + count > LIMITS.animals)
          throw new InputError(`A campaign holds at most ${number(LIMITS.animals)} animals.`, "count");
        for (const name of count === 1 && input.name ? [stem] : freeNames(play, stem, count, hidden)) {
          const animal: Animal = {
            id: play.newId(),
            name,
            kind: kind ?? UNKNOWN_KIND,
            owner: owner === NOBODY ? undefined : owner,
            place: place?.name === WITH_THE_PARTY.name ? undefined : place?.name,
            hidden: hidden || undefined,
            note,
            gmNote,
            ...{ conditions: [], revealed: {}, bonds: {}, projects: [], queue: [] },
          };
          play.claimName(animal.id, name);
          setAge(animal, age, play);
          play.concerning(animal.id, () => {
            const whole = animals.filled(play, animal, input);
            animals.create(play, animal, whole);
            play.draft.put("animals", animal.id, animal);
            const ofKind =
              animal.kind === UNKNOWN_KIND || fold(name).startsWith(fold(animal.kind)) ? "" : ` (${animal.kind})`;
            play.tell("animal-added", say`${animal}${ofKind} enters the story.`, { public: true });
            animals.added(play, animal, whole);
          });
        }
      },
    }),
  };
}
