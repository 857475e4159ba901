import { count } from "../../basics/words.ts";
import type { Ruleset } from "../../campaign/contract/ruleset.ts";
import { type Block, type Button, button, type Card } from "../../campaign/contract/sheet.ts";
import type { Play, World } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import { bondOf, commanderOf, isTame } from "./bonds.ts";
import { checkFor, commandsGiven, isDown } from "./commands.ts";
import { chanceToPass } from "./forecast.ts";
import { knows, lessonName, trickOf } from "./lessons.ts";
import { COMMAND_COSTS, cannotFail, RISKS, type Risk } from "./obedience.ts";
import { FIGURES, type Keeper, type Lesson, type Pet, type Valenor } from "./shape.ts";
import { tricks } from "./tricks.ts";

const PEACEABLE = "Non-aggression";
/** Their results need a terrain, a skill or a DC, so their buttons open the action of the same name. */
const WITH_FORMS = new Set(["hunt", "perform", "track"]);
/** Beyond this, the scene lists animals and leaves their commands to their sheets. */
const MOST_CARDS = 24;
const MOST_NAMED = 4;

function commandButton(animal: Pet, handler: Keeper, lesson: Lesson, risk: Risk, world: World<Valenor>): Button {
  const trick = trickOf(world, lesson.trick);
  const check = checkFor(animal, handler, trick, risk);
  const variant = trick.repeats === "variant";
  const input = {
    animal: animal.name,
    handler: handler.name,
    trick: trick.name,
    risk,
    which: variant ? lesson.detail : undefined,
  };
  const label = variant ? lessonName(lesson) : trick.name;
  if (trick.result && WITH_FORMS.has(trick.result)) return button(`${label}…`, trick.result, input, { form: true });
  return button(label, "command", input, {
    rolls: !cannotFail(check),
    chance: cannotFail(check) ? undefined : { value: chanceToPass(check) },
    primary: trick.result === "recall" && animal.data.attacking !== undefined,
  });
}

function warnings(animal: Pet, handler: Keeper): Block[] {
  const { attacking, tricks: known } = animal.data;
  const { suffering } = bondOf(animal, handler.id);
  return [
    attacking && `It is attacking ${attacking}, and will go on until that is down or it is called to heel (DC 20).`,
    suffering === "wary" && `It is wary of ${handler.name}: every risk counts one step higher.`,
    suffering === "refusing" && `It no longer listens to ${handler.name}.`,
    !knows(known, PEACEABLE) && `Without ${PEACEABLE}, it may flee or attack with no warning.`,
  ].flatMap((text): Block[] => (text ? [{ type: "text", text, tone: "warn" }] : []));
}

/** One tap for each trick at no risk, and a form for each higher risk. */
function commandBlocks(animal: Pet, handler: Keeper, world: World<Valenor>): Block[] {
  const lessons = animal.data.tricks.filter(({ trick }) => {
    const entry = world.entry(tricks, trick);
    return entry && entry.command !== "none";
  });
  const listens = bondOf(animal, handler.id).suffering !== "refusing";
  const away = animal.projects.some(({ kind }) => kind === "delivery");
  if (away) return [{ type: "text", text: "It is away on its route." }];
  if (isDown(animal)) return [{ type: "text", text: "It is down, and takes no commands.", tone: "bad" }];
  if (!listens || lessons.length === 0) return warnings(animal, handler);

  const input = { animal: animal.name, handler: handler.name };
  const risky = (["minor", "major"] as const).map((risk) =>
    button(
      `Command at ${RISKS[risk].toLowerCase()}`,
      "command",
      { ...input, risk },
      { form: true, chance: { value: chanceToPass(checkFor(animal, handler, undefined, risk)) } },
    ),
  );
  const down = animal.data.attacking
    ? [button("Its target is down", "end-attack", { animal: animal.name }, { public: false })]
    : [];
  return [
    ...warnings(animal, handler),
    {
      type: "buttons",
      items: [...lessons.map((lesson) => commandButton(animal, handler, lesson, "none", world)), ...down],
    },
    { type: "buttons", items: risky },
  ];
}

