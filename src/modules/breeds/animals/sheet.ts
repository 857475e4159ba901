import {
  type Button,
  block,
  button,
  type Card,
  count,
  number,
  projectCard,
  SHARED,
  type Stat,
  signed,
  titled,
  type World,
  workOf,
} from "../../../kit.ts";
import { loadCard, SAVE_NAMES, saveButtons } from "../cards.ts";
import { breedOf, changesTo, type Figure, figuresOf, riderOf, worthOf } from "../figures.ts";
import { daysLeft, daysToLearn, master, mastering, projectOf, train, training } from "../handling/mastery.ts";
import { command, masterIsThere, react } from "../handling/morale.ts";
import { dismount, heightText, jump, ride } from "../handling/riding.ts";
import { attackText, defenseText } from "../market/page.ts";
import { type Breed, gainsText, specialsOf } from "../rules/breeds.ts";
import { BASE_SAVE, moraleBonuses, SAVES } from "../rules/checks.ts";
import { stone } from "../rules/load.ts";
import { milesOf } from "../rules/marching.ts";
import type { Beast, Breeds } from "../state.ts";
import { awardXp, levelUp } from "./growth.ts";

const JUMP_HEIGHTS = [48, 54, 60, 72];
/** It needs no roll, so its button shows no chance. */
const LOW_JUMP = 36;
const MOST_MASTER_BUTTONS = 3;

function projectCards(beast: Beast, world: World<Breeds>): Card[] {
  return [mastering, training].flatMap((kind) => {
    const work = workOf(beast, kind, world);
    if (!work) return [];
    const left = daysLeft(work.project, world.now);
    const whole = Math.max(left, work.data.days);
    const days = block.tracks([{ label: "Days", filled: whole - left, of: whole, tone: "warn", marks: [] }]);
    return projectCard(work, world, [days]);
  });
}

function masterButtons(beast: Beast, note: string, world: World<Breeds>): Button[] {
  const [animal, present, owner] = [beast.name, beast.breeds.master, world.ownerOf(beast)];
  const others = (owner && !present ? [owner] : world.handlers()).filter(({ id }) => id !== present);
  if (others.length === 0 || projectOf(beast, "mastering")) return [];
  if (present || others.length > MOST_MASTER_BUTTONS) return [button("New master", master, { animal }, { form: true })];
  return others.map(({ name }, index) =>
    button(`Master: ${name}`, master, { animal, handler: name }, { note, primary: index === 0 }),
  );
}

function masterCard(beast: Beast, world: World<Breeds>): Card {
  const { name: animal, breeds: own } = beast;
  const bonuses = moraleBonuses(masterIsThere(beast, world), 1).map(({ label, value }) => `${signed(value)} ${label}`);
  const morale = [`Morale ${figuresOf(beast, world).morale}`, ...bonuses, "−1 a word after the first"];
  const days = count(daysToLearn(world.rulings.masteringDays, beast, world), "day");
  const masters = masterButtons(beast, days, world);
  const items = [
    button("Command", command, { animal }, { form: true, primary: !masters[0]?.primary, note: "odds for one word" }),
    button("Meet a stranger", react, { animal }, { form: true, public: false, note: "odds that it stays calm" }),
    ...masters,
  ];
  return {
    title: own.master ? `Answers to ${world.handler(own.master).name}` : "No master yet",
    subtitle: own.master ? "With whom it fights and moves unasked" : `It takes ${days} together`,
    public: true,
    blocks: [
      block.chips(morale, { caption: "To obey, 2d6 within" }),
      block.buttons(items),
      block.chips(own.training, { caption: "Trained in" }),
      block.chips(own.friends, { caption: "Needs Morale to attack" }),
    ],
  };
}

