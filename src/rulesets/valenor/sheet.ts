import { capitalised, count, signed } from "../../basics/words.ts";
import {
  type Block,
  type Button,
  button,
  type Card,
  type Stat,
  type TreeNode,
  tableOf,
} from "../../campaign/contract/sheet.ts";
import type { World } from "../../campaign/contract/world.ts";
import { exactSolver } from "../../odds/exact.ts";
import { bondOf, commanderOf, isTame, workOf } from "./bonds.ts";
import { commandCards } from "./command-cards.ts";
import { ABILITIES, type Attack } from "./creature.ts";
import { modifierOf } from "./figures.ts";
import { courseForecast, roughDays, roughly, setupOf } from "./forecast.ts";
import { barsTo, freeSlots, lessonName, mostTricks, sameName, tricksPerCourse } from "./lessons.ts";
import { obstacleCards, prospectCards, workCards } from "./progress-cards.ts";
import { FIGURES, type Pet, SUFFERINGS, type Valenor } from "./shape.ts";
import { bonusText, STAT_BLOCK_TITLE, trained } from "./stat-block.ts";
import { hasMoreToLearn } from "./training.ts";
import { type Trick, tricks } from "./tricks.ts";

/** The tap that would teach it this trick: now, as the aim of its present work, or by a new course. */
function teachButton(animal: Pet, trick: Trick, again: boolean, world: World<Valenor>): Button | undefined {
  const { name, data } = animal;
  const retrains = again && (trick.repeats === "retrain" || trick.result === "deliver");
  if ((again && !trick.repeats) || (!retrains && freeSlots(data) === 0)) return undefined;
  const more = { form: trick.repeats === "variant", public: FIGURES };
  const lesson = { trick: trick.name };
  if (data.picks)
    return button(again ? "Learn again" : "Learn", "choose-tricks", { animal: name, tricks: [lesson] }, more);
  const project = workOf(animal);
  if (project) {
    const kept = project.data.lessons.slice(0, tricksPerCourse(data.creature.int ?? 0) - 1);
    return button("Teach this", "choose-tricks", { animal: name, tricks: [...kept, lesson] }, more);
  }
  const handler = animal.projects.length === 0 && commanderOf(animal, world);
  return handler
    ? button(again ? "Teach again" : "Teach", "train", { animal: name, handler: handler.name, tricks: [lesson] }, more)
    : undefined;
}

function trickNode(animal: Pet, trick: Trick, trainable: boolean, world: World<Valenor>): TreeNode {
  const { data } = animal;
  const lessons = data.tricks.filter((lesson) => sameName(lesson.trick, trick.name));
  const aims = workOf(animal)?.data.lessons ?? [];
  const learning = aims.some((lesson) => sameName(lesson.trick, trick.name));
  const bars = lessons.length > 0 ? [] : barsTo(trick, data, data.tricks);
  const details = lessons.filter(({ detail }) => detail).map(lessonName);
  return {
    label: trick.name,
    needs: trick.needs,
    state: lessons.length > 0 ? "known" : learning ? "learning" : bars.length > 0 ? "locked" : "open",
    note: [details.length > 0 && `${details.join("; ")}.`, trick.effect, ...bars].filter(Boolean).join(" "),
    button:
      trainable && !learning && bars.length === 0 ? teachButton(animal, trick, lessons.length > 0, world) : undefined,
  };
}

function nextStep(animal: Pet, world: World<Valenor>): Block[] {
  const { name, data } = animal;
  if (data.picks) {
    const text = `${name} is ready to learn ${count(data.picks.count, "trick")}. Tap one, or choose with its details.`;
    const choose = button("Choose tricks", "choose-tricks", { animal: name }, { form: true, primary: true });
    return [
      { type: "text", text, tone: "warn" },
      { type: "buttons", items: [choose] },
    ];
  }
  const handler = animal.projects.length === 0 && hasMoreToLearn(animal, world) && commanderOf(animal, world);
  if (!handler) return [];
  // Only the mean is wanted, so no distribution is followed.
  const { solution, rate } = courseForecast(setupOf(animal, handler, world), world, exactSolver, 0);
  const days = solution.spent?.mean;
  const note = days === undefined ? "No roll reaches the DC" : `about ${roughDays(days)} and ${roughly(days * rate)}`;
  const start = button(
    `Start a course with ${handler.name}`,
    "train",
    { animal: name, handler: handler.name },
    { note, primary: true },
  );
  return [{ type: "buttons", items: [start], public: FIGURES }];
}

