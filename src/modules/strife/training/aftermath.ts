import { choice, field, type Play, SHARED, say } from "../../../kit.ts";
import { isWild } from "../rules/animals.ts";
import { type Animal, FLED, type Handler, kit, type Strife } from "../state.ts";

// What follows a failed taming or breaking.

const REACTIONS = { flee: "It flees", attack: "It attacks" } as const;

export const react = kit.action({
  name: "react",
  label: "Flee or attack",
  summary: "What an animal does once a taming has failed.",
  fields: { animal: kit.animal(), how: field.choice("What it does", REACTIONS) },
  offered: (animal, world) => isWild(animal) && animal.strife.failedOn === world.today,
  guards: (_, { animal }) => [animal.strife.failedOn === undefined && `No attempt to tame ${animal.name} has failed.`],
  run(play, { animal, how }) {
    const { strife } = animal;
    strife.attacked = how === "attack" || undefined;
    animal.away = how === "flee" && !strife.penned ? FLED : undefined;
    const does = how === "attack" ? "attacks" : strife.penned ? "bolts to the far side of the pen" : "bolts";
    play.tell(how, say`${animal} ${does}.`, { public: true, tone: how === "attack" ? "bad" : "warn" });
  },
});

export const findAgain = kit.action({
  name: "catch",
  label: "Find or capture",
  summary: "It is at hand again: tracked down in the wild, or caught and penned.",
  fields: { animal: kit.animal(), penned: field.flag("Put it in a pen") },
  offered: (animal) => isWild(animal) || animal.away === FLED,
  run(play, { animal, penned }) {
    animal.away = undefined;
    animal.strife.penned = penned || undefined;
    play.tell("caught", say`${animal} is ${penned ? "caught and penned" : "at hand, in the open"}.`, { public: true });
  },
});

export function askReaction(play: Play<Strife>, animal: Animal): void {
  const { temper, penned } = animal.strife;
  const why = penned && temper === "flee" ? "It would run, but it is penned in" : `Its nature is to ${temper}`;
  const likelyFirst = temper === "attack" || penned ? (["attack", "flee"] as const) : (["flee", "attack"] as const);
  play.ask({
    about: animal,
    topic: react.name,
    question: say`Does ${animal} flee or attack? ${why}.`,
    choices: likelyFirst.map((how) => choice(REACTIONS[how], react, { animal: animal.name, how })),
    halts: true,
  });
}

export function askAboutInjury(play: Play<Strife>, animal: Animal, handler: Handler): void {
  play.ask({
    about: handler,
    topic: SHARED.addCondition.name,
    question: say`${animal} threw ${handler}, which may mean a minor impact injury. Does it?`,
    choices: [
      { label: "No harm done" },
      choice("Enter the injury", SHARED.addCondition, { handler: handler.name }, { form: true }),
    ],
  });
}
