import {
  capitalised,
  choice,
  count,
  field,
  forNow,
  notReady,
  type Option,
  optionsOf,
  PARTY,
  type Play,
  percent,
  type Reasons,
  type Rules,
  say,
  textsOf,
  type World,
} from "../../../kit.ts";
import { methodField, setField, setNamed } from "../fields.ts";
import { knows, lacksFigures, wrongMethod } from "../rules/animals.ts";
import { METHODS, type Method, methodNames, statName } from "../rules/methods.ts";
import { cannotBeLost, thresholdOf } from "../rules/roll-offs.ts";
import { methodsAllowed, rankNeededForMethods } from "../rules/trainers.ts";
import { type Animal, type Handler, kit, type Strife } from "../state.ts";
import {
  chanceToHold,
  controlledBy,
  controllerOf,
  declaredMethod,
  type Group,
  grouped,
  type Member,
} from "./groups.ts";
import { isDue } from "./owed.ts";

// Taking an animal in hand, and commanding it. Neither a lost roll nor an owed one is shed by changing hands.

/** An animal, and how it would be held. */
interface Hold {
  animal: Animal;
  handler: Handler;
  method: Method;
}

/** The group that it would be in, and then the handler's others. */
export function groupsAfter({ animal, handler, method }: Hold, world: World<Strife>): [Group, ...Group[]] {
  const animals = [...controlledBy(handler, world).filter(({ id }) => id !== animal.id), animal];
  const groups = grouped(handler, animals, (one) => (one === animal ? method : declaredMethod(one)), world);
  const own = groups.find(({ members }) => members.at(-1) === animal) as Group;
  return [own, ...groups.filter((group) => group !== own)];
}

export function againstDeclaring({ animal, handler, method }: Hold): Reasons {
  const { name, owner = PARTY, strife } = animal;
  return [
    lacksFigures(animal),
    strife.sets.length === 0 && forNow(`${name} must be trained before it can be controlled.`),
    owner !== PARTY && owner !== handler.id && `${name} has another owner. Give it over first.`,
    strife.control?.handler === handler.id &&
      `${handler.name} already holds ${name} by ${capitalised(strife.control.method)}. Only a new owner declares anew.`,
    wrongMethod(animal, method),
  ];
}

/** A second method can cost the first its bonus, so every group is looked at. */
export function belowThreshold(groups: readonly Group<Member>[], { rulings }: Rules<Strife>): string | undefined {
  const short = rulings.requireThreshold === "on" ? groups.find((group) => !cannotBeLost(group)) : undefined;
  return (
    short &&
    `The GM insists on the threshold, and a Requirement of ${short.requirement} needs ${statName(short.method)} ${thresholdOf(short)}.`
  );
}

export function againstJoining(hold: Hold, world: World<Strife>): Reasons {
  const { animal, handler, method } = hold;
  const groups = groupsAfter(hold, world);
  const others = groups.flatMap(({ members }) => members).filter((one) => one !== animal);
  const inUse = METHODS.filter((one) => others.some((other) => declaredMethod(other) === one));
  const { rank } = handler.strife;
  return [
    !inUse.includes(method) &&
      inUse.length >= methodsAllowed(rank, world) &&
      `Holding ${animal.name} by ${capitalised(method)} beside ${count(others.length, "animal")} under ${methodNames(inUse, "and")} needs Animal Trainer rank ${rankNeededForMethods(inUse.length + 1, world)}; ${handler.name} has rank ${rank}.`,
    belowThreshold(groups, world),
  ];
}

const againstHolding = (hold: Hold, world: World<Strife>): Reasons => [
  ...againstJoining(hold, world),
  ...againstDeclaring(hold),
];

export function declare(play: Play<Strife>, { animal, handler, method }: Hold): void {
  animal.strife.control = { handler: handler.id, method };
  animal.owner ??= handler.id;
  play.tell("control-taken", say`${handler} controls ${animal} by ${capitalised(method)}.`, { public: true });
}

// Always the GM's to confirm: if only a wrong pick were, that would give the method away.
export const takeControl = kit.handledAction({
  name: "take-control",
  label: "Take control",
  summary: "The owner declares a method for this animal, and keeps to it.",
  fields: { animal: kit.animal(), method: methodField, handler: kit.handler().optional() },
  offered: ({ strife }) => strife.sets.length > 0 && !strife.control,
  form(world, { animal, handler: given, method: picked }) {
    if (!animal) return {};
    const handler = world.handlerFor(animal, given);
    const options = METHODS.map((method): Option => {
      const hold = { animal, handler, method };
      const against = textsOf(againstHolding(hold, world)).join(" ");
      const note = against || `${percent(chanceToHold(groupsAfter(hold, world)[0]))} to hold.`;
      return { value: method, label: capitalised(method), note, barred: against !== "" };
    });
    const hint = options.find(({ value }) => value === picked)?.note;
    return { values: { handler: handler.name }, options: { method: options }, hint };
  },
  guards: (world, input) => againstHolding(input, world),
  run: declare,
});

export function changeOfOwner(play: Play<Strife>, animal: Animal): void {
  const { strife } = animal;
  if (strife.control?.handler === animal.owner) return;
  strife.control = undefined;
  play.settle(animal, takeControl.name);
  const owner = play.ownerOf(animal);
  if (!owner || strife.sets.length === 0) return;
  play.ask({
    about: animal,
    topic: takeControl.name,
    question: say`By which method will ${owner} control ${animal}? It need not be the last owner's.`,
    choices: [
      { label: "Decide later" },
      choice("Declare a method", takeControl, { animal: animal.name }, { form: true }),
    ],
    public: true,
  });
}

export const command = kit.action({
  name: "command",
  label: "Give a command",
  summary: "A trained animal that is under control obeys without a roll.",
  players: true,
  fields: {
    animal: kit.animal(),
    set: setField.optional().help("Left empty, any that it knows."),
    order: field.text("The order").optional(),
  },
  offered: ({ strife }) => strife.sets.length > 0,
  form: (_, { animal }) => ({ options: animal && { set: optionsOf(animal.strife.sets) } }),
  guards(world, { animal, set }) {
    const { name, hidden = false, strife } = animal;
    if (strife.sets.length === 0) return [`${name} is untrained, and follows no command at all.`];
    const handler = controllerOf(animal, world);
    const group = handler && strife.control && { handler, method: strife.control.method, hidden, members: [animal] };
    return [
      set !== undefined && !knows(animal, set) && `${name} has not been trained in ${setNamed(set)}.`,
      !group && `Nobody has declared a method of controlling ${name}.`,
      ...notReady(animal, handler, world),
      strife.loose
        ? forNow(`${name} is out of control.`)
        : group && isDue(group, world) && forNow(`A control roll is due for ${name}. Make it, or waive it, first.`),
    ];
  },
  run(play, { animal, set, order }) {
    const what = order ?? (set && setNamed(set));
    play.tell("command", say`${animal} obeys${what ? `: ${what}` : ""}.`, { public: true, tone: "good" });
  },
});
