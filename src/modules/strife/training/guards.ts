import { forNow, notReady, type Reason, type Reasons, type World } from "../../../kit.ts";
import {
  canCarry,
  choosesForItself,
  isWild,
  knows,
  lacksFigures,
  MOST_INTELLECT_TO_TAME,
  takesARider,
  wrongMethod,
} from "../rules/animals.ts";
import { tooUnskilled } from "../rules/trainers.ts";
import { type Animal, bonds, type Handler, type Strife } from "../state.ts";
import { breaking, type Lesson, notToday, type Stage, taming, training } from "./projects.ts";

// Why an animal cannot be tamed, broken or trained.

/** Where other rules give it a type, that one counts. */
function isBeast(animal: Animal, world: World<Strife>): boolean {
  const type = world.figure(animal, "creatureType");
  return animal.strife.type !== "other" && (type === undefined || /\b(beasts?|fey)\b/i.test(type));
}

/** What lies in the animal's own nature, which is secret until the GM reveals it. */
export function againstItsNature(stage: Stage, animal: Animal, world: World<Strife>): Reasons {
  const { name, strife } = animal;
  return [
    !isBeast(animal, world) && `${name} is neither a common Beast nor a Fey Beast.`,
    strife.untameable && stage === taming && `${name} is of a kind that cannot be tamed.`,
    stage !== training &&
      choosesForItself(animal) &&
      `${name} has Intellect ${strife.intellect}. Above ${MOST_INTELLECT_TO_TAME} an animal is neither tamed nor broken: ask its consent.`,
  ];
}

export const lacksSkill = (animal: Animal, { name, strife }: Handler, world: World<Strife>): string | false =>
  tooUnskilled(name, strife.rank, animal.strife.threat, world);

function tooSmall({ animal, handler }: Lesson, world: World<Strife>): string | false {
  return (
    !canCarry(animal, handler, world) &&
    `${animal.name} is too small: a mount must be larger than its ${world.figure(handler, "size")} rider, unless the GM marks it as one.`
  );
}

function stillWild(animal: Animal): Reason | false {
  return isWild(animal) && !choosesForItself(animal) && forNow(`${animal.name} must be tamed first.`);
}

function againstTheStage(lesson: Lesson, world: World<Strife>): Reasons {
  const { kind, animal, handler, data } = lesson;
  const { name, strife } = animal;
  if (kind === taming)
    return [
      strife.stock === "domestic" && `${name} is docile already, and needs no taming.`,
      strife.tamed && `${name} is already tamed.`,
    ];
  if (kind === breaking)
    return [
      stillWild(animal),
      strife.broken && `${name} is already broken.`,
      strife.willing && `${name} takes a rider willingly, and needs no breaking.`,
      tooSmall(lesson, world),
    ];
  const consent = !choosesForItself(animal) || bonds.of(animal, handler.id).consent;
  return [
    stillWild(animal),
    consent === undefined && forNow(`${name} has Intellect ${strife.intellect}, so ${handler.name} needs its consent.`),
    consent === false && `${name} has refused to be trained by ${handler.name}.`,
    data.set !== undefined && knows(animal, data.set) && `${name} already knows ${data.set}.`,
  ];
}

export function againstBeginning(lesson: Lesson, world: World<Strife>): Reasons {
  const { kind, animal, handler, data } = lesson;
  const [project] = animal.projects;
  const barred = !data.retry && notToday(animal, kind, world);
  return [
    lacksFigures(animal),
    ...againstItsNature(kind, animal, world),
    lacksSkill(animal, handler, world),
    ...notReady(animal, handler, world),
    project && forNow(`${animal.name} is already busy: ${project.title}.`),
    barred && forNow(barred),
    ...againstTheStage(lesson, world),
    // A blind pick is never refused, since the refusal would say that it was wrong.
    world.rulings.blindMethods === "off" && wrongMethod(animal, data.method),
  ];
}

export function againstRiding(lesson: Lesson, world: World<Strife>): Reasons {
  const { animal } = lesson;
  const unbroken = !takesARider(animal) && !choosesForItself(animal);
  return [
    unbroken && forNow(`${animal.name} must be broken before it is trained for riding.`),
    tooSmall(lesson, world),
  ];
}
