import { capitalised, count, listed, number, percent, titled } from "../../basics/words.ts";
import { forecastBars } from "../../campaign/contract/forecast-bars.ts";
import type { Standing } from "../../campaign/contract/ruleset.ts";
import {
  type Block,
  type Button,
  button,
  type Card,
  type Track,
  type TreeNode,
} from "../../campaign/contract/sheet.ts";
import type { World } from "../../campaign/contract/world.ts";
import { exactSolver } from "../../odds/exact.ts";
import { quantile } from "../../odds/spread.ts";
import { healthLeft, isDown, staminaLeft } from "./body.ts";
import { isOurs, skills } from "./catalogs.ts";
import { keepersOf, knows, obstacles } from "./commands.ts";
import { bondOf, drilling, isTrained, pointsAfterCommand, sparePoints } from "./obedience.ts";
import { ATTRIBUTE_NAMES, type Body, type Character, type Ninja, type Pet } from "./shape.ts";

const FIGURES = ["attributes"];
const OBEDIENCE = ["obedience"];

export function standing(pet: Pet, world: World<Ninja>): Standing {
  const { acquired, skills: known } = pet.data;
  const line = [pet.kind, acquired && capitalised(acquired), known.length > 0 && count(known.length, "skill")]
    .filter(Boolean)
    .join(" · ");
  if (isDown(pet.data)) return { status: "down", badge: "No Health left", tone: "bad", line };
  if (!pet.owner) return { status: "unclaimed", badge: "Unclaimed", tone: "plain", line };
  const keepers = keepersOf(pet, world);
  if (keepers.some((keeper) => isTrained(pet, keeper)))
    return { status: "trained", badge: "Trained", tone: "good", line };
  const earned = Math.max(0, ...keepers.map((keeper) => bondOf(pet, keeper).earned));
  const progress = world.sees(pet, "obedience") ? `${earned}/${pet.data.obedience}` : count(earned, "point");
  return { status: "training", badge: `Training · ${progress}`, tone: "warn", line };
}

export function characterLine({ data }: Character): string {
  return `Stamina ${data.stamina} · Health ${number(healthLeft(data))} of ${number(data.health)}`;
}

function bodyTracks(body: Body, world: World<Ninja>): Track[] {
  const health = healthLeft(body);
  return [
    { label: "Health", filled: health, of: body.health, tone: health * 3 <= body.health ? "bad" : "good" },
    { label: "Stamina this turn", filled: staminaLeft(body, world), of: body.stamina },
  ];
}

function harmButtons(who: { animal: string } | { handler: string }): Block {
  const actions = {
    hurt: "Damage",
    fall: "Fall",
    "falling-object": "Falling object",
    heal: "Heal",
    "spend-stamina": "Spend Stamina",
  };
  const items = Object.entries(actions).map(([action, label]) => button(label, action, who, { form: true }));
  return { type: "buttons", items, public: false };
}

function pointsTrack(pet: Pet, keeper: Character): Track {
  const { obedience } = pet.data;
  const filled = Math.min(obedience, bondOf(pet, keeper).earned);
  const label = pet.owner === keeper.id ? "Obedience" : `Obedience (${keeper.name})`;
  return { label, filled, of: obedience, tone: "good", public: OBEDIENCE };
}

function chanceToObey(): number {
  const rule = exactSolver.once(["obeys", "refuses"], (roller) =>
    pointsAfterCommand(0, 1, "odd", roller) ? "obeys" : "refuses",
  );
  return rule.outcomes.obeys;
}

