import { InputError } from "../../basics/errors.ts";
import { count, fold, number, percent } from "../../basics/words.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { World } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import type { Check } from "../../dice/roller.ts";
import { chanceOf } from "../../odds/dice.ts";
import { setLevel } from "./animals.ts";
import { gainsText } from "./breeds.ts";
import { checkText, moraleCheck, reaction } from "./checks.ts";
import { breedOf, figuresOf, SAVES, saveOf, worthOf } from "./figures.ts";
import { anyone, LEVEL, whoOf } from "./inputs.ts";
import { areParted } from "./party.ts";
import { type Beast, kit, OPENLY, type Osr } from "./shape.ts";

export const masterAway = field.flag("Its master is not there");

/** A master is taken to be with an animal that is with the party, unless it is on the road without them. */
export function masterIsThere(beast: Beast, world: World<Osr>): boolean {
  const { master } = beast.data;
  if (master === undefined || world.placeOf(beast).routine !== "party") return false;
  return !areParted(beast, world.handler(master), world);
}

export function moraleOf(beast: Beast, world: World<Osr>, away: boolean = false, words: number = 1): Check {
  return moraleCheck(figuresOf(beast, world).morale, !away && masterIsThere(beast, world), words);
}

function wordsIn(command: string): number {
  return command.split(/[\s,;/]+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
}

const command = kit.action({
  label: "Give a command",
  summary: "Anything but fighting or moving with its master takes a Morale check, at −1 for each word after the first.",
  fields: {
    animal: kit.animal(),
    words: field.text("The words", { suggestions: ["Stay", "Come", "Fetch", "Guard the door"] }),
    masterAway,
  },
  players: true,
  form(world, { animal, words = "", masterAway: away }) {
    const check = animal && moraleOf(animal, world, away, wordsIn(words));
    return { public: true, hint: check && `${percent(chanceOf(check))} to obey. ${checkText(check)}.` };
  },
  run(play, { animal, words, masterAway: away }) {
    if (wordsIn(words) === 0) throw new InputError("A command needs at least one word.", "words");
    const obeys = play.roller.check(moraleOf(animal, play, away, wordsIn(words)));
    play.tell("command", say`“${words}”: ${animal} ${obeys ? "does as it is told" : "will not"}.`, {
      ...OPENLY,
      tone: obeys ? "good" : "bad",
      badge: obeys ? "obeys" : "refuses",
    });
  },
});

const react = kit.action({
  label: "Meet a stranger",
  summary: "Its own reaction roll. A 2 may make it attack or flee; after a 12 it needs Morale to attack them.",
  fields: { animal: kit.animal(), to: field.name("The stranger").or("the stranger"), masterAway },
  run(play, { animal, to, masterAway: away }) {
    const result = reaction(moraleOf(animal, play, away), play.roller);
    const others = animal.data.friends.filter((friend) => fold(friend) !== fold(to));
    animal.data.friends = result === "friendly" ? [...others, to] : others;
    const text = {
      calm: say`${animal} takes ${to} calmly.`,
      friendly: say`${animal} takes to ${to}, and must pass Morale to attack them.`,
      checked: say`${animal} bristles at ${to}, but holds.`,
      unruly: say`${animal} attacks ${to} or flees, as the GM sees fit.`,
    }[result];
    const tone = ({ calm: "plain", friendly: "good", checked: "warn", unruly: "bad" } as const)[result];
    play.tell("reaction", text, { ...OPENLY, tone, badge: result });
  },
});

const makeSave = kit.action({
  label: "Make a save",
  summary: "Might, Will or Wile. A sheepdog saves by Wile against surprise.",
  fields: { ...anyone, save: field.choice("Save", SAVES) },
  players: true,
  run(play, input) {
    const who = whoOf(input);
    const made = play.roller.check(saveOf(who, input.save, play));
    play.tell("save", say`${who} ${made ? "makes" : "fails"} a ${SAVES[input.save]} save.`, {
      ...OPENLY,
      tone: made ? "good" : "bad",
    });
  },
});

const awardXp = kit.action({
  label: "Award XP",
  summary: "Animals earn it as characters do. When it is enough, set the level.",
  fields: { animal: kit.animal(), xp: field.integer("XP", { min: 1, max: 1e9 }) },
  run(play, { animal, xp }) {
    animal.data.xp += xp;
    play.tell("xp", say`${animal} earns ${number(xp)} XP, and has ${number(animal.data.xp)}.`, OPENLY);
  },
});

const levelUp = kit.action({
  label: "Gain a level",
  summary: "It takes its breed's gains, and its value doubles (a lapdog's triples).",
  fields: { animal: kit.animal(), levels: field.integer("Levels", { ...LEVEL, min: 1 }).or(1) },
  run(play, { animal, levels }) {
    if (animal.data.level + levels > LEVEL.max)
      throw new InputError(`An animal gains at most ${LEVEL.max} levels.`, "levels");
    setLevel(animal, animal.data.level + levels, play);
    const gains = `${gainsText(breedOf(animal, play))}${levels > 1 ? " for each" : ""}`;
    const worth = play.money(worthOf(animal, play));
    play.tell("level", say`${animal} gains ${count(levels, "level")} (${gains}), and is worth ${worth}.`, {
      ...OPENLY,
      tone: "good",
    });
  },
});

const feed = kit.action({
  label: "Change its feed",
  summary: "Dogs and falcons can live on people's iron rations.",
  fields: { animal: kit.animal(), food: field.choice("Food", ["meat", "iron-rations"]) },
  offered: (animal, world) => breedOf(animal, world).meat !== "0",
  run(play, { animal, food }) {
    if (breedOf(animal, play).meat === "0")
      throw new InputError(`${animal.name} eats no meat, so there is nothing to change.`, "animal");
    animal.data.ironRations = food === "iron-rations" || undefined;
    play.tell("feed", say`${animal} is fed on ${food.replace("-", " ")} from now on.`, OPENLY);
  },
});

export const handlingActions = { command, react, save: makeSave, "award-xp": awardXp, "level-up": levelUp, feed };
