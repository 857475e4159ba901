import { type Block, block, button, type Card, capitalised, type Standing, spanText } from "../../../kit.ts";
import { rest, restParty, wantsRest } from "../actions/rests.ts";
import { sendAway } from "../actions/summoning.ts";
import { fallOf, stabilize, VANISHED } from "../actions/wounds.ts";
import { boundAs, isSpirit } from "../in-play.ts";
import { effectsOf } from "../rules/conditions.ts";
import { DEATH_SAVES } from "../rules/wounds.ts";
import { type Animal, BOUND, FIGURES, type World } from "../state.ts";

export function standing(animal: Animal, world: World, soFar: Standing): Standing {
  const [fall, bound] = [animal.damage && world.ifKnown(animal, fallOf), boundAs(animal)];
  if (fall) return { ...soFar, badge: fall.wakesAt === undefined ? "Dying" : "Stable", tone: "bad" };
  if (animal.away === VANISHED) return { ...soFar, badge: "Vanished", tone: "warn" };
  return bound ? { ...soFar, badge: BOUND[bound], tone: "good" } : soFar;
}

const LEFT_DYING = { tended: "it has been tended, and lives", rolls: "its death saves are rolled" };

function fallBlocks(animal: Animal, world: World): Block[] {
  const fall = fallOf(animal, world);
  if (!fall) return [];
  if (fall.wakesAt !== undefined)
    return [block.text(`Stable. It comes round in ${spanText(fall.wakesAt - world.now)}.`, { tone: "warn" })];
  const successes = { label: "Death saves made", filled: fall.successes, of: DEATH_SAVES, tone: "good" } as const;
  const failures = { label: "Death saves failed", filled: fall.failures, of: DEATH_SAVES, tone: "bad" } as const;
  const left = `Our ruling: if it is still dying at a long rest, ${LEFT_DYING[world.rulings.leftDying]}.`;
  return [
    block.tracks([successes, failures]),
    block.buttons([button(stabilize.label, stabilize, { animal: animal.name }, { rolls: true })]),
    block.text(left, { ruling: "leftDying" }),
  ];
}

/** What its conditions do, one line for each. */
function effectBlocks({ conditions }: Animal): Block[] {
  const lines = new Map<string, string>();
  for (const { name, text } of effectsOf(conditions))
    lines.set(name, `${lines.get(name) ?? `${capitalised(name)}:`} ${text}`);
  return block.paragraphs([...lines.values()], { tone: "warn" });
}

/** Beside its hit points: how near it is to death, and how it recovers. */
export function recoveryCard(animal: Animal, world: World): Card {
  const named = { animal: animal.name };
  const here = !animal.gone && animal.away !== VANISHED;
  const blocks = [
    ...fallBlocks(animal, world).map((one) => ({ ...one, public: FIGURES })),
    block.buttons([
      button("Rest", rest, named, { form: true }),
      isSpirit(animal) && button("Dismiss", sendAway, named),
    ]),
  ];
  return { title: "Recovery", top: true, order: -99, public: true, blocks: here ? blocks : [] };
}

export function conditionsCard(animal: Animal): Card {
  return { title: "Its conditions", order: -15, public: true, blocks: animal.gone ? [] : effectBlocks(animal) };
}

/** At the Table between fights, while any has something to gain. */
export function restCards(world: World): Card[] {
  if (world.scene || world.animals((animal) => animal.away !== VANISHED && wantsRest(animal)).length === 0) return [];
  const items = [
    button("Short rest", restParty, { kind: "short" }, { rolls: true, note: "An hour" }),
    button("Long rest", restParty, { kind: "long" }, { note: "8 hours" }),
  ];
  return [{ title: "Rest", subtitle: "For every animal", blocks: [block.buttons(items)] }];
}
