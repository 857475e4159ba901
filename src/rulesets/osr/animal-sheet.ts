import { count, number, signed } from "../../basics/words.ts";
import { forecastBars } from "../../campaign/contract/forecast-bars.ts";
import { type Block, type Button, button, type Card, type Stat } from "../../campaign/contract/sheet.ts";
import type { World } from "../../campaign/contract/world.ts";
import type { Project } from "../../campaign/state/records.ts";
import { DAY, YEAR } from "../../campaign/state/time.ts";
import { chanceOf } from "../../odds/dice.ts";
import { exactSolver } from "../../odds/exact.ts";
import { ageAt } from "./aging.ts";
import { ageAtDeath, firstTellingAge } from "./animal-questions.ts";
import { bodyCard, roundCard, saveButtons } from "./body-cards.ts";
import { type Breed, gainsText, specialsOf } from "./breeds.ts";
import { declineText, ordinal } from "./calendar.ts";
import { BASE_SAVE, moraleBonuses, savesText } from "./checks.ts";
import { breedOf, changesTo, type Figure, type Figures, figuresOf, SAVES, worthOf } from "./figures.ts";
import { masterIsThere, moraleOf } from "./handling.ts";
import { heightText, jumpSave } from "./jumping.ts";
import { stone } from "./load.ts";
import { milesOf } from "./marching.ts";
import { attackText, defenseText } from "./market.ts";
import { daysLeft, daysToLearn } from "./mastery.ts";
import { legsIn } from "./party.ts";
import type { Beast, Osr } from "./shape.ts";

const JUMP_HEIGHTS = [48, 54, 60, 72];
const MOST_HANDLER_BUTTONS = 3;

function projectBlocks(project: Project<Osr>, world: World<Osr>): Block[] {
  const { kind, title, handler, startedAt, nextAt, pausedAt } = project;
  const left = daysLeft(project, world.now);
  const whole = Math.max(left, Math.ceil((nextAt - startedAt) / DAY));
  const label = kind === "mastering" ? `Days with ${world.handler(handler ?? "").name}` : `Days learning ${title}`;
  const wait: Button = {
    label: `Advance to ${world.date(nextAt)}`,
    command: { type: "advance", span: Math.max(0, nextAt - world.now) },
    public: false,
  };
  return [
    { type: "tracks", items: [{ label, filled: whole - left, of: whole, tone: "warn", marks: [] }] },
    { type: "buttons", items: pausedAt === undefined ? [wait] : [] },
  ];
}

function masterCard(beast: Beast, { morale }: Figures, world: World<Osr>): Card {
  const { name, data, projects } = beast;
  const input = { animal: name };
  const chips = moraleBonuses(masterIsThere(beast, world), 1).map(({ label, value }) => `${signed(value)} ${label}`);
  const obeys = (words: number): number => chanceOf(moraleOf(beast, world, false, words));
  const days = count(daysToLearn(world.rulings.masteringDays, beast, world), "day");
  const owner = world.ownerOf(beast);
  const suitors = projects.some(({ kind }) => kind === "mastering")
    ? []
    : owner && !data.master
      ? [owner]
      : world.handlers();
  const others = suitors.filter(({ id }) => id !== data.master);
  const courting =
    data.master || others.length > MOST_HANDLER_BUTTONS
      ? others.slice(0, 1).map(() => button("New master", "master", input, { form: true }))
      : others.map(({ name }, index) =>
          button(`Master: ${name}`, "master", { ...input, handler: name }, { note: days, primary: index === 0 }),
        );
  return {
    title: data.master ? `Answers to ${world.handler(data.master).name}` : "No master yet",
    subtitle: data.master ? "With whom it fights and moves unasked" : `It takes ${days} together`,
    public: true,
    blocks: [
      ...projects.flatMap((project) => projectBlocks(project, world)),
      {
        type: "chips",
        caption: "To obey, 2d6 within",
        items: [`Morale ${morale}`, ...chips, "−1 a word after the first"].map((label) => ({ label })),
      },
      {
        type: "buttons",
        items: [
          button("Command", "command", input, {
            form: true,
            primary: !courting.some(({ primary }) => primary),
            chance: { value: obeys(1) },
            note: "odds for one word",
          }),
          button("Meet a stranger", "react", input, { form: true, public: false }),
          ...courting,
        ],
      },
      { type: "chips", caption: "Trained in", items: data.training.map((label) => ({ label, tone: "good" })) },
      { type: "chips", caption: "Needs Morale to attack", items: data.friends.map((label) => ({ label })) },
    ],
  };
}