function tricksCard(animal: Pet, trainable: boolean, world: World<Valenor>): Card {
  const { creature, tricks: known } = animal.data;
  const listed = world.entries(tricks);
  const unlisted = new Set(known.map(({ trick }) => trick).filter((name) => !world.entry(tricks, name)));
  const items = [...listed, ...[...unlisted].map((name) => ({ name }))].map((trick) =>
    trickNode(animal, trick, trainable, world),
  );
  const int = world.sees(animal, "figures") ? creature.int : undefined;
  const limits = (score: number): string =>
    isTame(animal)
      ? `${known.length} of ${mostTricks(score)} known, ${tricksPerCourse(score)} from each course`
      : `${tricksPerCourse(score)} on taming, ${mostTricks(score)} at most`;
  return {
    title: "Tricks",
    subtitle: int === undefined ? undefined : limits(int),
    wide: true,
    public: true,
    blocks: [{ type: "tree", items }, ...(trainable ? nextStep(animal, world) : [])],
  };
}

function attackRow({ name, bonus, damage, damageType, saveDc, saveAbility }: Attack): string[] {
  const save = saveDc === undefined ? "—" : `DC ${saveDc} ${capitalised(saveAbility ?? "")}`.trim();
  return [name, bonus === undefined ? "—" : signed(bonus), [damage, damageType].filter(Boolean).join(" ") || "—", save];
}

function statBlockCard({ data }: Pet, world: World<Valenor>): Card {
  const creature = trained(data.creature, data.tricks, world);
  const { ac, hp, speeds = [], skills = [], saves = [], attacks = [], senses, traits = [] } = creature;
  const stats: Stat[] = [];
  if (ac !== undefined) stats.push({ label: "Armor class", value: ac });
  if (hp !== undefined)
    stats.push({ label: "Hit points", value: data.damage ? `${Math.max(0, hp - data.damage)} of ${hp}` : hp });
  for (const { mode, feet } of speeds) stats.push({ label: capitalised(mode), value: `${feet} ft.` });
  const scores = ABILITIES.flatMap((ability): Stat[] => {
    const score = creature[ability];
    return score === undefined ? [] : [{ label: capitalised(ability), value: score, note: signed(modifierOf(score)) }];
  });
  const bonuses = [
    ...skills.map(({ skill, bonus }) => `${capitalised(skill)} ${signed(bonus)}`),
    ...saves.map(({ ability, bonus }) => `${capitalised(ability)} save ${signed(bonus)}`),
    ...traits,
  ];
  const working = data.tricks.flatMap((lesson): Block[] => {
    const text = bonusText(lesson, creature, world);
    return text ? [{ type: "text", text: `${lesson.trick}: ${text}` }] : [];
  });
  return {
    title: STAT_BLOCK_TITLE,
    subtitle: working.length > 0 ? "with its tricks' bonuses" : undefined,
    public: FIGURES,
    blocks: [
      { type: "stats", items: stats },
      { type: "stats", items: scores },
      { type: "chips", caption: senses && capitalised(senses), items: bonuses.map((label) => ({ label })) },
      tableOf(["Attack", "To hit", "Damage", "Save"], attacks.map(attackRow)),
      ...working,
    ],
  };
}

function attitudesCard(animal: Pet, world: World<Valenor>): Card {
  const items = world.handlers().map(({ id, name }) => {
    const { attitude, suffering } = bondOf(animal, id);
    const mood = suffering === "none" ? "" : `, ${SUFFERINGS[suffering].toLowerCase()}`;
    const input = { animal: animal.name, handler: name, attitude };
    return {
      cells: [name, capitalised(attitude) + mood],
      button: button("Change", "set-attitude", input, { form: true, public: false }),
    };
  });
  return { title: "Attitudes", public: true, blocks: [{ type: "table", columns: ["Toward", "It is"], items }] };
}

export function sheet(animal: Pet, world: World<Valenor>): Card[] {
  const project = workOf(animal);
  const obstacles = project ? [] : obstacleCards(animal);
  const tame = isTame(animal);
  const trainable = obstacles.length === 0;
  return [
    ...(project ? workCards(animal, project, world) : []),
    ...obstacles,
    ...(!project && trainable && !tame ? prospectCards(animal, world) : []),
    ...(tame && !project && !animal.gone ? commandCards(animal, world) : []),
    tricksCard(animal, trainable && !animal.gone, world),
    ...(tame && project ? commandCards(animal, world) : []),
    statBlockCard(animal, world),
    attitudesCard(animal, world),
  ];
}
