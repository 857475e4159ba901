import { capitalised, count } from "../../basics/words.ts";
import { button, type Card, type TreeNode } from "../../campaign/contract/sheet.ts";
import type { World } from "../../campaign/contract/world.ts";
import type { Project } from "../../campaign/state/records.ts";
import { exactSolver } from "../../odds/exact.ts";
import type { Solution } from "../../odds/process.ts";
import { type Ability, abilities, abilityOf, among, lessonOf } from "./abilities.ts";
import { overfilled, SLOTS, slotsIn, used } from "./capacity.ts";
import { commandBlocks, likelyHandler, woundBlocks } from "./command-cards.ts";
import { TRACKING_DICE } from "./commands.ts";
import { barsByNature, barsBySchooling, courseOdds, HOURS_A_DAY } from "./course.ts";
import { forecastCards } from "./forecast-cards.ts";
import { CAPACITY, COURSE, type Critter, KINDS, type Kind, type Shadowrun, type Trainer, WILLPOWER } from "./shape.ts";
import { APTITUDES } from "./species.ts";
import { daysLeft, daysWorked, termsFor } from "./training.ts";

type Odds = Solution<"learned" | "never">;

function courseCard(animal: Critter, course: Project<Shadowrun>, world: World<Shadowrun>): Card {
  const { days, learns } = course.data;
  const paused = course.pausedAt !== undefined;
  const worked = daysWorked(course, world);
  const left = daysLeft(course, world);
  const name = { animal: animal.name };
  const next = paused
    ? button("Resume", "resume", name, { primary: true })
    : {
        label: "Advance to its last day",
        command: { type: "advance", span: Math.max(1, course.nextAt - world.now) } as const,
        primary: true,
      };
  const ending = paused
    ? `in ${count(left, "more day")} of work`
    : `on ${world.date(course.nextAt).replace(/^Day/, "day")}`;
  return {
    title: course.title,
    subtitle: `with ${world.handler(course.handler ?? "").name}${paused ? ", paused" : ""}`,
    public: true,
    blocks: [
      {
        type: "stats",
        items: [{ label: "Worked so far", value: count(worked, "day"), note: `${HOURS_A_DAY} hours a day` }],
      },
      {
        type: "tracks",
        public: COURSE,
        items: [{ label: "Days", filled: worked, of: days, tone: learns ? "good" : "bad" }],
      },
      {
        type: "text",
        public: COURSE,
        tone: learns ? "good" : "bad",
        text: learns
          ? `It will have learned it ${ending}.`
          : `The test failed. That it can never learn this comes out ${ending}.`,
      },
      { type: "buttons", items: [{ ...next, public: false }, button("Miss a day", "miss-days", name)] },
    ],
  };
}

function abilityNode(animal: Critter, ability: Ability, teacher: { name: string; odds: Odds } | undefined): TreeNode {
  const { data } = animal;
  const [known, never] = [among(data.known, ability.name), among(data.never, ability.name)];
  const learning = animal.projects[0]?.data.lesson.ability === ability.name;
  const lesson = { ...lessonOf(ability), variant: undefined };
  const bars = [...barsByNature(ability, data), ...barsBySchooling(ability, lesson, data)];
  const variants = ability.variant
    ? [
        known.length > 0 && `Knows: ${known.map(({ variant }) => variant).join(", ")}.`,
        never.length > 0 && `Never: ${never.map(({ variant }) => variant).join(", ")}.`,
      ]
    : [];
  const closed = never.length > 0 && !ability.variant ? "never" : "locked";
  const state = known.length > 0 ? "known" : learning ? "learning" : bars.length > 0 ? closed : "open";
  const teachable = teacher && bars.length === 0 && overfilled(data.capacity, data.known, [lesson]).length === 0;
  return {
    label: ability.name,
    needs: ability.needs,
    state,
    note: [...variants, ability.effect, ...(state === "known" ? [] : bars)].filter(Boolean).join(" "),
    button: teachable
      ? button(
          known.length > 0 ? "Teach another" : "Teach",
          "train",
          { animal: animal.name, handler: teacher.name, ability: ability.name },
          {
            form: ability.variant !== undefined,
            rolls: true,
            chance: { value: teacher.odds.outcomes.learned },
            public: false,
          },
        )
      : undefined,
  };
}

