import { type Block, type Button, block, button, type Card, count, exactSolver, type TreeNode } from "../../../kit.ts";
import { chooseTricks } from "../actions/picks.ts";
import { train } from "../actions/training.ts";
import { commanderOf, isTame, trainingOf } from "../bonds.ts";
import { forecastOf, roughDays, roughly, setupOf, waitText } from "../forecast.ts";
import * as learning from "../rules/lessons.ts";
import { overwrites, type Trick, tricks } from "../rules/tricks.ts";
import { type Animal, FIGURES, type World } from "../state.ts";

/** The tap that would teach it this trick: now, as the aim of its present work, or by a new course. */
function teachButton(animal: Animal, trick: Trick, again: boolean, world: World): Button | undefined {
  if (!(again && overwrites(trick)) && ((again && !trick.repeats) || learning.freeSlots(animal) === 0))
    return undefined;
  const more = { form: trick.repeats === "variant", public: FIGURES };
  const input = { animal: animal.name, tricks: [{ trick: trick.name }] };
  if (animal.valenor.picks) return button(again ? "Learn again" : "Learn", chooseTricks, input, more);
  const kept = trainingOf(animal)?.data.lessons.slice(0, learning.picksPerCourse(animal) - 1);
  if (kept) return button("Teach this", chooseTricks, { ...input, tricks: [...kept, ...input.tricks] }, more);
  const handler = animal.projects.length === 0 ? commanderOf(animal, world) : undefined;
  return handler && button(again ? "Teach again" : "Teach", train, { ...input, handler: handler.name }, more);
}

function trickNode(animal: Animal, trick: Trick, trainable: boolean, world: World): TreeNode {
  const known = animal.valenor.tricks;
  const lessons = known.filter((lesson) => learning.sameName(lesson.trick, trick.name));
  const aimedAt = learning.knows(trainingOf(animal)?.data.lessons ?? [], trick.name);
  const full = trainable && world.sees(animal, "figures") && learning.freeSlots(animal) === 0;
  const bars = lessons.length > 0 ? [] : full ? ["It can hold no more tricks."] : learning.barsTo(trick, animal, known);
  const details = lessons.filter(({ detail }) => detail).map(learning.lessonName);
  const teachable = trainable && !aimedAt && bars.length === 0;
  return {
    label: trick.name,
    needs: trick.needs,
    state: lessons.length > 0 ? "known" : aimedAt ? "learning" : bars.length > 0 ? "locked" : "open",
    note: [details.length > 0 && `${details.join("; ")}.`, trick.effect, ...bars].filter(Boolean).join(" "),
    button: teachable ? teachButton(animal, trick, lessons.length > 0, world) : undefined,
  };
}

function nextStep(animal: Animal, world: World): Block[] {
  const { name, valenor } = animal;
  if (valenor.picks) {
    const text = `${name} is ready to learn ${count(valenor.picks.count, "trick")}. Tap one, or choose with its details.`;
    const choose = button("Choose tricks", chooseTricks, { animal: name }, { form: true, primary: true });
    return [block.text(text, { tone: "warn" }), block.buttons([choose])];
  }
  const handler = animal.projects.length === 0 && learning.hasMoreToLearn(world, animal) && commanderOf(animal, world);
  if (!handler) return [];
  const setup = setupOf(animal, handler, world);
  // Only the mean is wanted, so no distribution is followed.
  const { solution, rate } = forecastOf("course", setup, exactSolver, 0);
  const days = solution.spent?.mean;
  const cost =
    days &&
    `about ${roughDays(days)} and ${roughly(days * rate)}${waitText("course", setup) ? ", once they are free" : ""}`;
  const more = { note: cost || "No roll reaches the DC", primary: true };
  const start = button(`Start a course with ${handler.name}`, train, { animal: name, handler: handler.name }, more);
  return [block.buttons([start], { public: FIGURES })];
}

export function tricksCard(animal: Animal, trainable: boolean, world: World): Card {
  const known = animal.valenor.tricks;
  const names = new Set(
    [...world.entries(tricks), ...known.map(({ trick }) => learning.trickOf(world, trick))].map(({ name }) => name),
  );
  const items = [...names].map((name) => trickNode(animal, learning.trickOf(world, name), trainable, world));
  const int = world.sees(animal, "figures") ? animal.fifthEdition.creature.int : undefined;
  const [each, most] = [learning.tricksPerCourse(int ?? 0), learning.mostTricks(int ?? 0)];
  const limits = isTame(animal)
    ? `${known.length} of ${most} known, ${each} from each course`
    : `${each} on taming, ${most} at most`;
  const blocks = [block.tree(items), ...(trainable ? nextStep(animal, world) : [])];
  return { title: "Tricks", subtitle: int === undefined ? undefined : limits, wide: true, public: true, blocks };
}
