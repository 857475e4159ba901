import * as core from "../../../kit.ts";
import { field, forNow, InputError, listed, notWithParty, optionsOf, percent, say } from "../../../kit.ts";
import type { Attack } from "../creature.ts";
import { partsIn } from "../damage-types.ts";
import { hasTrait, needed } from "../figures.ts";
import { cannotAct, creatureOf, effectsOn } from "../in-play.ts";
import * as rules from "../rules/attacks.ts";
import { type Aim, type Damage, routineOf, type Strike, totalDamage } from "../rules/attacks.ts";
import type { Test } from "../rules/conditions.ts";
import { type EdgeInput, edgeFields, leaningOf } from "../rules/d20.ts";
import { type Animal, FIGURES, kit, type Play, type World } from "../state.ts";
import { wound } from "./wounds.ts";

export const aimFields = {
  with: field.text("With").optional().help("Left empty, its Multiattack, or else its first attack."),
  target: kit.animal("Target").optional().help("Another of the campaign's animals, which takes the damage."),
  against: field.integer("Against armor class", { min: 0, max: 999 }).optional(),
  ...edgeFields,
};

type Aiming = EdgeInput & { animal?: Animal; target?: Animal; against?: number };

/** How one attack stands, with the conditions of both. A melee attack is taken to be made from beside its target. */
export function aimOf(attack: Attack, input: Aiming, world: World | undefined): Aim {
  const { animal, target, against } = input;
  if (target && against !== undefined) throw new InputError("Give a target or an armor class, not both.", "against");
  const [own, theirs] = [animal, target].map((one) => (one && world ? effectsOn(one, world) : []));
  const reach: Test = rules.isMelee(attack) ? "meleeAgainst" : "rangedAgainst";
  const needsAc = target && world && attack.bonus !== undefined;
  return {
    ...leaningOf(input, ["attack", own ?? []], [reach, theirs ?? []]),
    against: needsAc ? (world.figure(target, "defence")?.value ?? needed(creatureOf(target, world), "ac")) : against,
    exposed: reach === "meleeAgainst" && theirs?.some(({ exposed }) => exposed),
  };
}

export const isSpent = ({ fifthEdition: { spent = [] } }: Animal, { name }: Attack): boolean =>
  spent.some(({ attack }) => attack === name);

export const strikesMagically = (animal: Animal): boolean =>
  hasTrait(animal.fifthEdition.creature, /^(magic|angelic|hellish) weapons/i);

const fields = {
  animal: kit.animal(),
  ...aimFields,
  rider: field.flag("Only the damage of its save").advanced().help("After a hit, once the target has rolled its save."),
  saved: field.flag("The target made its save").advanced().help("For a rider, or a breath: half the damage, or none."),
};
type Input = core.Values<typeof fields>;

function guards(world: World, input: Input): core.Reasons {
  const { animal, target, rider } = input;
  if (target?.id === animal.id) throw new InputError(`${animal.name} cannot attack itself.`, "target");
  if (target?.gone) throw new InputError(`${target.name} is no longer here (${target.gone.how}).`, "target");
  const routine = routineOf(creatureOf(animal, world), animal.name, input.with);
  if (input.saved && !rider && routine.every(({ bonus }) => bonus !== undefined))
    throw new InputError("A save counts only against a rider's damage, or an attack with no roll to hit.", "saved");
  // Reading the target's figures makes it the GM's to confirm where those are secret.
  if (target) creatureOf(target, world);
  const hindrance = cannotAct(animal, world);
  return [
    hindrance && forNow(hindrance),
    ...[animal, target].flatMap((one) => (one ? notWithParty(one, world) : [])),
    ...routine.map((one) => !rider && isSpent(animal, one) && forNow(`${one.name} has yet to recharge.`)),
  ];
}

/** "11 damage (7 piercing and 4 poison)", or "7 piercing damage". */
function damageText(damage: readonly Damage[]): string {
  const parts = damage.map(({ points, type }) => (type ? `${points} ${type}` : String(points)));
  return damage.length > 1
    ? `${totalDamage(damage)} damage (${listed(parts)})`
    : parts.map((part) => `${part} damage`).join("");
}

function tellStrike(play: Play, { animal, target, against }: Input, attack: Attack, strike: Strike): void {
  const { result, total, damage } = strike;
  const judged = total !== undefined && (target || against !== undefined || result !== "hit");
  const toHit = total === undefined ? "" : `${total} to hit${against === undefined ? "" : ` against AC ${against}`}`;
  const figures = [toHit, damageText(damage)].filter(Boolean).join(", ");
  const rider = result === "miss" ? undefined : rules.riderText(attack);
  const tone = result === "miss" ? "bad" : "good";
  const verdict = judged ? ({ tone, badge: result } as const) : {};
  const said = (...parts: (string | undefined)[]): core.Telling["aside"] => {
    const text = parts.flatMap((part) => (part ? `${part}.` : [])).join(" ");
    return text ? { text, public: FIGURES } : undefined;
  };
  if (!target) {
    const text = say`${animal}'s ${attack.name}${figures && `: ${figures}`}.`;
    play.tell("attack", text, { public: FIGURES, ...verdict, aside: said(rider) });
    return;
  }
  const verb = total === undefined ? "strikes at" : result === "miss" ? "misses" : "hits";
  const text = say`${animal} ${verb} ${target} with its ${attack.name}.`;
  play.tell("attack", text, { public: true, ...verdict, aside: said(figures, rider) });
}