function figuresCard(beast: Beast, breed: Breed, figures: Figures, world: World<Osr>): Card {
  const stat = (label: string, value: string | number, figure?: Figure, more?: string): Stat => {
    const changes = figure
      ? changesTo(figure, beast, breed).map((change) => `${signed(change.value)} ${change.label}`)
      : [];
    return { label, value, note: [...(more ? [more] : []), ...changes].join(", ") || undefined };
  };
  const saves = (Object.keys(SAVES) as (keyof typeof SAVES)[]).map((save) =>
    stat(
      SAVES[save],
      figures[save] ? `${BASE_SAVE}, ${signed(figures[save])}` : BASE_SAVE,
      save,
      save === "might" && beast.data.maxHp >= 10 ? "from its HP" : undefined,
    ),
  );
  const flies = breed.family === "bird";
  const items = [
    stat("Attack", attackText(breed, figures.attack), "attack"),
    stat("Defense", defenseText(figures.defense, figures.missile), "defense"),
    stat("Morale", figures.morale, "morale"),
    ...saves,
    stat(flies ? "Fly" : "Run", `${figures.run} ft`, "run", "a move"),
    ...(flies ? [] : [stat("March", milesOf(breed, world.rulings).join("/"), undefined, "miles a Watch")]),
    stat(
      "Encumbrance",
      stone(figures.encumbrance),
      "encumbrance",
      breed.family === "dog" ? "objects count triple" : undefined,
    ),
    ...(figures.swim > 0 ? [stat("Swim", `${figures.swim} ft`, "swim", "a minute")] : []),
    ...(figures.examination > 0 ? [stat("Examination", figures.examination, "examination")] : []),
  ];
  const traits = [
    ...(breed.size ? [breed.size === "large" ? "Large" : "Small"] : []),
    ...(breed.weight ? [`Weighs ${stone(breed.weight)}`] : []),
    ...specialsOf(breed),
    ...(beast.data.ironRations ? ["Fed on iron rations"] : []),
  ];
  return {
    title: "Figures",
    wide: true,
    public: true,
    blocks: [
      { type: "stats", items },
      { type: "chips", items: traits.map((label) => ({ label })) },
      saveButtons(beast, world),
    ],
  };
}

function ageCard(beast: Beast, breed: Breed, { will }: Figures, world: World<Osr>): Card {
  const { bornAt, maxHp, declines } = beast.data;
  const first = firstTellingAge(breed, beast, world);
  const [, ages] = ageAtDeath({ breed, will }, maxHp, first, world.rulings, exactSolver);
  const next = `Next Will save on its ${ordinal(first)} birthday, ${world.date(bornAt + first * YEAR)}`;
  const failed = declines > 0 ? ` It has failed ${declines} so far.` : "";
  return {
    title: "Age",
    public: true,
    blocks: [
      {
        type: "forecast",
        figure: number(ages.mean, 1),
        title: "years, its likely span",
        caption: `It is ${ageAt(bornAt, world.now)} now`,
        bars: forecastBars([{ label: "age at death", tone: "plain", distribution: ages.distribution }], String),
      },
      { type: "text", text: `${next}. A failure costs ${declineText(breed)}.${failed}` },
      { type: "text", text: `Our ruling: ${savesText(world.rulings)}, and 0 HP is death.`, ruling: "saves" },
    ],
  };
}

function jumpCard({ name, data }: Beast, { will }: Figures, world: World<Osr>): Card {
  const heights = JUMP_HEIGHTS.map((inches) => {
    const check = jumpSave(inches, will, world.rulings);
    return button(
      heightText(inches),
      "jump",
      { animal: name, inches },
      { rolls: true, chance: { value: check ? chanceOf(check) : 1 } },
    );
  });
  return {
    title: "Jump",
    subtitle: data.rider ? `with ${world.handler(data.rider).name} up` : "riderless",
    public: true,
    blocks: [
      {
        type: "text",
        text: "A Will save from 4 feet. If it fails, it shies (the rider checks STR or falls) or crashes for 1d10 each.",
      },
      { type: "buttons", items: [...heights, button("Another height", "jump", { animal: name }, { form: true })] },
    ],
  };
}

function growthCard(beast: Beast, breed: Breed, world: World<Osr>): Card {
  const { level, xp, price } = beast.data;
  const input = { animal: beast.name };
  const working = level > 0 ? `${world.money(price)} × ${breed.valueFactor} for each level` : undefined;
  return {
    title: "Level and value",
    public: true,
    blocks: [
      {
        type: "stats",
        items: [
          { label: "Levels gained", value: level },
          { label: "XP", value: number(xp) },
          { label: "Value", value: world.money(worthOf(beast, world)), note: working },
        ],
      },
      { type: "text", text: `Each level: ${gainsText(breed)}.` },
      {
        type: "buttons",
        public: false,
        items: [
          button("Award XP", "award-xp", input, { form: true }),
          button("Gain a level", "level-up", input),
          button("Train", "train", input, { form: true }),
          button("Sell", "sell", input, { form: true }),
        ],
      },
    ],
  };
}

export function beastSheet(beast: Beast, world: World<Osr>): Card[] {
  const [breed, figures, legs] = [breedOf(beast, world), figuresOf(beast, world), legsIn(world)(beast)];
  const input = { animal: beast.name };
  const ridden = breed.family === "equine";
  const saddle = beast.data.rider
    ? button("Dismount", "dismount", input)
    : button("Mount", "ride", input, { form: true });
  const swims = figures.swim > 0 ? [button("Swim", "use-skill", { ...input, skill: "swim" }, { form: true })] : [];
  const inScene = !beast.gone && world.scene?.present.includes(beast.id);
  return [
    ...(inScene || (breed.family === "bird" && !beast.gone)
      ? [roundCard(beast, legs, world, inScene ? "This round" : "Flight")]
      : []),
    masterCard(beast, figures, world),
    bodyCard(beast, legs, ridden ? [saddle] : swims),
    figuresCard(beast, breed, figures, world),
    ...(beast.gone ? [] : [ageCard(beast, breed, figures, world)]),
    ...(ridden && !beast.gone ? [jumpCard(beast, figures, world)] : []),
    growthCard(beast, breed, world),
  ];
}
