import { count, field, InputError, number, type OldAge, say, type World } from "../../../kit.ts";
import { breedOf, rawFigure, worthOf } from "../figures.ts";
import { setHp } from "../health.ts";
import { LEVEL } from "../inputs.ts";
import { DECLINE, oldAgeOf } from "../rules/age.ts";
import { gainsText } from "../rules/breeds.ts";
import { type Beast, type Breeds, kit, OPENLY } from "../state.ts";
import { setLevel } from "./editing.ts";

/** Its other losses follow from the count of its failed saves. */
export function oldAgeFor(beast: Beast, world: World<Breeds>): OldAge {
  const breed = breedOf(beast, world);
  const oldAge = oldAgeOf(breed, beast.breeds.maxHp, () => rawFigure(beast, "will", breed), world.rulings);
  oldAge.decline = (_, aged: Beast) =>
    setHp(aged, undefined, Math.max(0, aged.breeds.maxHp - DECLINE[breed.family].hp));
  return oldAge;
}

export const awardXp = kit.action({
  name: "award-xp",
  label: "Award XP",
  summary: "Animals earn it as characters do. When it is enough, set the level.",
  fields: { animal: kit.animal(), xp: field.integer("XP", { min: 1, max: 1e9 }) },
  run(play, { animal, xp }) {
    animal.breeds.xp += xp;
    play.tell("xp", say`${animal} earns ${number(xp)} XP, and has ${number(animal.breeds.xp)}.`, OPENLY);
  },
});

export const levelUp = kit.action({
  name: "level-up",
  label: "Gain a level",
  summary: "It takes its breed's gains, and its value doubles (a lapdog's triples).",
  fields: { animal: kit.animal(), levels: field.integer("Levels", { ...LEVEL, min: 1 }).or(1) },
  run(play, { animal, levels }) {
    if (animal.breeds.level + levels > LEVEL.max)
      throw new InputError(`An animal gains at most ${LEVEL.max} levels.`, "levels");
    setLevel(animal, animal.breeds.level + levels, play);
    const gains = `${count(levels, "level")} (${gainsText(breedOf(animal, play))}${levels > 1 ? " for each" : ""})`;
    const worth = play.money(worthOf(animal, play));
    play.tell("level", say`${animal} gains ${gains}, and is worth ${worth}.`, { ...OPENLY, tone: "good" });
  },
});

export const feed = kit.action({
  name: "feed",
  label: "Change its feed",
  summary: "Dogs and falcons can live on people's iron rations.",
  fields: { animal: kit.animal(), food: field.choice("Food", ["meat", "iron-rations"]) },
  offered: (animal, world) => breedOf(animal, world).meat !== "0",
  run(play, { animal, food }) {
    if (breedOf(animal, play).meat === "0")
      throw new InputError(`${animal.name} eats no meat, so there is nothing to change.`, "animal");
    animal.breeds.ironRations = food === "iron-rations" || undefined;
    play.tell("feed", say`${animal} is fed on ${food.replace("-", " ")} from now on.`, OPENLY);
  },
});