/** A save takes away all the damage that turns on it, or half. */
function afterSave(damage: Damage[], { half }: Attack, saved: boolean): Damage[] {
  return saved ? damage.map((part) => ({ ...part, points: half ? Math.floor(part.points / 2) : 0 })) : damage;
}

function riderOf(play: Play, attack: Attack): Strike {
  const parts = partsIn(attack.saveDamage);
  if (parts.length === 0) throw new InputError(`${attack.name} has no damage that turns on a save.`, "rider");
  return { result: "hit", damage: rules.rollDamage(attack.name, parts, play.roller) };
}

function makeAttack(play: Play, input: Input, attack: Attack): void {
  const { animal, target, rider, saved } = input;
  const strike = rider ? riderOf(play, attack) : rules.strike(attack, aimOf(attack, input, play), play.roller);
  if (strike.total === undefined) strike.damage = afterSave(strike.damage, attack, saved);
  tellStrike(play, input, attack, strike);
  const own = animal.fifthEdition;
  if (attack.recharge && !isSpent(animal, attack))
    own.spent = [...(own.spent ?? []), { attack: attack.name, at: play.now }];
  if (target && strike.damage.length > 0)
    wound(play, target, strike.damage, { magical: strikesMagically(animal), critical: strike.result === "critical" });
}

export const attack = kit.action({
  name: "attack",
  label: "Attack",
  summary: "Its own roll to hit, and then its damage. A save that it calls for is shown, and not rolled.",
  players: true,
  fields,
  offered: (animal, world) => world.ifKnown(animal, (known) => !!known.fifthEdition.creature.attacks?.length) === true,
  form(world, input) {
    const { animal } = input;
    if (!animal) return {};
    const creature = creatureOf(animal, world);
    const options = { with: optionsOf(rules.attackNames(creature)) };
    const [first] = options.with.length > 0 ? routineOf(creature, animal.name, input.with) : [];
    const aim = first?.bonus === undefined ? undefined : aimOf(first, input, world);
    if (!first || aim?.against === undefined) return { options };
    const { miss } = core.exactSolver.once(
      rules.RESULTS,
      (roller) => rules.strike({ name: first.name, bonus: first.bonus }, aim, roller).result,
    ).outcomes;
    return { options, hint: `${first.name} hits ${percent(1 - miss)} of the time.` };
  },
  guards,
  run(play, input) {
    const { animal, target } = input;
    for (const one of routineOf(creatureOf(animal, play), animal.name, input.with))
      if (!target?.gone && !target?.away) makeAttack(play, input, one);
  },
});

export const recharge = kit.action({
  name: "recharge",
  label: "Roll to recharge",
  summary: "A d6 at the start of its turn, for each attack that it has spent.",
  players: true,
  fields: { animal: kit.animal() },
  offered: (animal, world) => world.ifKnown(animal, (known) => known.fifthEdition.spent !== undefined) === true,
  guards(world, { animal }) {
    const { spent } = animal.fifthEdition;
    if (!spent) throw new InputError(`${animal.name} has nothing to recharge.`, "animal");
    return [world.scene && spent.some(({ at }) => at === world.now) && forNow("It rolls to recharge next round.")];
  },
  run(play, { animal }) {
    const { creature, spent = [] } = animal.fifthEdition;
    const left = spent.filter(({ attack: name }) => {
      const atLeast = creature.attacks?.find((one) => one.name === name)?.recharge ?? 1;
      const back = play.roller.check({ rule: "recharge", label: "Recharge", dice: "d6", atLeast, public: FIGURES });
      const text = say`${animal}'s ${name} ${back ? "is ready again" : "does not recharge"}.`;
      play.tell("recharge", text, { public: FIGURES, tone: back ? "good" : "plain" });
      return !back;
    });
    animal.fifthEdition.spent = left.length > 0 ? left.map((one) => ({ ...one, at: play.now })) : undefined;
  },
});

/** Between fights there is time enough for any roll. */
export function rechargeAll(play: Play): void {
  for (const animal of play.animals(({ fifthEdition }) => fifthEdition.spent !== undefined)) {
    animal.fifthEdition.spent = undefined;
    play.tell("recharge", say`${animal} gets its breath back.`, { public: FIGURES });
  }
}