function commandButtons(pet: Pet, keeper: Character, world: World<Ninja>): Button[] {
  if (obstacles(pet, keeper).length > 0) return [];
  const pair = { animal: pet.name, handler: keeper.name };
  const by = pet.owner === keeper.id ? "" : `${keeper.name}: `;
  const left = staminaLeft(keeper.data, world);
  const ready = {
    primary: left > 0,
    note: left > 0 ? `1 of ${keeper.name}'s ${left} Stamina` : "No Stamina left this turn",
  };
  if (isTrained(pet, keeper)) {
    const known = pet.data.skills.map((order) => button(`${by}${order}`, "command", { ...pair, order }));
    return [button(`${by}Command`, "command", pair, ready), ...known];
  }
  const rolled = { rolls: true, chance: { value: chanceToObey() } };
  return [
    button(`${by}Command, calling odd`, "command", { ...pair, call: "odd" }, { ...rolled, ...ready }),
    button(`${by}Command, calling even`, "command", { ...pair, call: "even" }, rolled),
  ];
}

/** Outside a scene nothing else would refill Stamina short of advancing the clock. */
function nextTurn(characters: Character[], world: World<Ninja>): Button[] {
  const spent = characters.some(({ data }) => staminaLeft(data, world) === 0);
  return spent && !world.scene ? [button("Let a turn pass", "next-turn", {}, { primary: true, public: false })] : [];
}

function forecast(pet: Pet, keeper: Character): Block[] {
  const { stamina } = keeper.data;
  const { spent } = exactSolver.solve(drilling(bondOf(pet, keeper).earned, pet.data.obedience, stamina));
  if (!spent) return [{ type: "text", tone: "bad", text: `${keeper.name} has no Stamina, so can never train it.` }];
  const { mean, distribution } = spent;
  return [
    {
      type: "forecast",
      figure: count(mean, "turn"),
      title: "to be fully trained, on average",
      caption: `At ${count(stamina, "command")} a turn, each obeyed ${percent(chanceToObey())} of the time. Nine times in ten it is done by turn ${quantile(distribution, 0.9)}.`,
      bars: forecastBars([{ label: "Trained", tone: "good", distribution }], (turn) => `turn ${turn}`),
    },
  ];
}

function forecastCard(pet: Pet, keeper: Character): Card {
  const title = pet.owner === keeper.id ? "Forecast" : `Forecast with ${keeper.name}`;
  return { title, public: OBEDIENCE, blocks: isTrained(pet, keeper) ? [] : forecast(pet, keeper) };
}

function trainingCard(pet: Pet, keeper: Character, world: World<Ninja>): Card {
  const trained = isTrained(pet, keeper);
  const left = `${staminaLeft(keeper.data, world)} of ${keeper.data.stamina}`;
  const drill = button(
    "Train turn after turn",
    "train",
    { animal: pet.name, handler: keeper.name },
    { form: true, public: false },
  );
  return {
    title: `${trained ? "Trained by" : "Training with"} ${keeper.name}`,
    subtitle: trained ? "Obeys without a roll" : "Odds & Evens on a d4 for each command",
    public: true,
    blocks: [
      { type: "tracks", items: [pointsTrack(pet, keeper)] },
      {
        type: "stats",
        items: [
          { label: "Points earned", value: bondOf(pet, keeper).earned },
          ...(trained ? [{ label: "Points to spend", value: sparePoints(pet, keeper), public: OBEDIENCE }] : []),
          { label: `${keeper.name}'s Stamina`, value: left, note: "this turn" },
        ],
      },
      {
        type: "buttons",
        items: [...commandButtons(pet, keeper, world), ...nextTurn([keeper], world), ...(trained ? [] : [drill])],
      },
    ],
  };
}

function skillsCard(pet: Pet, keepers: Character[], world: World<Ninja>): Card {
  const [buyer] = keepers
    .filter((keeper) => isTrained(pet, keeper))
    .sort((a, b) => sparePoints(pet, b) - sparePoints(pet, a));
  const known = pet.data.skills.map(
    (label): TreeNode => ({ label, state: "known", note: world.entry(skills, label)?.effect }),
  );
  const others = world
    .entries(skills)
    .filter(({ name }) => !knows(pet, name))
    .map((skill): TreeNode => {
      const { name, cost, effect = "" } = skill;
      const note = `${count(cost, "point")}${isOurs(skills, skill) ? " (our example)" : ""}. ${effect}`.trim();
      if (!buyer || !world.sees(pet, "obedience") || sparePoints(pet, buyer) < cost)
        return { label: name, state: "locked", note };
      const buy = button("Buy", "buy-skill", { animal: pet.name, handler: buyer.name, skill: name });
      return { label: name, state: "open", note, button: buy };
    });
  const define = button("Define a skill", "house-skill", {}, { form: true });
  return {
    title: "Skills",
    subtitle: "Bought with points earned after training",
    public: true,
    blocks: [
      { type: "tree", items: [...known, ...others] },
      { type: "buttons", items: [define], public: false },
    ],
  };
}