function abilityCard(animal: Critter, kind: Kind, trainer: Trainer | undefined, world: World<Shadowrun>): Card {
  const unlisted = animal.data.known
    .filter(({ ability }) => !world.entry(abilities, ability))
    .map((lesson) => abilityOf(world, lesson));
  const free = trainer && !animal.gone && animal.projects.length === 0;
  const teacher = free
    ? { name: trainer.name, odds: courseOdds(termsFor(animal, trainer, kind, world), exactSolver) }
    : undefined;
  const all = new Map([...world.entries(abilities), ...unlisted].map((ability) => [ability.name, ability]));
  const items = [...all.values()]
    .filter((ability) => ability.kind === kind)
    .map((ability) => abilityNode(animal, ability, world.entry(abilities, ability.name) && teacher));
  const full = overfilled(animal.data.capacity, animal.data.known, [{ ability: "", kind }]).length > 0;
  return {
    title: SLOTS[kind].label,
    subtitle: teacher && `about ${count(teacher.odds.spent?.mean ?? 0, "day")} each with ${teacher.name}`,
    public: true,
    blocks: [
      { type: "tree", items },
      ...(full
        ? [{ type: "text", text: `It has no room for another ${kind}.`, tone: "warn", public: CAPACITY } as const]
        : []),
    ],
  };
}

function figuresCard(animal: Critter, world: World<Shadowrun>): Card {
  const { trainability, willpower, perception, known, capacity } = animal.data;
  const tracks = known.some((lesson) => abilityOf(world, lesson).result === "track");
  const weapons = known.filter((lesson) => abilityOf(world, lesson).requires === "hands");
  const slots = trainability === "none" ? [] : slotsIn(capacity);
  return {
    title: "Figures",
    public: true,
    blocks: [
      {
        type: "stats",
        items: [
          { label: "Trainability", value: capitalised(trainability), note: APTITUDES[trainability] },
          { label: "Willpower", value: willpower, public: WILLPOWER },
          {
            label: "Perception dice",
            value: perception,
            note: tracks ? `${perception + TRACKING_DICE} when tracking` : undefined,
          },
          ...weapons.map(({ ability, variant = ability }) => ({
            label: capitalised(variant),
            value: 1,
            note: "Weapon skill",
          })),
        ],
      },
      {
        type: "tracks",
        public: CAPACITY,
        items: slots.map(([slot, most]) => ({
          label: SLOTS[slot].label,
          filled: used(slot, known),
          of: Math.max(most, used(slot, known)),
          tone: "good",
        })),
      },
      ...woundBlocks(animal),
    ],
  };
}

/** What an animal that is not on a course does next. */
function trainingCard(animal: Critter, trainer: Trainer | undefined, untrainable: boolean): Card[] {
  const card = (...blocks: Card["blocks"]): Card[] => [{ title: "Training", public: true, blocks }];
  if (untrainable) return card({ type: "text", text: "With no trainability, it can learn nothing." });
  if (!trainer) return card({ type: "text", text: "Add a handler to see the odds of training it." });
  if (animal.gone || animal.data.known.length > 0) return [];
  const input = { animal: animal.name, handler: trainer.name };
  const start = button(`Train with ${trainer.name}`, "train", input, { form: true, primary: true, public: false });
  return card(
    { type: "text", text: "It knows nothing yet. A course teaches one thing, and reactions are the quickest." },
    { type: "buttons", items: [start] },
  );
}

export function sheet(animal: Critter, world: World<Shadowrun>): Card[] {
  const [course] = animal.projects;
  const trainer = likelyHandler(animal, "training", world);
  const untrainable = animal.data.trainability === "none" && animal.data.known.length === 0 && !course;
  const first = course ? [courseCard(animal, course, world)] : trainingCard(animal, trainer, untrainable);
  const figures = figuresCard(animal, world);
  return [
    ...(first.length > 0 ? first : [figures]),
    ...forecastCards(animal, trainer, world),
    { title: "Commands", public: true, wide: true, blocks: commandBlocks(animal, world) },
    ...(untrainable ? [] : KINDS.map((kind) => abilityCard(animal, kind, trainer, world))),
    ...(first.length > 0 ? [figures] : []),
  ];
}
