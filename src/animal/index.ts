import { ageOf, setAge } from "../campaign/calendar/ages.ts";
import { field } from "../campaign/contract/fields.ts";
import { core } from "../campaign/contract/kit.ts";
import type { Module } from "../campaign/contract/module.ts";
import { places } from "../campaign/contract/places.ts";
import type { Session } from "../campaign/play/session.ts";
import type { WorldView } from "../campaign/play/world-view.ts";
import { ageField, birthDay, bornField, setBirth } from "./age.ts";
import { animalCards, handlerCards } from "./cards.ts";
import { conditionDues } from "./conditions.ts";
import { growingCards, growingDues, growsUpField, makeYoung } from "./growing.ts";
import { givePicture } from "./portraits/choosing.ts";
import { pictureField } from "./portraits/picture.ts";
import { reviewProjects, workingHours } from "./projects/schedule.ts";
import { projectDues } from "./projects/stepping.ts";
import { hasWork } from "./projects/work.ts";
import { memorialCards } from "./story/memorial.ts";

/** What every animal has in every game. It comes first among a ruleset's modules; its actions are gathered in `actions.ts`. */
export const everyGame: Module = core.module({
  id: "animal",
  version: 1,
  rulings: { workingHours },
  catalogs: [places],
  animal: {
    add: core.addAnimal({
      fields: {
        picture: pictureField.optional().advanced(),
        growsUp: growsUpField.advanced().help("For a young one, which has lesser figures until then."),
      },
      create: (_, animal, { picture }) => givePicture(animal, picture),
      added(play, animal, { growsUp }) {
        if (growsUp !== undefined) makeYoung(play, animal, growsUp);
      },
    }),
    edit: core.editAnimal({
      fields: { kind: field.name("Kind").optional().advanced(), age: ageField, born: bornField },
      current: (animal, world) => ({ kind: animal.kind, age: ageOf(animal, world), born: birthDay(animal) }),
      apply(play, animal, { kind = animal.kind, age, born }) {
        animal.kind = kind;
        setBirth(animal, born);
        setAge(animal, age, play);
      },
    }),
    figures: { companion: ({ owner }) => owner !== undefined },
    sheet: (animal, world) => [
      ...memorialCards(animal, world as WorldView),
      ...growingCards(animal, world),
      ...animalCards(animal, world as WorldView),
    ],
    line: ({ young }) => (young ? "Young" : ""),
    due: (animal, world) => [...conditionDues(animal), ...growingDues(animal, world), ...projectDues(animal, world)],
  },
  handler: {
    add: core.addHandler({
      fields: { picture: pictureField.optional().advanced() },
      create: (_, handler, { picture }) => givePicture(handler, picture),
    }),
    edit: core.editHandler({
      fields: { age: ageField },
      current: (handler, world) => ({ age: ageOf(handler, world) }),
      apply: (play, handler, { age }) => setAge(handler, age, play),
    }),
    sheet: (handler, world) => handlerCards(handler, world as WorldView),
    due: conditionDues,
  },
  // Work takes a handler's hours from other animals.
  standsApart: (animal) => !hasWork(animal),
  review: (play, touched) => reviewProjects(play as Session, touched),
});
