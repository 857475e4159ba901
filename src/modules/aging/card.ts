import {
  type Animal,
  ageOf,
  type Block,
  block,
  button,
  type Card,
  count,
  exactSolver,
  forecastBars,
  number,
  type OldAge,
  SHARED,
  type World,
} from "../../kit.ts";
import { birthdayDue, oldAgeOf, setLifespan, suggestedLifespan } from "./old-age.ts";
import { ageAtDeath } from "./rules.ts";
import type { Aging } from "./state.ts";

function prospects(animal: Animal<Aging>, age: number, oldAge: OldAge, world: World<Aging>): Block[] {
  const [, { mean, distribution }] = ageAtDeath(oldAge, age, exactSolver);
  const [next] = birthdayDue(animal, world).map(({ label, at }) => `Next save on its ${label}, ${world.date(at)}.`);
  const { declines, lifespan } = animal.aging;
  const outlived = `Its kind lives about ${count(lifespan ?? 0, "year")}. The forecast starts from its own age, and counts only the saves still to come.`;
  const stakes = oldAge.cost
    ? `A failure costs ${oldAge.cost}.`
    : `It needs 11 on a d20, and dies after ${count(oldAge.failuresLeft, "more failure")}.`;
  return [
    {
      type: "forecast",
      figure: number(mean, 1),
      title: "its expected age at death",
      caption: `It is ${age} now`,
      bars: forecastBars([{ label: "age at death", tone: "plain", distribution }], String),
    },
    block.text(`${next} ${stakes}${declines > 0 ? ` It has failed ${declines} so far.` : ""}`),
    ...(lifespan !== undefined && age >= oldAge.from ? [block.text(outlived, { public: false })] : []),
  ];
}

export function ageCard(animal: Animal<Aging>, world: World<Aging>): Card[] {
  if (animal.gone) return [];
  const [age, oldAge, input] = [ageOf(animal, world), oldAgeOf(animal, world), { animal: animal.name }];
  const lacking =
    age === undefined
      ? "Its age is not known, so it has no birthdays."
      : `Its lifespan is not set. From its size, we suggest ${suggestedLifespan(animal, world)} years.`;
  const blocks =
    age !== undefined && oldAge ? prospects(animal, age, oldAge, world) : [block.text(lacking, { public: false })];
  const buttons = block.gmButtons([
    age === undefined && button("Set its age", SHARED.set, input, { form: true }),
    setLifespan.offered?.(animal, world) && button("Set its lifespan", setLifespan, input, { form: true }),
  ]);
  return [{ title: "Age", order: 30, public: true, blocks: [...blocks, buttons] }];
}
