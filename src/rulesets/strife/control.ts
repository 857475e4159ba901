import { InputError } from "../../basics/errors.ts";
import { capitalised, percent } from "../../basics/words.ts";
import type { Option, Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Action, Due } from "../../campaign/contract/ruleset.ts";
import type { Play, Telling, World } from "../../campaign/contract/world.ts";
import { type Phrase, say } from "../../campaign/state/phrase.ts";
import type { Decision } from "../../campaign/state/records.ts";
import { nextMidnight } from "../../campaign/state/time.ts";
import { effortFields } from "./efforts.ts";
import { allGroups, chanceToHold, type Group, groupsOf, isLoose, joining } from "./groups.ts";
import { METHODS, type Method, methodField, statName } from "./methods.ts";
import { reasons, wrongMethod } from "./obstacles.ts";
import { cannotBeLost, keepsControl } from "./roll-offs.ts";
import { type Beast, type Keeper, kit, methodsAudience, type Strife } from "./shape.ts";

const MOST_NAMED = 6;

const topicOf = (method: Method): string => `control-${method}`;

/** The roll that is due from this group, if one is. */
export function dueRoll({ handler, method }: Group, world: World<Strife>): Decision | undefined {
  return world.decision(handler, topicOf(method));
}

/** Whether its group has a roll to make, so that nobody knows yet if it is under control. */
export function awaitsRoll({ data: { control } }: Beast, world: World<Strife>): boolean {
  return control !== undefined && world.decision(world.handler(control.handler), topicOf(control.method)) !== undefined;
}

/** Leaves out hidden animals, unless all are: a phrase that names one is kept from the players. */
function named(animals: readonly Beast[]): { phrase: Phrase; many: boolean } {
  const known = animals.filter(({ hidden }) => !hidden);
  const shown = known.length > 0 ? known : animals;
  const phrase = shown.length > MOST_NAMED ? say`${shown.slice(0, 3)} with ${shown.length - 3} more` : say`${shown}`;
  return { phrase, many: shown.length > 1 };
}

function roll(play: Play<Strife>, group: Group, cause: Phrase = []): void {
  const { handler, method, members } = group;
  const animals = named(members);
  const regained = isLoose(group);
  const held = keepsControl(group, play.roller);
  play.settle(handler, topicOf(method));
  for (const { data } of members) data.loose = !held || undefined;
  const holds = say`${handler} ${regained ? "regains control of" : "holds"} ${animals} by ${capitalised(method)}`;
  const [text, badge] = cannotBeLost(group)
    ? [say`${{ phrase: holds }}. No roll is needed: ${animals.many ? "they" : "it"} cannot win.`, "no roll"]
    : held
      ? [say`${{ phrase: holds }}.`, "held"]
      : [say`${handler} loses hold: ${animals} ${animals.many ? "are" : "is"} out of control.`, "lost"];
  play.tell(held ? "control-held" : "control-lost", say`${{ phrase: cause }}${{ phrase: text }}`, {
    public: true,
    tone: held ? "good" : "bad",
    badge,
  });
}

/** A trigger has come up. It is put to the table as a decision, unless the animals cannot win. */
function raise(play: Play<Strife>, group: Group, cause: Phrase, halts?: boolean): void {
  const { handler, method, members } = group;
  if (cannotBeLost(group)) {
    roll(play, group, say`${{ phrase: cause }} `);
    return;
  }
  play.ask({
    about: handler,
    topic: topicOf(method),
    question: say`${{ phrase: cause }} ${handler} rolls ${statName(method)} to control ${named(members)}.`,
    choices: [
      { label: "Roll for control", action: "control-roll", input: { handler: handler.name, method }, rolls: true },
      { label: "Waive the roll" },
    ],
    halts,
    public: true,
  });
}

/** Groups with a member in the scene, and those members. */
export function groupsPresent(world: World<Strife>): { group: Group; present: Beast[] }[] {
  const ids = new Set(world.scene?.present);
  return allGroups(world)
    .map((group) => ({ group, present: group.members.filter(({ id }) => ids.has(id)) }))
    .filter(({ present }) => present.length > 0);
}

export function combatStarts(play: Play<Strife>): void {
  for (const { group } of groupsPresent(play)) raise(play, group, ["Combat starts."]);
}

function forgetHurts(play: Play<Strife>): void {
  for (const { data } of play.animals((animal) => animal.data.hurt === true)) data.hurt = undefined;
}

