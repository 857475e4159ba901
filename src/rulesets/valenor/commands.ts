import { InputError } from "../../basics/errors.ts";
import { listed, percent } from "../../basics/words.ts";
import type { Fields, Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Action } from "../../campaign/contract/ruleset.ts";
import type { Play, World } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import type { Check } from "../../dice/roller.ts";
import { bondOf, commanderOf, isTame } from "./bonds.ts";
import { carryOut, type Errand, errandFields } from "./errands.ts";
import { chanceToPass, checkText } from "./forecast.ts";
import { lessonName, sameName, trickOf } from "./lessons.ts";
import { COMMAND_COSTS, commandCheck, commandDc, obeys, RISKS, type Risk } from "./obedience.ts";
import { type Keeper, kit, type Lesson, type Pet, type Valenor } from "./shape.ts";
import { notFriendly } from "./training.ts";
import { type Trick, tricks } from "./tricks.ts";

const commandFields = {
  animal: kit.animal(),
  handler: kit.handler().optional(),
  risk: field
    .choice("Risk, as the animal sees it", RISKS)
    .or("none")
    .help("Arrows mean little to most animals; leaving a treat is a major sacrifice."),
};
const which = field.name("Which act or route").optional().help("Left empty, the first that it knows.");

export function checkFor(
  animal: Pet,
  handler: Keeper,
  trick: Trick | undefined,
  risk: Risk,
): Check & { atLeast: number } {
  const { suffering } = bondOf(animal, handler.id);
  const attacking = animal.data.attacking !== undefined;
  return commandCheck(handler.data.bonus, commandDc({ risk, suffering, attacking, trick }));
}

export function commandsGiven(handler: Keeper, world: World<Valenor>): number {
  return world.data.commands[handler.id] ?? 0;
}

export function isDown({ data }: Pet): boolean {
  return data.damage !== undefined && data.damage >= (data.creature.hp ?? Number.POSITIVE_INFINITY);
}

function lessonFor(animal: Pet, trick: Trick, detail: string | undefined): Lesson | undefined {
  const known = animal.data.tricks.filter((lesson) => sameName(lesson.trick, trick.name));
  const lesson = detail ? known.find((one) => sameName(one.detail, detail)) : known[0];
  if (lesson || known.length === 0) return lesson;
  throw new InputError(`${animal.name} knows ${listed(known.map(lessonName))}, and none called "${detail}".`, "which");
}

/** Commands take actions only within a scene. Returns a sentence on what this one cost, if anything. */
function spendCommand(play: Play<Valenor>, handler: Keeper, trick: Trick): string {
  if (!play.scene || trick.command === "free") return "";
  const given = commandsGiven(handler, play);
  if (given >= COMMAND_COSTS.length)
    play.refuse(`${handler.name} has given three commands this round, which is all that a turn allows.`, {
      public: true,
    });
  play.data.commands[handler.id] = given + 1;
  return given === 0
    ? ""
    : ` With command ${given + 1}, the turn's commands cost ${COMMAND_COSTS[Math.min(given, 2)]}.`;
}

function give(
  play: Play<Valenor>,
  trick: Trick,
  input: Values<typeof commandFields> & Errand & { which?: string },
): void {
  const { animal, risk } = input;
  const handler = play.handlerFor(animal, input.handler ?? commanderOf(animal, play));
  const lesson = lessonFor(animal, trick, input.which);
  const reasons = notFriendly(animal, handler);
  if (!lesson) reasons.push(`${animal.name} has not learned ${trick.name}.`);
  if (trick.command === "none") reasons.push(`${trick.name} is always on, and needs no command.`);
  if (bondOf(animal, handler.id).suffering === "refusing")
    reasons.push(`${animal.name} has suffered too much, and no longer listens to ${handler.name}.`);
  if (animal.projects.some(({ kind }) => kind === "delivery")) reasons.push(`${animal.name} is away on its route.`);
  if (isDown(animal)) reasons.push(`${animal.name} is down, and must be healed first.`);
  play.refuse(reasons, { public: true });

  const cost = spendCommand(play, handler, trick);
  const obeyed = obeys(checkFor(animal, handler, trick, risk), play.roller);
  const order = lesson ? lessonName(lesson) : trick.name;
  play.tell("command", say`${handler} calls for ${order}, and ${animal} ${obeyed ? "obeys" : "refuses"}.${cost}`, {
    public: true,
    tone: obeyed ? "good" : "bad",
    badge: obeyed ? "obeys" : "refuses",
  });
  if (!obeyed) return;
  const { attacking } = animal.data;
  if (attacking && trick.result !== "attack" && trick.result !== "recall") {
    const text = say`${animal} is attacking ${attacking}, and seldom leaves off for anything but Heel. That is the GM's call.`;
    play.tell("caution", text, { public: true, tone: "warn" });
  }
  carryOut(play, animal, trick, lesson ?? { trick: trick.name }, input);
}

