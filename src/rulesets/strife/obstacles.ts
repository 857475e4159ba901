import { capitalised, fold } from "../../basics/words.ts";
import type { World } from "../../campaign/contract/world.ts";
import { SIZES } from "./codex.ts";
import { type Method, methodNames } from "./methods.ts";
import { rankNeededFor } from "./ranks.ts";
import type { Beast, Keeper, Strife } from "./shape.ts";
import type { Work } from "./terms.ts";

// Why an animal cannot be tamed, broken or trained. Each function gives every reason that holds.

export const MOST_INTELLECT_TO_TAME = 5;

export function reasons(...found: (string | false | undefined)[]): string[] {
  return found.filter((reason) => typeof reason === "string");
}

export function choosesForItself({ data }: Beast): boolean {
  return data.intellect > MOST_INTELLECT_TO_TAME;
}

/** As far as anyone can see: it rests on no secret. */
export function isWild({ data }: Beast): boolean {
  return data.stock === "wild" && !data.tamed && !Object.values(data.consent).includes(true);
}

export function knows({ data }: Beast, set: string): boolean {
  return data.sets.some((known) => fold(known) === fold(set));
}

export function canCarry({ data }: Beast, rider: Keeper): boolean {
  return data.mount || SIZES.indexOf(data.size) > SIZES.indexOf(rider.data.size);
}

export function takesARider({ data }: Beast): boolean {
  return data.broken === true || data.willing;
}

/** What lies in the animal's own nature, which is secret until the GM reveals it. */
export function naturalObstacles(work: Work, animal: Beast): string[] {
  const { name, data } = animal;
  return reasons(
    data.type === "other" && `${name} is neither a common Beast nor a Fey Beast.`,
    data.untameable && work === "taming" && `${name} is of a kind that cannot be tamed.`,
    work !== "training" &&
      choosesForItself(animal) &&
      `${name} has Intellect ${data.intellect}. Above ${MOST_INTELLECT_TO_TAME} an animal is neither tamed nor broken: ask its consent.`,
  );
}

export function skillObstacles({ data }: Beast, { name, data: { rank } }: Keeper, world: World<Strife>): string[] {
  const needed = rankNeededFor(data.threat, world);
  if (rank === 0) return [`${name} lacks the Animal Trainer skill.`];
  return reasons(rank < needed && `Threat ${data.threat} needs Animal Trainer rank ${needed}; ${name} has ${rank}.`);
}

function commonObstacles(work: Work, animal: Beast, handler: Keeper, world: World<Strife>): string[] {
  const { name, data, projects } = animal;
  return reasons(
    ...naturalObstacles(work, animal),
    ...skillObstacles(animal, handler, world),
    data.away && `${name} is not at hand. It must be found or caught first.`,
    projects[0] && `${name} is already busy: ${projects[0].title}.`,
    work !== "training" && data.failedOn === world.today && `An attempt on ${name} failed today. Wait until tomorrow.`,
  );
}

function tooSmall(animal: Beast, rider: Keeper): string | false {
  return (
    !canCarry(animal, rider) &&
    `${animal.name} is ${animal.data.size}, and a mount must be larger than its ${rider.data.size} rider unless the GM marks it as one.`
  );
}

export function tamingObstacles(animal: Beast, handler: Keeper, world: World<Strife>): string[] {
  const { name, data } = animal;
  return reasons(
    ...commonObstacles("taming", animal, handler, world),
    data.stock === "domestic" && `${name} is docile already, and needs no taming.`,
    data.tamed && `${name} is already tamed.`,
  );
}

export function breakingObstacles(animal: Beast, handler: Keeper, world: World<Strife>): string[] {
  const { name, data } = animal;
  return reasons(
    ...commonObstacles("breaking", animal, handler, world),
    isWild(animal) && !choosesForItself(animal) && `${name} must be tamed first.`,
    data.tamed?.day === world.today && `${name} was tamed today, and cannot be broken until tomorrow.`,
    data.broken && `${name} is already broken.`,
    data.willing && `${name} takes a rider willingly, and needs no breaking.`,
    tooSmall(animal, handler),
  );
}

export function trainingObstacles(
  animal: Beast,
  handler: Keeper,
  { set, riding }: { set: string; riding: boolean },
  world: World<Strife>,
): string[] {
  const { name, data } = animal;
  const chooses = choosesForItself(animal);
  const consent = data.consent[handler.id];
  return reasons(
    ...commonObstacles("training", animal, handler, world),
    !chooses && isWild(animal) && `${name} must be tamed first.`,
    chooses &&
      consent === undefined &&
      `${name} has Intellect ${data.intellect}, so ${handler.name} needs its consent.`,
    chooses && consent === false && `${name} has refused to be trained by ${handler.name}.`,
    knows(animal, set) && `${name} already knows ${set}.`,
    riding && !chooses && !takesARider(animal) && `${name} must be broken before it is trained for riding.`,
    riding && tooSmall(animal, handler),
  );
}

export function wrongMethod({ name, data }: Beast, method: Method): string | false {
  return (
    !data.methods.includes(method) &&
    `${name} does not answer to ${capitalised(method)}; it answers to ${methodNames(data.methods)}.`
  );
}