export function roundStarts(play: Play<Strife>): void {
  for (const { group, present } of groupsPresent(play)) {
    const hurt = present.filter(({ data }) => data.hurt);
    const who = named(hurt);
    if (hurt.length > 0) raise(play, group, say`${who} ${who.many ? "were" : "was"} hurt last round.`);
    else if (present.some(({ data }) => data.loose)) raise(play, group, ["Still out of control."]);
  }
  forgetHurts(play);
}

export function combatEnds(play: Play<Strife>): void {
  for (const { group } of groupsPresent(play)) play.settle(group.handler, topicOf(group.method));
  forgetHurts(play);
}

/** A day in unnatural surroundings. Where control is safe, the days pass without a word. */
export function dailyRolls(world: World<Strife>): Due<Strife, undefined>[] {
  const uneasy = ({ data }: Beast): boolean => data.unnatural === true && data.control !== undefined;
  const atRisk = (within: World<Strife>): Group[] =>
    allGroups(within).filter((group) => group.members.some(uneasy) && (!cannotBeLost(group) || isLoose(group)));
  if (world.animals(uneasy).length === 0 || atRisk(world).length === 0) return [];
  const run = (play: Play<Strife>): void => {
    for (const group of atRisk(play))
      raise(play, group, say`A new day in surroundings unnatural to ${named(group.members.filter(uneasy))}.`, true);
  };
  return [{ at: nextMidnight(world.now), label: "Control roll for unnatural surroundings", public: true, run }];
}

/** Ends a handler's hold on an animal. A roll that was due goes with the last of its group. */
export function letGo(play: Play<Strife>, { data }: Beast): void {
  const { control } = data;
  Object.assign(data, { control: undefined, loose: undefined });
  const handler = control && play.handler(control.handler);
  if (!control || !handler || !play.decision(handler, topicOf(control.method))) return;
  if (!groupsOf(handler, play).some(({ method }) => method === control.method))
    play.settle(handler, topicOf(control.method));
}

export function changeOfOwner(play: Play<Strife>, animal: Beast): void {
  if (animal.data.control?.handler === animal.owner) return;
  letGo(play, animal);
  play.settle(animal, "take-control");
  const owner = play.ownerOf(animal);
  if (!owner || animal.data.sets.length === 0) return;
  play.ask({
    about: animal,
    topic: "take-control",
    question: say`By which method will ${owner} control ${animal}? It need not be the last owner's.`,
    choices: [
      { label: "Decide later" },
      { label: "Declare a method", action: "take-control", input: { animal: animal.name }, form: true },
    ],
    public: true,
  });
}

/** Refuses unless the handler may hold it by this method, and returns the group that it would be in. */
export function checkJoining(play: Play<Strife>, animal: Beast, handler: Keeper, method: Method): Group {
  const { group, obstacles } = joining(animal, handler, method, play);
  play.refuse(reasons(...obstacles, wrongMethod(animal, method)));
  return group;
}

export function declare(
  play: Play<Strife>,
  animal: Beast,
  handler: Keeper,
  method: Method,
  aside?: Telling["aside"],
): void {
  letGo(play, animal);
  animal.data.control = { handler: handler.id, method };
  animal.owner ??= handler.id;
  play.tell("control-taken", say`${handler} controls ${animal} by ${capitalised(method)}.`, { public: true, aside });
}

const whichGroups = {
  handler: kit.handler().optional().help("Left empty, every handler."),
  method: methodField.optional().help("Left empty, each of their groups."),
};

type Which = Values<typeof whichGroups>;

function matchingGroups(world: World<Strife>, { handler, method }: Which): Group[] {
  return (handler ? groupsOf(handler, world) : allGroups(world)).filter((group) => !method || group.method === method);
}

function chosenGroups(world: World<Strife>, { handler, method }: Which): Group[] {
  const groups = matchingGroups(world, { handler, method });
  if (groups.length > 0) return groups;
  const by = method ? ` by ${capitalised(method)}` : "";
  throw new InputError(`${handler ? `${handler.name} controls no` : "Nobody controls an"} animal${by}.`, "handler");
}

