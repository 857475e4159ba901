import {
  type AnimalRoll,
  type Block,
  type Button,
  block,
  button,
  type Card,
  count,
  exactSolver,
  forecastBars,
  healthBlocks,
  isAnimal,
  isDown,
  naming,
  prospectOf,
  quantile,
  type Spread,
  type Standing,
  type TreeNode,
  titled,
  type World,
} from "../../kit.ts";
import { ATTRIBUTE_NAMES, secretOf } from "./attributes.ts";
import { isOurs, skills } from "./catalogs.ts";
import { claim } from "./claiming.ts";
import { buySkill, command, knows, nextTurn, train } from "./commands.ts";
import { fall, fallingObject, spendStamina } from "./harm.ts";
import { CALLS, earnedBy, isTrained, keepersOf, sparePoints, training, trainingByTurns } from "./obedience.ts";
import { staminaLeft, untilRefill } from "./stamina.ts";
import type { Character, Ninja, Pet } from "./state.ts";

const OBEDIENCE = ["obedience"];

export function standing(pet: Pet, world: World<Ninja>): Standing {
  if (isDown(pet, world)) return { status: "down", badge: "No Health left", tone: "bad" };
  if (!pet.owner) return { status: "unclaimed", badge: "Unclaimed", tone: "plain" };
  const keepers = keepersOf(pet, world);
  if (keepers.some((keeper) => isTrained(pet, keeper))) return { status: "trained", badge: "Trained", tone: "good" };
  const earned = Math.max(0, ...keepers.map((keeper) => earnedBy(keeper, pet)));
  const progress = world.sees(pet, "obedience") ? `${earned}/${pet.ninja.obedience}` : count(earned, "point");
  return { status: "training", badge: `Training · ${progress}`, tone: "warn" };
}

export function staminaBlocks(who: Pet | Character, world: World<Ninja>): Block[] {
  const named = naming(who);
  const track = { label: `Stamina ${untilRefill(world)}`, filled: staminaLeft(who, world), of: who.ninja.stamina };
  const items = [
    button(spendStamina.label, spendStamina, named, { form: true }),
    button(fall.label, fall, named, { form: true }),
    button(fallingObject.label, fallingObject, named, { form: true }),
  ];
  return [block.tracks([track], { public: isAnimal(who) ? ["attributes"] : true }), block.gmButtons(items)];
}

/** Outside a scene, nothing else would refill Stamina short of advancing the clock. */
function refillBlock(characters: Character[], world: World<Ninja>): Block {
  const wanted = nextTurn.available?.(world) && characters.some((one) => staminaLeft(one, world) === 0);
  return block.gmButtons([wanted && button(nextTurn.label, nextTurn, {}, { primary: true })]);
}

function commandButtons(pet: Pet, keeper: Character, world: World<Ninja>): Button[] {
  const pair = { animal: pet.name, handler: keeper.name };
  const by = pet.owner === keeper.id ? "" : `${keeper.name}: `;
  const { reasons, hope } = prospectOf(command, world, { animal: pet, handler: keeper, call: "odd" });
  const note = reasons[0] ?? `1 of ${keeper.name}'s ${staminaLeft(keeper, world)} Stamina`;
  const first = { primary: reasons.length === 0, note };
  if (isTrained(pet, keeper)) {
    const known = pet.ninja.skills.map((order) => button(`${by}${order}`, command, { ...pair, order }));
    return [button(`${by}Command`, command, pair, first), ...known];
  }
  // The roll reads its secret Obedience only to see that it is not yet trained, which players know.
  const rolled = { rolls: reasons.length === 0, chance: hope };
  return CALLS.map((call) =>
    button(`${by}Command, calling ${call}`, command, { ...pair, call }, { ...rolled, ...(call === "odd" && first) }),
  );
}

function obedienceBlock(pet: Pet, keeper: Character): Block {
  const { obedience: of } = pet.ninja;
  const label = pet.owner === keeper.id ? "Obedience" : `Obedience (${keeper.name})`;
  const filled = Math.min(of, earnedBy(keeper, pet));
  return block.tracks([{ label, filled, of, tone: "good" }], { public: OBEDIENCE });
}

