import { type Phrase, type Play, say, type World } from "../../../kit.ts";
import type { Animal, OwedRoll, Strife } from "../state.ts";
import type { Group } from "./groups.ts";

// The control rolls that a group owes. The oldest waits as a decision, and the rest wait behind it.

const MOST_NAMED = 6;

type Which = Pick<Group, "handler" | "method" | "hidden">;

export const topicOf = ({ method, hidden }: Omit<Which, "handler">): string =>
  `control-${method}${hidden ? "-hidden" : ""}`;

/** Several animals that owe for one cause at one moment owe one roll between them. */
const isSame = (a: OwedRoll, b: OwedRoll): boolean => a.at === b.at && a.cause === b.cause && a.why === b.why;

const owesRoll = ({ strife }: Animal, roll: OwedRoll): boolean =>
  strife.owed?.some((one) => isSame(one, roll)) ?? false;

export function owe({ now }: Play<Strife>, animals: readonly Animal[], cause: OwedRoll["cause"], why?: string): void {
  const roll = { at: now, cause, why };
  for (const animal of animals) if (!owesRoll(animal, roll)) animal.strife.owed = [...(animal.strife.owed ?? []), roll];
}

/** Oldest first. */
export function rollsOwedBy({ members }: Group): OwedRoll[] {
  const rolls: OwedRoll[] = [];
  for (const { strife } of members)
    for (const roll of strife.owed ?? []) if (!rolls.some((other) => isSame(other, roll))) rolls.push(roll);
  return rolls.sort((a, b) => a.at - b.at);
}

export function isDue(group: Which & Pick<Group, "members">, world: World<Strife>): boolean {
  return world.decision(group.handler, topicOf(group)) !== undefined || group.members.some(({ strife }) => strife.owed);
}

export function forgive(animals: readonly Animal[], which: (roll: OwedRoll) => boolean): void {
  for (const { strife } of animals) {
    const rest = strife.owed?.filter((roll) => !which(roll));
    strife.owed = rest?.length ? rest : undefined;
  }
}

/** Its oldest roll has been made, or waived. */
export function strikeOldest(play: Play<Strife>, group: Group): void {
  const [oldest] = rollsOwedBy(group);
  if (oldest) forgive(group.members, (roll) => isSame(roll, oldest));
  play.settle(group.handler, topicOf(group));
}

export function named(animals: readonly Animal[]): { phrase: Phrase } {
  const { length } = animals;
  return { phrase: length > MOST_NAMED ? say`${animals.slice(0, 3)} with ${length - 3} more` : say`${animals}` };
}

export function causeOf({ members }: Group, roll: OwedRoll): { phrase: Phrase } {
  const owing = members.filter((animal) => owesRoll(animal, roll));
  const sentences = {
    combat: owing.length < members.length ? say`Combat starts for ${named(owing)}.` : say`Combat starts.`,
    hurt: say`${named(owing)} ${owing.length > 1 ? "were" : "was"} hurt last round.`,
    loose: say`Still out of control.`,
    day: say`A new day in surroundings unnatural to ${named(owing)}.`,
    call: say`${roll.why ?? ""}`,
  };
  return { phrase: sentences[roll.cause] };
}
