import { capitalised, count } from "../../basics/words.ts";
import type { Rules, World } from "../../campaign/contract/world.ts";
import { type Id, PARTY } from "../../campaign/state/records.ts";
import { type Modifier, sumOf } from "../../dice/roller.ts";
import { exactSolver } from "../../odds/exact.ts";
import type { Solution, Solver } from "../../odds/process.ts";
import { METHODS, type Method, methodNames, statName } from "./methods.ts";
import { reasons } from "./obstacles.ts";
import { methodsAllowed, rankBonus, rankNeededForMethods } from "./ranks.ts";
import { cannotBeLost, keepsControl, type RollOff, requirementOf, rollOffFor, thresholdOf } from "./roll-offs.ts";
import type { Beast, Keeper, Strife } from "./shape.ts";
import { statAndAdvantages } from "./terms.ts";

/** All that one handler controls by one method. One roll covers them. */
export interface Group extends RollOff {
  handler: Keeper;
  method: Method;
  members: Beast[];
  requirement: number;
  /** The stat at which it would need no roll. */
  threshold: number;
}

function groupOf(handler: Keeper, method: Method, members: Beast[], bonus: Modifier[]): Group {
  const requirement = requirementOf(members.map(({ data }) => data.threat));
  const modifiers = [...statAndAdvantages(handler, method, "control", members), ...bonus];
  const theirs = {
    label: members.length > 1 ? "Pack" : (members[0]?.kind ?? ""),
    modifiers: [{ label: "Requirement", value: requirement }],
    // The Requirement would count an animal that the players do not know of.
    public: !members.some(({ hidden }) => hidden),
  };
  return {
    ...rollOffFor(`control-${method}`, { label: handler.name, modifiers, public: true }, theirs, handler.id),
    handler,
    method,
    members,
    requirement,
    threshold: thresholdOf(requirement, sumOf(modifiers.slice(1))),
  };
}

function grouped(
  handler: Keeper,
  animals: readonly Beast[],
  methodOf: (animal: Beast) => Method | undefined,
  rules: Rules<Strife>,
): Group[] {
  const inUse = METHODS.map((method) => ({
    method,
    members: animals.filter((one) => methodOf(one) === method),
  })).filter(({ members }) => members.length > 0);
  const bonus = rankBonus(handler.data.rank, rules, inUse.length);
  return inUse.map(({ method, members }) => groupOf(handler, method, members, bonus));
}

const declared = ({ data }: Beast): Method | undefined => data.control?.method;

export function controlledBy({ id }: Keeper, world: World<Strife>): Beast[] {
  return world.animals(({ data }) => data.control?.handler === id);
}

export function groupsOf(handler: Keeper, world: World<Strife>): Group[] {
  return grouped(handler, controlledBy(handler, world), declared, world);
}

export function allGroups(world: World<Strife>): Group[] {
  const held = new Map<Id | undefined, Beast[]>(world.handlers().map(({ id }) => [id, []]));
  for (const animal of world.animals(({ data }) => data.control !== undefined))
    held.get(animal.data.control?.handler)?.push(animal);
  return world.handlers().flatMap((handler) => grouped(handler, held.get(handler.id) ?? [], declared, world));
}

/** The handler's groups, were these animals held by these methods. */
function groupsWith(handler: Keeper, methods: ReadonlyMap<Beast, Method>, world: World<Strife>): Group[] {
  const chosen = new Map([...methods].map(([{ id }, method]) => [id, method]));
  const others = controlledBy(handler, world).filter(({ id }) => !chosen.has(id));
  return grouped(handler, [...others, ...methods.keys()], (one) => chosen.get(one.id) ?? declared(one), world);
}

export function isLoose({ members }: Group): boolean {
  return members.some(({ data }) => data.loose);
}

const CONTROL_ENDS = ["held", "lost"] as const;

/** One control roll for each of these; held only if all are. */
export function holding(rollOffs: readonly RollOff[], solver: Solver = exactSolver): Solution<"held" | "lost"> {
  return solver.once(CONTROL_ENDS, (roller) => (rollOffs.every((one) => keepsControl(one, roller)) ? "held" : "lost"));
}

export function chanceToHold(rollOff: RollOff): number {
  return holding([rollOff]).outcomes.held;
}

/** "Bran's pack, by Affection". */
export function groupTitle({ handler, method, members }: Group): string {
  return `${handler.name}'s ${members.length > 1 ? "pack" : members[0]?.kind.toLowerCase()}, by ${capitalised(method)}`;
}

/** The group that an animal would join, and all that stands against it but for the secret of its methods. */
export function joining(
  animal: Beast,
  handler: Keeper,
  method: Method,
  world: World<Strife>,
): { group: Group; obstacles: string[] } {
  const { name, owner, data } = animal;
  const groups = groupsWith(handler, new Map([[animal, method]]), world);
  const group = groups.find((one) => one.method === method) as Group;
  const others = groups.filter((one) => one !== group);
  const beside = count(
    others.reduce((sum, { members }) => sum + members.length, 0),
    "animal",
  );
  const { rank } = handler.data;
  // A second method can cost the first its bonus, so every group is looked at.
  const short = world.rulings.requireThreshold === "on" && [group, ...others].find((one) => !cannotBeLost(one));
  const obstacles = reasons(
    data.sets.length === 0 && `${name} must be trained before it can be controlled.`,
    owner !== undefined && owner !== PARTY && owner !== handler.id && `${name} has another owner. Give it over first.`,
    data.control?.handler === handler.id &&
      `${handler.name} already holds ${name} by ${capitalised(data.control.method)}. Only a new owner declares anew.`,
    group.members.length === 1 &&
      groups.length > methodsAllowed(rank, world) &&
      `Holding ${name} by ${capitalised(method)} beside ${beside} under ${methodNames(
        others.map((one) => one.method),
        "and",
      )} needs Animal Trainer rank ${rankNeededForMethods(groups.length, world)}; ${handler.name} has rank ${rank}.`,
    short &&
      `The GM insists on the threshold, and a Requirement of ${short.requirement} needs ${statName(short.method)} ${short.threshold}.`,
  );
  return { group, obstacles };
}
