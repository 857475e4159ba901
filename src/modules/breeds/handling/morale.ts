import { apart, type Check, field, fold, InputError, isWithParty, notReady, say, type World } from "../../../kit.ts";
import { figuresOf, saveOf } from "../figures.ts";
import { anyone, whoOf } from "../inputs.ts";
import { moraleCheck, REACTIONS, reaction, SAVES } from "../rules/checks.ts";
import { type Beast, type Breeds, kit, OPENLY, type Person } from "../state.ts";

export const OBEDIENCE = ["obeys", "refuses"] as const;
export const masterAway = field.flag("Its master is not there");

export function masterIsThere(beast: Beast, world: World<Breeds>): boolean {
  const master = beast.breeds.master && world.handler(beast.breeds.master);
  if (!master || apart(beast, master, world)) return false;
  return master.place === beast.place || (isWithParty(master, world) && isWithParty(beast, world));
}

export function moraleOf(beast: Beast, world: World<Breeds>, away: boolean = false, words: number = 1): Check {
  return moraleCheck(figuresOf(beast, world).morale, !away && masterIsThere(beast, world), words);
}

export const isFondOf = (beast: Beast, stranger: string): boolean =>
  beast.breeds.friends.some((friend) => fold(friend) === fold(stranger));

function wordsIn(command: string): number {
  const words = command.split(/[\s,;/]+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
  if (words === 0) throw new InputError("A command needs at least one word.", "words");
  return words;
}

/** Any character who can give it a command; if none can, one who cannot. */
function anyoneWith(beast: Beast, world: World<Breeds>): Person | undefined {
  const people = world.handlers();
  return people.find((person) => notReady(beast, person, world).length === 0) ?? people[0];
}

export const command = kit.action({
  name: "command",
  label: "Give a command",
  summary: "Anything but fighting or moving with its master takes a Morale check, at −1 for each word after the first.",
  fields: {
    animal: kit.animal(),
    words: field.text("The words", { suggestions: ["Stay", "Come", "Fetch", "Guard the door"] }).or("Stay"),
    masterAway,
    handler: kit.handler("Who gives it").optional().advanced().help("Left empty, anyone who is with it."),
  },
  players: true,
  // With its master away, it may be a drover or a groom who speaks.
  guards: (world, { animal, handler, masterAway: away }) =>
    notReady(animal, handler ?? (away ? undefined : anyoneWith(animal, world)), world),
  outcomes: OBEDIENCE,
  roll: (world, { animal, words, masterAway: away }, roller) =>
    roller.check(moraleOf(animal, world, away, wordsIn(words))) ? "obeys" : "refuses",
  run(play, { animal, words }, outcome) {
    const text = say`“${words}”: ${animal} ${outcome === "obeys" ? "does as it is told" : "will not"}.`;
    play.tell("command", text, { ...OPENLY, tone: outcome === "obeys" ? "good" : "bad", badge: outcome });
  },
});

export const react = kit.action({
  name: "react",
  label: "Meet a stranger",
  summary: "Its own reaction roll. A 2 may make it attack or flee; after a 12 it needs Morale to attack them.",
  fields: { animal: kit.animal(), to: field.name("The stranger").or("the stranger"), masterAway },
  outcomes: REACTIONS,
  roll: (world, { animal, masterAway: away }, roller) => reaction(moraleOf(animal, world, away), roller),
  run(play, { animal, to }, outcome) {
    const others = animal.breeds.friends.filter((friend) => fold(friend) !== fold(to));
    animal.breeds.friends = outcome === "friendly" ? [...others, to] : others;
    const [text, tone] = (
      {
        calm: [`takes ${to} calmly`, "plain"],
        friendly: [`takes to ${to}, and must pass Morale to attack them`, "good"],
        checked: [`bristles at ${to}, but holds`, "warn"],
        unruly: [`attacks ${to} or flees, as the GM sees fit`, "bad"],
      } as const
    )[outcome];
    play.tell("reaction", say`${animal} ${text}.`, { ...OPENLY, tone, badge: outcome });
  },
});

export const makeSave = kit.action({
  name: "save",
  label: "Make a save",
  summary: "Might, Will or Wile. A sheepdog saves by Wile against surprise.",
  fields: { ...anyone, save: field.choice("Save", SAVES) },
  players: true,
  outcomes: ["made", "failed"],
  roll: (world, input, roller) => (roller.check(saveOf(whoOf(input), input.save, world)) ? "made" : "failed"),
  run(play, input, outcome) {
    const text = say`${whoOf(input)} ${outcome === "made" ? "makes" : "fails"} a ${SAVES[input.save]} save.`;
    play.tell("save", text, { ...OPENLY, tone: outcome === "made" ? "good" : "bad" });
  },
});