export const command = kit.action({
  label: "Command",
  summary: "Ask it for a trick that it knows.",
  fields: {
    ...commandFields,
    trick: tricks.field("Trick"),
    target: errandFields.target,
    which: which.advanced(),
  },
  players: true,
  offered: (animal) => isTame(animal) && animal.data.tricks.length > 0,
  form(world, { animal, handler: given, trick, risk = "none" }) {
    if (!animal) return {};
    const names = new Set(animal.data.tricks.map((lesson) => lesson.trick));
    const known = [...names].map((name) => trickOf(world, name)).filter((one) => one.command !== "none");
    const options = { trick: known.map(({ name, effect }) => ({ value: name, label: name, note: effect })) };
    const handler = given ?? commanderOf(animal, world);
    const check = handler && checkFor(animal, handler, trick, risk);
    const hint = check && `${checkText(check)}: ${percent(chanceToPass(check))} to be obeyed.`;
    return { options, hint, values: { handler: handler?.name }, public: true };
  },
  run: (play, input) => give(play, input.trick, input),
});

/** A command with a form of its own, for a trick whose result is rolled or timed. */
function errand(result: NonNullable<Trick["result"]>, label: string, summary: string, fields: Fields): Action<Valenor> {
  const trickFor = ({ data }: Pet, world: World<Valenor>): Trick | undefined =>
    data.tricks.map(({ trick }) => trickOf(world, trick)).find((trick) => trick.result === result);
  return kit.action({
    label,
    summary,
    fields: { ...commandFields, ...fields, trick: tricks.field("Trick").optional().advanced() },
    players: true,
    offered: (animal, world) => trickFor(animal, world) !== undefined,
    run: (play, input) => give(play, input.trick ?? trickFor(input.animal, play) ?? trickOf(play, label), input),
  });
}

const { terrain, helped, dc, skill, stays } = errandFields;

export const errands = {
  hunt: errand("hunt", "Hunt", "It forages alone, and its catch goes into the stores.", { terrain }),
  perform: errand("perform", "Perform", "A Performance check for one of its acts.", { which, helped, dc }),
  track: errand("track", "Track", "It follows a scent that you give it.", { skill, dc }),
  deliver: errand("deliver", "Deliver", "It runs a route that it has learned.", { which, stays }),
};

export const endAttack = kit.action({
  label: "Its target is down",
  summary: "It stops attacking, with no command needed.",
  fields: { animal: kit.animal() },
  offered: ({ data }) => data.attacking !== undefined,
  run(play, { animal }) {
    if (!animal.data.attacking) throw new InputError(`${animal.name} is not attacking anything.`, "animal");
    play.tell("attack-ended", say`${animal} leaves off attacking ${animal.data.attacking}.`, { public: true });
    animal.data.attacking = undefined;
  },
});

function changingDamage(label: string, summary: string, sign: 1 | -1): Action<Valenor> {
  return kit.action({
    label,
    summary,
    fields: { animal: kit.animal(), points: field.integer("Hit points", { min: 1, max: 100_000 }) },
    offered: ({ data }) => sign > 0 || data.damage !== undefined,
    run(play, { animal, points }) {
      const { data } = animal;
      const most = data.creature.hp ?? Number.POSITIVE_INFINITY;
      data.damage = Math.min(most, Math.max(0, (data.damage ?? 0) + sign * points)) || undefined;
      const down = isDown(animal) ? " It is down." : "";
      if (down) data.attacking = undefined;
      const text = sign > 0 ? say`${animal} takes ${points} damage.${down}` : say`${animal} is healed for ${points}.`;
      play.tell(sign > 0 ? "hurt" : "healed", text, { public: true, tone: sign > 0 ? "bad" : "good" });
    },
  });
}

export const hurt = changingDamage("Hurt", "Take damage off its hit points.", 1);
export const heal = changingDamage("Heal", "Give it hit points back.", -1);
