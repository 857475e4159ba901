import {
  type Block,
  block,
  button,
  type Card,
  capitalised,
  count,
  projectBadge,
  SHARED,
  type Standing,
  type Stat,
  type World,
  workOf,
} from "../../../kit.ts";
import { TRACKING_DICE } from "../actions/commands.ts";
import { giftsOf, traitsIn } from "../actions/figures.ts";
import { course, train, usualTerms } from "../actions/training.ts";
import { SLOTS, slotsIn, used } from "../rules/capacity.ts";
import { abilityOf } from "../rules/lessons.ts";
import { likelyHandler } from "../rules/pools.ts";
import { species, speciesLike, trainabilityText } from "../rules/species.ts";
import { boxesOf, SERIOUS, woundLevel } from "../rules/wounds.ts";
import {
  CAPACITY,
  type Pet,
  type Shadowrun,
  TRAINABILITIES,
  type Trainability,
  type Trainer,
  WILLPOWER,
} from "../state.ts";
import { abilityCards } from "./abilities.ts";
import { commandBlocks, woundButtons } from "./commands.ts";
import { courseCards, forecastCard } from "./course.ts";

const APTITUDES: Record<Trainability, string> = {
  none: "Learns nothing",
  low: "A weak guard and worker",
  medium: "A ready learner",
  high: "Thinks problems through",
};

export function standing(animal: Pet, world: World<Shadowrun>): Standing {
  const { trainability, known, activity } = animal.shadowrun;
  const project = workOf(animal, course, world)?.project;
  const boxes = world.ifKnown(animal, boxesOf) ?? 0;
  const untaught = trainability === "none" ? "untrainable" : "untrained";
  const status = project ? "training" : known.length > 0 ? "trained" : untaught;
  if (boxes >= SERIOUS) return { status, badge: `${capitalised(woundLevel(boxes) ?? "")} wound`, tone: "bad" };
  if (activity) return { status, badge: activity.ability, tone: "warn" };
  if (project) return { status, ...projectBadge(project, "Training") };
  if (known.length > 0) return { status, badge: count(known.length, "ability", "abilities"), tone: "good" };
  return { status, badge: capitalised(status), tone: trainability === "none" ? "bad" : "plain" };
}

export function animalLine(animal: Pet, world: World<Shadowrun>): string {
  const { trainability, willpower } = animal.shadowrun;
  const will = world.sees(animal, "willpower") ? ` · Willpower ${willpower}` : "";
  return trainability ? trainabilityText(trainability) + will : "";
}

function figuresCard(animal: Pet, world: World<Shadowrun>): Card {
  const { trainability, willpower, perception, known, capacity } = animal.shadowrun;
  const tracks = known.some((lesson) => abilityOf(world, lesson).result === "track");
  const stats: Stat[] = [
    { label: "Willpower", value: willpower, public: WILLPOWER },
    {
      label: "Perception dice",
      value: perception,
      note: tracks ? `${perception + TRACKING_DICE} when tracking` : undefined,
    },
    ...known
      .filter((lesson) => abilityOf(world, lesson).requires === "hands")
      .map(({ ability, variant = ability }) => ({ label: capitalised(variant), value: 1, note: "Weapon skill" })),
  ];
  if (trainability)
    stats.unshift({ label: "Trainability", value: capitalised(trainability), note: APTITUDES[trainability] });
  const room = slotsIn(trainability === "none" ? {} : capacity).map(([slot, most]) => {
    const filled = used(slot, known);
    return { label: SLOTS[slot], filled, of: Math.max(most, filled), tone: "good" } as const;
  });
  const blocks = [block.stats(stats), block.tracks(room, { public: CAPACITY }), woundButtons(animal, world)];
  return { title: "Figures", order: 5, public: true, blocks };
}

/** For an animal that was made by other rules. */
function trainabilityCard(pet: Pet, world: World<Shadowrun>): Card {
  const animal = pet.name;
  const like = speciesLike(pet.kind, world.entries(species));
  const items = TRAINABILITIES.map((trainability) =>
    button(
      capitalised(trainability),
      SHARED.set,
      { animal, trainability },
      { primary: !like && trainability === "medium", rolls: trainability !== "none" },
    ),
  );
  if (like)
    items.unshift(
      button(`As for: ${like.name}`, SHARED.set, { animal, ...traitsIn(giftsOf(pet, world), like) }, { primary: true }),
    );
  const text = "Birds and herd animals are Low; dogs, horses and bears are Medium; primates and dolphins are High.";
  return { title: "How trainable is it?", blocks: [block.text(text), block.buttons(items)] };
}

/** What comes next for an animal that is not on a course. */
function trainingCards(animal: Pet, trainer: Trainer | undefined, world: World<Shadowrun>): Card[] {
  const { trainability, known } = animal.shadowrun;
  const card = (...blocks: Block[]): Card => ({ title: "Training", public: true, blocks });
  if (animal.gone) return [];
  if (!trainability) return [trainabilityCard(animal, world)];
  if (trainability === "none") return [card(block.text("With no trainability, it can learn nothing."))];
  if (!trainer) return [card(block.text("Add a handler to see the odds of training it."))];
  const forecast = forecastCard(usualTerms(animal, trainer, "trick", world), `to learn a trick from ${trainer.name}`);
  if (known.length > 0) return [{ ...forecast, order: 15 }];
  const pair = { animal: animal.name, handler: trainer.name };
  const start = button(`Train with ${trainer.name}`, train, pair, { form: true, primary: true });
  const advice = block.text("It knows nothing yet. A course teaches one thing, and reactions are the quickest.");
  return [card(advice, block.gmButtons([start])), forecast];
}

export function animalSheet(animal: Pet, world: World<Shadowrun>): Card[] {
  const { trainability = "none", known } = animal.shadowrun;
  const work = workOf(animal, course, world);
  const trainer = likelyHandler(animal, "training", world);
  return [
    ...(work ? courseCards(work, world) : trainingCards(animal, trainer, world)),
    { title: "Commands", order: -20, public: true, blocks: commandBlocks(animal, world) },
    figuresCard(animal, world),
    ...(trainability === "none" && known.length === 0 && !work ? [] : abilityCards(animal, trainer, world)),
  ];
}
