import { ageOf, count, isTravelling, projectBadge, type Standing, type World, withArticle } from "../../../kit.ts";
import { breedOf } from "../figures.ts";
import { daysLeft, projectOf } from "../handling/mastery.ts";
import type { Beast, Breeds } from "../state.ts";

export function lineOf(beast: Beast, world: World<Breeds>): string {
  const { maxHp, level, breed } = beast.breeds;
  return [
    beast.kind === breed ? breed : `${beast.kind} (as ${withArticle(breed.toLowerCase())})`,
    `${count(ageOf(beast, world) ?? 0, "year")} old`,
    `${maxHp} HP`,
    ...(level > 0 ? [`${count(level, "level")} gained`] : []),
  ].join(" · ");
}

export function standingOf(beast: Beast, world: World<Breeds>): Standing {
  const { damage } = beast;
  const { maxHp, master } = beast.breeds;
  const [mastering, training] = [projectOf(beast, "mastering"), projectOf(beast, "training")];
  if (damage)
    return { status: "hurt", badge: `${maxHp - damage} of ${maxHp} HP`, tone: 2 * damage < maxHp ? "warn" : "bad" };
  if (mastering)
    return { status: "mastering", ...projectBadge(mastering, `${count(daysLeft(mastering, world.now), "day")} left`) };
  if (training) return { status: "training", ...projectBadge(training, "Training") };
  if (isTravelling(beast, world)) return { status: "travelling", badge: "On the road", tone: "good" };
  if ((ageOf(beast, world) ?? 0) >= breedOf(beast, world).agingFrom)
    return { status: "aging", badge: "Aging", tone: "warn" };
  return master
    ? { status: "mastered", badge: "Mastered", tone: "good" }
    : { status: "masterless", badge: "No master", tone: "plain" };
}