export function commandCards(animal: Pet, world: World<Valenor>): Card[] {
  const handler = commanderOf(animal, world);
  if (!handler) return [];
  return [
    {
      title: "Commands",
      subtitle: `from ${handler.name}`,
      wide: true,
      public: true,
      blocks: commandBlocks(animal, handler, world),
    },
  ];
}

function animalCard(animal: Pet, world: World<Valenor>): Card {
  const { name, kind, data } = animal;
  const handler = commanderOf(animal, world);
  const { hp } = data.creature;
  const blocks: Block[] = [];
  if (hp)
    blocks.push({
      type: "tracks",
      public: FIGURES,
      items: [{ label: "Hit points", filled: Math.max(0, hp - (data.damage ?? 0)), of: hp, tone: "good" }],
    });
  blocks.push({ type: "chips", items: animal.conditions.map((label) => ({ label, tone: "warn" })) });
  blocks.push(
    ...(handler ? commandBlocks(animal, handler, world) : [{ type: "text", text: "It takes no commands." } as const]),
  );
  const actions = { hurt: "Hurt", ...(data.damage ? { heal: "Heal" } : {}), "add-condition": "Condition" };
  const items = Object.entries(actions).map(([action, label]) =>
    button(label, action, { animal: name }, { form: true }),
  );
  blocks.push({ type: "buttons", items, public: false });
  return { title: name, subtitle: handler ? `${kind} · ${handler.name}` : kind, about: [animal], public: true, blocks };
}

function turnCard(world: World<Valenor>): Card {
  const most = COMMAND_COSTS.length;
  const items = world
    .handlers()
    .map((handler) => ({ label: handler.name, filled: Math.min(most, commandsGiven(handler, world)), of: most }));
  const [, two, three] = COMMAND_COSTS;
  const blocks: Block[] = [
    { type: "tracks", items },
    { type: "text", text: `One is free, two take ${two}, and three take ${three}.` },
  ];
  return { title: "Commands this round", public: true, blocks };
}

function cards(world: World<Valenor>): Card[] {
  const animals = world.scene
    ? world.present()
    : world.animals((animal) => isTame(animal) && world.placeOf(animal).routine === "party");
  const ordered = [...animals.filter(isTame), ...animals.filter((animal) => !isTame(animal))];
  const rest = ordered.slice(MOST_CARDS).map(({ name, kind }) => ({ name, kind }));
  const empty: Block[] =
    animals.length > 0 ? [] : [{ type: "text", text: "Tame an animal or add a pet, and its commands appear here." }];
  return [
    ...(world.scene ? [turnCard(world)] : []),
    ...ordered.slice(0, MOST_CARDS).map((animal) => animalCard(animal, world)),
    {
      title: "Also here",
      subtitle: "command them from their sheets",
      wide: true,
      public: true,
      blocks: [{ type: "group", items: rest }],
    },
    { title: "No companions yet", public: true, blocks: empty },
  ];
}

function newRound(play: Play<Valenor>): void {
  play.data.commands = {};
}

export const scene: Ruleset<Valenor>["scene"] = {
  unit: "round",
  seconds: 6,
  startLabel: "Start combat",
  cards,
  started(play) {
    newRound(play);
    const unruly = play.present().filter((animal) => isTame(animal) && !knows(animal.data.tricks, PEACEABLE));
    const others = count(unruly.length - MOST_NAMED, "other");
    const who = unruly.length > MOST_NAMED + 1 ? say`${unruly.slice(0, MOST_NAMED)}, with ${others},` : say`${unruly}`;
    if (unruly.length > 0)
      play.tell(
        "unruly",
        say`Without ${PEACEABLE}, ${{ phrase: who }} may flee or attack unbidden. That is the GM's call.`,
        {
          tone: "warn",
        },
      );
  },
  nextRound: newRound,
  ended(play) {
    newRound(play);
    for (const animal of play.animals(({ data }) => data.attacking !== undefined)) animal.data.attacking = undefined;
  },
};
