import { InputError } from "../../basics/errors.ts";
import { LIMITS } from "../../basics/limits.ts";
import { fold, number } from "../../basics/words.ts";
import { Field } from "../contract/field.ts";
import { field } from "../contract/fields.ts";
import { places, WITH_THE_PARTY } from "../contract/places.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Actions } from "../play/calls.ts";
import type { Session } from "../play/session.ts";
import { say } from "../state/phrase.ts";
import { type Animal, type Handler, type Id, PARTY } from "../state/records.ts";
import { sharedAction } from "./shared.ts";

export const NOBODY = "nobody";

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

/** The name itself for one, else "Dog 1", "Dog 2"…, passing over any that are taken. */
function namesFor(play: Session, name: string, count: number, mustBeExact: boolean): string[] {
  if (count === 1 && (mustBeExact || !play.isTaken(name))) return [name];
  const names: string[] = [];
  for (let next = count === 1 ? 2 : 1; names.length < count; next++)
    if (!play.isTaken(`${name} ${next}`)) names.push(`${name} ${next}`);
  return names;
}

export function addingActions({ animal: animals, handler: handlers }: Ruleset): Actions {
  return {
    "add-handler": sharedAction({
      label: "Add a handler",
      summary: "A character who keeps or trains animals.",
      fields: { name: field.name(), ...handlers.add.fields, ...notes },
      form: handlers.add.form,
      run(play, input) {
        const { name, note, gmNote } = input;
        const id = play.newId();
        play.claimName(id, name);
        play.concerning(id, () => {
          const handler: Handler = {
            id,
            name,
            note,
            gmNote,
            conditions: [],
            revealed: {},
            data: handlers.add.create(play, input),
          };
          play.draft.put("handlers", id, handler);
          play.tell("handler-added", say`${handler} joins the party.`, { public: true });
          handlers.add.added?.(play, handler, input);
        });
      },
    }),

    "add-animal": sharedAction({
      label: "Add an animal",
      summary: "An animal that the party meets, buys or already keeps.",
      fields: {
        name: field.name().optional().help("Left empty, it is named after its kind."),
        ...animals.add.fields,
        owner: ownerField("Owner").optional().help("Left empty, it is nobody's yet."),
        count: field.integer("How many", { min: 1, max: LIMITS.animals }).or(1).help("Several are numbered."),
        place: places.field("Place").optional().advanced(),
        hidden: field.flag("Hidden from the players").advanced(),
        ...notes,
      },
      form: animals.add.form,
      run(play, input) {
        const { count, owner, place, hidden, note, gmNote } = input;
        const stem = input.name ?? animals.add.suggestName?.(input);
        if (!stem) throw new InputError("Name is needed.", "name");
        if (play.draft.size("animals") + count > LIMITS.animals)
          throw new InputError(`A campaign holds at most ${number(LIMITS.animals)} animals.`, "count");
        for (const name of namesFor(play, stem, count, input.name !== undefined)) {
          const id = play.newId();
          play.claimName(id, name);
          play.concerning(id, () => {
            const animal: Animal = {
              id,
              name,
              ...animals.add.create(play, input),
              owner: owner === NOBODY ? undefined : owner,
              place: place?.name === WITH_THE_PARTY.name ? undefined : place?.name,
              hidden: hidden || undefined,
              note,
              gmNote,
              conditions: [],
              revealed: {},
              projects: [],
              queue: [],
            };
            play.draft.put("animals", id, animal);
            const kind = fold(name).startsWith(fold(animal.kind)) ? "" : ` (${animal.kind})`;
            play.tell("animal-added", say`${animal}${kind} enters the story.`, { public: true });
            animals.add.added?.(play, animal, input);
          });
        }
      },
    }),
  };
}