function forecastBlock(pet: Pet, keeper: Character, world: World<Ninja>): Block {
  const { stamina } = keeper.ninja;
  if (stamina === 0) return block.text(`${keeper.name} has no Stamina to train it with.`, { tone: "bad" });
  const process = trainingByTurns(
    training(earnedBy(keeper, pet), pet.ninja.obedience),
    stamina,
    staminaLeft(keeper, world),
  );
  const { mean, distribution } = exactSolver.solve(process).spent as Spread;
  const unit = world.rulings.staminaRefills;
  return {
    type: "forecast",
    figure: count(mean, unit),
    title: `to be fully trained by ${keeper.name}, on average`,
    caption: `At ${count(stamina, "command")} a ${unit}, nine times in ten it takes ${quantile(distribution, 0.9)} or fewer.`,
    bars: forecastBars([{ label: "Trained", tone: "good", distribution }], (turns) => count(turns, unit)),
  };
}

function trainingCards(pet: Pet, keeper: Character, world: World<Ninja>): Card[] {
  const trained = isTrained(pet, keeper);
  const drill = button(train.label, train, { animal: pet.name, handler: keeper.name }, { form: true });
  const spare = { label: "Points to spend", value: sparePoints(pet, keeper), public: OBEDIENCE };
  const blocks = [
    obedienceBlock(pet, keeper),
    block.stats([{ label: "Points earned", value: earnedBy(keeper, pet) }, trained && spare]),
    refillBlock([keeper], world),
    block.gmButtons([!trained && drill]),
  ];
  return [
    { title: `${trained ? "Trained by" : "Training with"} ${keeper.name}`, public: true, blocks },
    { title: "Forecast", public: OBEDIENCE, blocks: trained ? [] : [forecastBlock(pet, keeper, world)] },
  ];
}

function skillsCard(pet: Pet, world: World<Ninja>): Card {
  const buyers = world.sees(pet, "obedience") ? keepersOf(pet, world) : [];
  const known = pet.ninja.skills.map(
    (label): TreeNode => ({ label, state: "known", note: world.entry(skills, label)?.effect }),
  );
  const others = world.entries(skills).flatMap((skill): TreeNode[] => {
    const { name: label, cost, effect = "" } = skill;
    if (knows(pet, label)) return [];
    const note = `${count(cost, "point")}${isOurs(skills, skill) ? " (our example)" : ""}. ${effect}`.trim();
    const buyer = buyers.find((handler) => !prospectOf(buySkill, world, { animal: pet, handler, skill }).reasons[0]);
    const buy = buyer && button("Buy", buySkill, { animal: pet.name, handler: buyer.name, skill: label });
    return [{ label, state: buy ? "open" : "locked", note, button: buy }];
  });
  const blocks = [
    block.tree([...known, ...others]),
    block.gmButtons([button("Define a skill", { name: "house-skill" }, {}, { form: true })]),
  ];
  return { title: "Skills", subtitle: "Bought with points earned after training", order: 20, public: true, blocks };
}

export function petSheet(pet: Pet, world: World<Ninja>): Card[] {
  const scores = ATTRIBUTE_NAMES.flatMap((name) => {
    const value = pet.ninja[name];
    return value === undefined ? [] : { label: titled(name), value, public: [secretOf(name)] };
  });
  const text = "It can be bought, found or stolen. Whoever claims it must care for it until they part.";
  const claiming = button(claim.label, claim, { animal: pet.name }, { form: true, primary: true, public: false });
  const unclaimed = pet.owner ? [] : [block.text(text), block.buttons([claiming])];
  return [
    { title: "Nobody's pet", public: true, blocks: unclaimed },
    ...keepersOf(pet, world).flatMap((keeper) => trainingCards(pet, keeper, world)),
    { title: "Attributes", public: true, blocks: [block.stats(scores), ...staminaBlocks(pet, world)] },
    skillsCard(pet, world),
  ];
}

export function petRolls(pet: Pet, world: World<Ninja>): AnimalRoll[] {
  return keepersOf(pet, world).map((keeper) => ({
    name: pet.owner === keeper.id ? "Command" : `${keeper.name}'s command`,
    detail: isTrained(pet, keeper) ? "obeyed without a roll" : "Odds & Evens on a d4",
    items: commandButtons(pet, keeper, world),
  }));
}

export function sceneCards(world: World<Ninja>): Card[] {
  const cardOf = (who: Character): Card => {
    const blocks = [...healthBlocks(who, world), ...staminaBlocks(who, world)];
    return { title: who.name, about: [who], public: true, blocks };
  };
  return [
    { title: "Stamina is spent", blocks: [refillBlock(world.handlers(), world)] },
    ...world.handlers().map(cardOf),
  ];
}