export const controlActions: Record<string, Action<Strife>> = {
  // Always the GM's to confirm: if only a wrong pick were, that would give the method away.
  "take-control": kit.action({
    label: "Take control",
    summary: "The owner declares a method for this animal, and keeps to it.",
    fields: effortFields,
    offered: ({ data }) => data.sets.length > 0 && !data.control,
    form(world, { animal, handler: given, method: picked }) {
      if (!animal) return {};
      const handler = world.handlerFor(animal, given);
      const options = METHODS.map((method): Option => {
        const { group, obstacles } = joining(animal, handler, method, world);
        const against = reasons(...obstacles, wrongMethod(animal, method));
        const note = [`${percent(chanceToHold(group))} to hold.`, ...against].join(" ");
        return { value: method, label: capitalised(method), note, barred: against.length > 0 };
      });
      const hint = options.find(({ value }) => value === picked)?.note;
      return { public: methodsAudience(world), values: { handler: handler.name }, options: { method: options }, hint };
    },
    run(play, { animal, handler: given, method }) {
      const handler = play.handlerFor(animal, given);
      const group = checkJoining(play, animal, handler, method);
      const odds = cannotBeLost(group) ? "no roll is needed" : `${percent(chanceToHold(group))} to hold`;
      const text = `The Control Requirement is ${group.requirement}: ${odds}.`;
      declare(play, animal, handler, method, { text, public: group.theirs.public });
    },
  }),

  "control-roll": kit.action({
    label: "Control roll",
    summary: "Make a roll that is due: the handler's d12, then the animals'.",
    players: true,
    fields: whichGroups,
    available: (world) => allGroups(world).some((group) => dueRoll(group, world)),
    run(play, input) {
      // Having no such group reads the same as having no roll due, lest it tell of a hidden animal.
      const due = matchingGroups(play, input).filter((group) => dueRoll(group, play));
      if (due.length === 0) play.refuse("No control roll is due. The GM can call for one.", { public: true });
      for (const group of due.length > 0 ? due : chosenGroups(play, input)) roll(play, group);
    },
  }),

  "call-control": kit.action({
    label: "Call for a control roll",
    summary: "For a moment that needs a firmer hand.",
    fields: {
      ...whichGroups,
      reason: field.text("Why").or("The GM calls for a roll").help("Such as a leap over a pit of fire."),
      now: field.flag("Roll it at once").help("Otherwise it waits for the player."),
    },
    available: (world) => allGroups(world).length > 0,
    run(play, { reason, now, ...which }) {
      const cause = capitalised(/[.!?]$/.test(reason) ? reason : `${reason}.`);
      for (const group of chosenGroups(play, which)) {
        if (now) roll(play, group, [`${cause} `]);
        else {
          if (!cannotBeLost(group))
            play.tell("control-called", say`${cause} ${group.handler} must roll for ${named(group.members)}.`, {
              public: true,
            });
          raise(play, group, [cause]);
        }
      }
    },
  }),

  "regain-control": kit.action({
    label: "Roll to regain control",
    summary: "The GM allows another roll for animals that are loose, without waiting for the next round.",
    fields: whichGroups,
    available: (world) => allGroups(world).some(isLoose),
    run(play, input) {
      const loose = chosenGroups(play, input).filter(isLoose);
      if (loose.length === 0) play.refuse("None of them is out of control.", { public: true });
      for (const group of loose) roll(play, group);
    },
  }),

  hurt: kit.action({
    label: "Hurt",
    summary: "It took damage or a harmful effect, so its group rolls for control as the next round starts.",
    players: true,
    fields: { animal: kit.animal(), how: field.text("What happened").optional() },
    offered: ({ id, data }, { scene }) => !data.hurt && scene?.present.includes(id) === true,
    run(play, { animal, how }) {
      const fighting = play.scene?.present.includes(animal.id) === true;
      if (!fighting)
        play.refuse(`${animal.name} is not in a combat. Outside one, the GM may call for a control roll.`, {
          public: true,
        });
      animal.data.hurt = fighting || undefined;
      play.tell("hurt", say`${animal} is hurt${how ? `: ${how}` : ""}.`, { public: true, tone: "warn" });
    },
  }),

  surroundings: kit.action({
    label: "Surroundings",
    summary: "Each new day in a place unnatural to it, as a cave is to a bird, brings a control roll.",
    fields: { animal: kit.animal(), are: field.choice("They are", ["unnatural", "natural"]).or("unnatural") },
    run(play, { animal, are }) {
      animal.data.unnatural = are === "unnatural" || undefined;
      play.tell("surroundings", say`${animal} is in surroundings ${are} to it.`, { public: true });
    },
  }),
};