function claimButtons({ name }: Pet): Block {
  return {
    type: "buttons",
    public: false,
    items: [button("Claim as a pet", "claim", { animal: name }, { form: true, primary: true })],
  };
}

export function petSheet(pet: Pet, world: World<Ninja>): Card[] {
  const keepers = keepersOf(pet, world);
  const scores = ATTRIBUTE_NAMES.map((name) => ({
    label: titled(name),
    value: pet.data[name],
    public: name === "obedience" ? OBEDIENCE : FIGURES,
  }));
  const unclaimed: Card = {
    title: "Nobody's pet",
    public: true,
    blocks: [
      { type: "text", text: "It can be bought, found or stolen. Whoever claims it must care for it until they part." },
      claimButtons(pet),
    ],
  };
  return [
    ...(pet.owner
      ? keepers.flatMap((keeper) => [trainingCard(pet, keeper, world), forecastCard(pet, keeper)])
      : [unclaimed]),
    { title: "Attributes", public: true, blocks: [{ type: "stats", items: scores }] },
    {
      title: "Health and Stamina",
      public: true,
      blocks: [
        { type: "tracks", items: bodyTracks(pet.data, world), public: FIGURES },
        harmButtons({ animal: pet.name }),
      ],
    },
    skillsCard(pet, keepers, world),
  ];
}

function characterCard(character: Character, world: World<Ninja>, title: string): Card {
  return {
    title,
    public: true,
    about: [character],
    blocks: [{ type: "tracks", items: bodyTracks(character.data, world) }, harmButtons({ handler: character.name })],
  };
}

export function characterSheet(character: Character, world: World<Ninja>): Card[] {
  const items = world
    .animals((pet) => pet.owner === character.id)
    .map((pet) => {
      const { badge, tone } = standing(pet, world);
      return { name: pet.name, kind: pet.kind, badge, tone };
    });
  const none: Block = { type: "text", text: "No pets yet. Add an animal, then claim it." };
  return [
    characterCard(character, world, "Health and Stamina"),
    { title: "Pets in their care", public: true, blocks: [items.length > 0 ? { type: "group", items } : none] },
  ];
}

function sceneCard(pet: Pet, world: World<Ninja>): Card {
  const keepers = keepersOf(pet, world);
  const tracks = [
    ...keepers.filter((keeper) => !isTrained(pet, keeper)).map((keeper) => pointsTrack(pet, keeper)),
    ...bodyTracks(pet.data, world).map((track) => ({ ...track, public: FIGURES })),
  ];
  const whose = keepers.length > 0 ? ` · with ${listed(keepers.map(({ name }) => name))}` : "";
  return {
    title: pet.name,
    subtitle: `${standing(pet, world).badge}${whose}`,
    public: true,
    about: [pet],
    blocks: [
      pet.owner
        ? { type: "buttons", items: keepers.flatMap((keeper) => commandButtons(pet, keeper, world)) }
        : claimButtons(pet),
      { type: "tracks", items: tracks },
      harmButtons({ animal: pet.name }),
    ],
  };
}

export function sceneCards(world: World<Ninja>): Card[] {
  const pets = world.scene
    ? world.present()
    : world.animals((pet) => pet.owner !== undefined && pet.place === undefined);
  const characters = world.handlers();
  return [
    { title: "Stamina is spent", blocks: [{ type: "buttons", items: nextTurn(characters, world) }] },
    ...pets.map((pet) => sceneCard(pet, world)),
    ...characters.map((character) => characterCard(character, world, character.name)),
  ];
}
