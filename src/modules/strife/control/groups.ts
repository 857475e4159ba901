import { exactSolver, type Rules, type Solution, type Solver, sumOf, type World } from "../../../kit.ts";
import { METHODS, type Method } from "../rules/methods.ts";
import { CONTROL_OUTCOMES, controlOutcome, type RollOff, requirementOf } from "../rules/roll-offs.ts";
import { type MethodUse, modifiersOf } from "../rules/trainers.ts";
import type { Animal, Handler, Strife } from "../state.ts";

/** As much of an animal as its group's roll needs, so that a question can make one up. */
export type Member = Pick<Animal, "id" | "name" | "kind" | "hidden"> & { strife: { threat: number } };

/** All that one handler controls by one method. One roll covers them. */
export interface Group<Of extends Member = Animal> extends RollOff {
  handler: Handler;
  method: Method;
  /** Hidden animals are held in groups of their own, or a player's Requirement and rolls would give them away. */
  hidden: boolean;
  members: Of[];
  requirement: number;
}

/** A roll lists its animals, in case one is concealed later. Far fewer than this can be held. */
const MOST_LISTED = 30;

function rollOffFor(handler: Handler, occasion: MethodUse, members: Member[], rules: Rules<Strife>): RollOff {
  const [rule, subject] = [`control-${occasion.method}`, handler.id];
  const modifiers = modifiersOf(handler.strife, occasion, rules);
  const label = members.length > 1 ? "Pack" : (members[0] as Member).kind;
  const against = [{ label: "Requirement", value: requirementOf(members.map(({ strife }) => strife.threat)) }];
  const about = members.slice(0, MOST_LISTED).map(({ id }) => id);
  return {
    ours: { rule, label: handler.name, dice: "d12", modifiers, subject, public: true },
    theirs: { rule: `${rule}-against`, label, dice: "d12", modifiers: against, subject, public: true, about },
  };
}

export function grouped<Of extends Member>(
  handler: Handler,
  animals: readonly Of[],
  methodOf: (animal: Of) => Method | undefined,
  rules: Rules<Strife>,
): Group<Of>[] {
  const groups: Group<Of>[] = [];
  for (const hidden of [false, true]) {
    const alike = animals.filter((one) => Boolean(one.hidden) === hidden);
    const used = new Set(alike.map(methodOf));
    for (const method of METHODS.filter((one) => used.has(one))) {
      const members = alike.filter((one) => methodOf(one) === method);
      const occasion = { method, task: "control", animals: members, methodsInUse: used.size } as const;
      const { ours, theirs } = rollOffFor(handler, occasion, members, rules);
      groups.push({ ours, theirs, handler, method, hidden, members, requirement: sumOf(theirs.modifiers) });
    }
  }
  return groups;
}

export const declaredMethod = ({ strife }: Animal): Method | undefined => strife.control?.method;

const controller = ({ strife }: Animal): string | undefined => strife.control?.handler;

export function controlledBy({ id }: Handler, world: World<Strife>): Animal[] {
  return world.animalsBy(controller, id);
}

export function controllerOf({ strife: { control } }: Animal, world: World<Strife>): Handler | undefined {
  return control && world.handler(control.handler);
}

export function groupsOf(handler: Handler, world: World<Strife>): Group[] {
  return grouped(handler, controlledBy(handler, world), declaredMethod, world);
}

/** Every group, or those with such an animal in them. */
export function allGroups(world: World<Strife>, having: (animal: Animal) => boolean = () => true): Group[] {
  const wanted = world.animals((animal) => animal.strife.control !== undefined && having(animal));
  const held = new Map(wanted.map((animal): [string | undefined, Animal[]] => [controller(animal), []]));
  for (const animal of world.animals((one) => held.has(controller(one)))) held.get(controller(animal))?.push(animal);
  return world
    .handlers()
    .flatMap((handler) => grouped(handler, held.get(handler.id) ?? [], declaredMethod, world))
    .filter(({ members }) => members.some(having));
}

export function groupOf(animal: Animal, world: World<Strife>): Group | undefined {
  const handler = controllerOf(animal, world);
  return handler && groupsOf(handler, world).find(({ members }) => members.some(({ id }) => id === animal.id));
}

export function isPresent({ scene }: World<Strife>): (animal: Animal) => boolean {
  const ids = new Set(scene?.present);
  return ({ id }) => ids.has(id);
}

export const isLoose = ({ strife }: Animal): boolean => strife.loose === true;
export const isHurt = ({ strife }: Animal): boolean => strife.hurt === true;

export const holdingOf = (groups: readonly RollOff[], solver: Solver): Solution<"held" | "lost"> =>
  solver.once(CONTROL_OUTCOMES, (roller) => controlOutcome(groups, roller));

export const chanceToHold = (...groups: RollOff[]): number => holdingOf(groups, exactSolver).outcomes.held;
