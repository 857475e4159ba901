import { block, button, type Card, count, exactSolver, notReady, type TreeNode, type World } from "../../../kit.ts";
import { barsToLesson, lessonUnderWay, train, usualTerms } from "../actions/training.ts";
import { type Ability, abilities } from "../rules/abilities.ts";
import { SLOTS } from "../rules/capacity.ts";
import { courseOdds } from "../rules/course.ts";
import { abilityOf, among } from "../rules/lessons.ts";
import { KINDS, type Lesson, type Pet, type Shadowrun, type Trainer } from "../state.ts";

function abilityNode(animal: Pet, ability: Ability, teacher: Trainer | undefined, world: World<Shadowrun>): TreeNode {
  const { name, kind, needs, effect } = ability;
  const hasVariants = ability.variant !== undefined;
  const [known, never] = [among(animal.shadowrun.known, name), among(animal.shadowrun.never, name)];
  const learning = lessonUnderWay(animal, world)?.ability === name;
  const bars = barsToLesson(animal, ability, { ability: name, kind }, world);
  const closed = never.length > 0 && !hasVariants ? "never" : "locked";
  const state = known.length > 0 ? "known" : learning ? "learning" : bars.length > 0 ? closed : "open";
  const variants = (heading: string, lessons: Lesson[]): string | false =>
    hasVariants && lessons.length > 0 && `${heading}: ${lessons.map(({ variant }) => variant).join(", ")}.`;
  const notes = [variants("Knows", known), variants("Never", never), effect, ...(state === "known" ? [] : bars)];
  const node: TreeNode = { label: name, needs, state, note: notes.filter(Boolean).join(" ") };
  if (!teacher || bars.length > 0 || !world.entry(abilities, name)) return node;
  const input = { animal: animal.name, handler: teacher.name, ability: name };
  const label = known.length > 0 ? "Teach another" : "Teach";
  return { ...node, button: button(label, train, input, { form: hasVariants, public: false }) };
}

/** One card each for reactions, tricks and tasks. */
export function abilityCards(animal: Pet, trainer: Trainer | undefined, world: World<Shadowrun>): Card[] {
  const { trainability, known } = animal.shadowrun;
  const free = trainability && !animal.gone && animal.projects.length + notReady(animal, trainer, world).length === 0;
  const teacher = free ? trainer : undefined;
  const all = [...world.entries(abilities), ...known.map((lesson) => abilityOf(world, lesson))];
  const distinct = [...new Map(all.map((ability) => [ability.name, ability])).values()];
  return KINDS.map((kind) => {
    const days = teacher && courseOdds(usualTerms(animal, teacher, kind, world), exactSolver).spent?.mean;
    const subtitle = teacher && `about ${count(days ?? 0, "day")} each with ${teacher.name}`;
    const items = distinct.filter((one) => one.kind === kind).map((one) => abilityNode(animal, one, teacher, world));
    return { title: SLOTS[kind], subtitle, order: 20, public: true, blocks: [block.tree(items)] };
  });
}
