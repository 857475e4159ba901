import {
  capitalised,
  choice,
  count,
  field,
  InputError,
  type Phrase,
  type Play,
  percent,
  say,
  type Values,
  verdict,
  type World,
} from "../../../kit.ts";
import { methodField } from "../fields.ts";
import { type Method, statName } from "../rules/methods.ts";
import { CONTROL_OUTCOMES, cannotBeLost, controlOutcome } from "../rules/roll-offs.ts";
import { kit, type Strife } from "../state.ts";
import { allGroups, chanceToHold, type Group, groupsOf, isLoose } from "./groups.ts";
import { causeOf, forgive, isDue, named, owe, rollsOwedBy, strikeOldest, topicOf } from "./owed.ts";

export const whichFields = {
  handler: kit.handler().optional().help("Left empty, every handler."),
  method: methodField.optional().help("Left empty, each of their groups."),
  hidden: field.flag("For animals that are hidden from the players").advanced(),
};

type Which = Values<typeof whichFields>;

/** The input that names this group and no other. */
export function inputFor({ handler, method, hidden }: Group): { handler: string; method: Method; hidden?: boolean } {
  return { handler: handler.name, method, hidden: hidden || undefined };
}

/** Hidden groups are meant only when they are asked for, or no other suits. So a player's roll never takes one in. */
export function groupsNamed(
  world: World<Strife>,
  which: Which,
  suits: (group: Group) => boolean = () => true,
): Group[] {
  const { handler, method, hidden } = which;
  const all = handler ? groupsOf(handler, world) : allGroups(world);
  const suited = all.filter((group) => (method ?? group.method) === group.method && suits(group));
  const meant = suited.filter((group) => group.hidden === hidden);
  return meant.length > 0 || hidden ? meant : suited;
}

/** Those that suit, or after an overrule any. */
function groupsToRoll(world: World<Strife>, which: Which, suits?: (group: Group) => boolean): [Group, ...Group[]] {
  const [first, ...rest] = groupsNamed(world, which, suits);
  if (first) return [first, ...rest];
  if (suits) return groupsToRoll(world, which);
  const [who, by] = [which.handler?.name, which.method ? ` by ${capitalised(which.method)}` : ""];
  throw new InputError(`${who ? `${who} controls no` : "Nobody controls an"} animal${by}.`, "handler");
}

function applyOutcome(play: Play<Strife>, group: Group, held: boolean, cause: Phrase = []): void {
  const { handler, method, members } = group;
  const changed = members.some((animal) => isLoose(animal) === held);
  const animals = changed ? members : named(members);
  const many = members.length > 1;
  for (const { strife } of members) strife.loose = !held || undefined;
  const sure = cannotBeLost(group) ? ` No roll is needed: ${many ? "they" : "it"} cannot win.` : "";
  const text = held
    ? say`${handler} ${changed ? "regains control of" : "holds"} ${animals} by ${capitalised(method)}.${sure}`
    : say`${handler} loses hold: ${animals} ${many ? "are" : "is"} out of control.`;
  const outcome = held ? "held" : "lost";
  play.tell(
    `control-${outcome}`,
    say`${{ phrase: cause }}${{ phrase: text }}`,
    verdict(held, sure ? "no roll" : outcome),
  );
}

/** Puts the oldest roll that it owes to the table, unless the animals cannot win. */
export function askForRoll(play: Play<Strife>, group: Group): void {
  const { handler, method, members } = group;
  const [oldest, ...later] = rollsOwedBy(group);
  if (!oldest) return;
  const [topic, cause] = [topicOf(group), causeOf(group, oldest)];
  if (cannotBeLost(group)) {
    forgive(members, () => true);
    play.settle(handler, topic);
    applyOutcome(play, group, true, say`${cause} `);
    return;
  }
  const more = later.length > 0 ? ` Then ${count(later.length, "more roll is", "more rolls are")} owed.` : "";
  const question = say`${cause} ${handler} rolls ${statName(method)} to control ${named(members)}.${more}`;
  // Asked again unchanged, it would stop the clock again.
  if (String(play.decision(handler, topic)?.question) === String(question)) return;
  play.ask({
    about: handler,
    topic,
    question,
    choices: [choice("Roll for control", controlRoll, inputFor(group), { rolls: true }), { label: "Waive the roll" }],
    halts: (later.at(-1) ?? oldest).cause === "day",
    public: true,
  });
}

const dueIn =
  (world: World<Strife>) =>
  (group: Group): boolean =>
    isDue(group, world);

export const controlRoll = kit.action({
  name: "control-roll",
  label: "Control roll",
  summary: "Make a roll that is due: the handler's d12, then the animals'.",
  players: true,
  fields: whichFields,
  available: (world) => allGroups(world).some(dueIn(world)),
  form(world, which) {
    const due = groupsNamed(world, { hidden: false, ...which }, dueIn(world));
    return { hint: due.length > 1 ? `Every group holds: ${percent(chanceToHold(...due))}.` : undefined };
  },
  guards: (world, which) => [
    groupsNamed(world, which, dueIn(world)).length === 0 && "No control roll is due. The GM can call for one.",
  ],
  outcomes: CONTROL_OUTCOMES,
  // Each further group has a roll of its own, so that its dice stand beside its own outcome.
  roll: (world, which, roller) => controlOutcome(groupsToRoll(world, which, dueIn(world)).slice(0, 1), roller),
  run(play, which, rolled): void {
    const [group, ...others] = groupsToRoll(play, which, dueIn(play));
    strikeOldest(play, group);
    applyOutcome(play, group, rolled === "held");
    askForRoll(play, group);
    for (const other of others) play.run(controlRoll, inputFor(other));
  },
});

export const callControl = kit.action({
  name: "call-control",
  label: "Call for a control roll",
  summary: "For a moment that needs a firmer hand.",
  fields: {
    ...whichFields,
    reason: field.text("Why").or("The GM calls for a roll").help("Such as a leap over a pit of fire."),
    now: field.flag("Roll it at once").help("Otherwise it waits for the player."),
  },
  available: (world) => allGroups(world).length > 0,
  run(play, { reason, now, ...which }) {
    const why = capitalised(/[.!?]$/.test(reason) ? reason : `${reason}.`);
    for (const group of groupsToRoll(play, which)) {
      owe(play, group.members, "call", why);
      if (cannotBeLost(group)) continue;
      const text = say`${why} ${group.handler} must roll for ${named(group.members)}.`;
      play.tell("control-called", text, { public: true });
      if (now) play.run(controlRoll, inputFor(group));
    }
  },
});

const hasLoose = ({ members }: Group): boolean => members.some(isLoose);

export const regainControl = kit.action({
  name: "regain-control",
  label: "Roll to regain control",
  summary: "The GM allows another roll for animals that are loose, without waiting for the next round.",
  fields: whichFields,
  available: (world) => allGroups(world, isLoose).length > 0,
  guards: (world, which) => [groupsNamed(world, which, hasLoose).length === 0 && "None of them is out of control."],
  run(play, which) {
    for (const group of groupsToRoll(play, which, hasLoose)) {
      if (!isDue(group, play)) owe(play, group.members, "loose");
      play.run(controlRoll, inputFor(group));
    }
  },
});