function figuresCard(beast: Beast, breed: Breed, world: World<Breeds>): Card {
  const figures = figuresOf(beast, world);
  const stat = (label: string, value: string | number, figure: Figure, more?: string | false): Stat => {
    const changes = changesTo(figure, beast, breed).map((change) => `${signed(change.value)} ${change.label}`);
    return { label, value, note: [more || [], changes].flat().join(", ") || undefined };
  };
  const saves = SAVE_NAMES.map((save) => {
    const value = figures[save] ? `${BASE_SAVE}, ${signed(figures[save])}` : BASE_SAVE;
    return stat(SAVES[save], value, save, save === "might" && beast.breeds.maxHp >= 10 && "from its HP");
  });
  const flies = breed.family === "bird";
  const stats = block.stats([
    stat("Attack", attackText(breed, figures.attack), "attack"),
    stat("Defense", defenseText(figures.defense, figures.missile), "defense"),
    stat("Morale", figures.morale, "morale"),
    ...saves,
    stat(flies ? "Fly" : "Run", `${figures.run} ft`, "run", "a move"),
    !flies && { label: "March", value: milesOf(breed, world.rulings).join("/"), note: "miles a Watch" },
    stat("Encumbrance", stone(figures.encumbrance), "encumbrance", breed.family === "dog" && "objects count triple"),
    figures.swim > 0 && stat("Swim", `${figures.swim} ft`, "swim", "a minute"),
    figures.examination > 0 && stat("Examination", figures.examination, "examination"),
  ]);
  const traits = block.chips([
    breed.size && titled(breed.size),
    breed.weight !== undefined && `Weighs ${stone(breed.weight)}`,
    ...specialsOf(breed),
    beast.breeds.ironRations && "Fed on iron rations",
  ]);
  return { title: "Figures", order: 20, wide: true, public: true, blocks: [stats, traits, saveButtons(beast)] };
}

function jumpCard(beast: Beast, world: World<Breeds>): Card {
  const [animal, rider] = [beast.name, riderOf(beast, world)];
  const heights = JUMP_HEIGHTS.map((inches) => button(heightText(inches), jump, { animal, inches }));
  const text =
    "A Will save from 4 feet. If it fails, it shies (the rider checks STR or falls) or crashes for 1d10 each.";
  const another = button("Another height", jump, { animal, inches: LOW_JUMP }, { form: true });
  const blocks = [block.text(text), block.buttons([...heights, another])];
  return { title: "Jump", subtitle: rider ? `with ${rider.name} up` : "riderless", order: 30, public: true, blocks };
}

function growthCard(beast: Beast, breed: Breed, world: World<Breeds>): Card {
  const animal = beast.name;
  const { level, xp, price } = beast.breeds;
  const changes = [
    beast.aging.declines > 0 && "less for age",
    level > 0 && `× ${breed.valueFactor} for each level`,
  ].filter(Boolean);
  const note = changes.length > 0 ? [world.money(price), ...changes].join(", ") : undefined;
  const stats = [
    { label: "Levels gained", value: level },
    { label: "XP", value: number(xp) },
    { label: "Value", value: world.money(worthOf(beast, world)), note },
  ];
  const items = [
    button("Award XP", awardXp, { animal }, { form: true }),
    button("Gain a level", levelUp, { animal }),
    button("Train", train, { animal }, { form: true }),
    button("Sell", SHARED.sell, { animal }, { form: true }),
  ];
  const blocks = [block.stats(stats), block.text(`Each level: ${gainsText(breed)}.`), block.gmButtons(items)];
  return { title: "Level and value", order: 30, public: true, blocks };
}

export function animalSheet(beast: Beast, world: World<Breeds>): Card[] {
  const [breed, animal] = [breedOf(beast, world), beast.name];
  const ridden = breed.family === "equine" && !beast.gone;
  const saddle = beast.journeys.rider
    ? button("Dismount", dismount, { animal })
    : button("Mount", ride, { animal }, { form: true });
  return [
    ...projectCards(beast, world),
    masterCard(beast, world),
    loadCard(beast, world, ridden ? [saddle] : []),
    figuresCard(beast, breed, world),
    ...(ridden ? [jumpCard(beast, world)] : []),
    growthCard(beast, breed, world),
  ];
}
