import {
  type Animal,
  type AnimalRoll,
  type Attempt,
  attemptOf,
  type Button,
  button,
  count,
  Formulas,
  field,
  formulaField,
  formulaRollText,
  type Handler,
  InputError,
  optionsOf,
  orFault,
  type Roll,
  say,
  type World,
} from "../../kit.ts";
import { rowNamed } from "./lists.ts";
import { type Custom, FIGURES, kit, type Row } from "./state.ts";

type OwnRoll = Row<"rolls">;

/** With a target it is an attempt, and with none just a total. */
interface Throws {
  attempt?: Attempt;
  total?: Roll;
  damage?: Roll;
}

/** Throws an `InputError` if it names a figure that is not there. */
export function throwsOf(
  { name: label, roll, test, target, damage }: OwnRoll,
  animal: Animal<Custom>,
  world: World<Custom>,
  handler: Handler<Custom> | undefined = world.ownerOf(animal),
): Throws {
  const formulas = Formulas.of({ animal, handler }, world, FIGURES);
  const plain = (formula: string, input: string, purpose: Pick<Roll, "rule" | "label">): Roll => ({
    ...purpose,
    ...formulas.dice(formula, input),
    public: formulas.audience,
  });
  const purpose = { rule: "own-roll", label };
  return {
    attempt: roll && target ? attemptOf({ roll, test, target }, formulas, purpose) : undefined,
    total: roll && !target ? plain(roll, "roll", purpose) : undefined,
    damage: damage ? plain(damage, "damage", { rule: "own-damage", label: "Damage" }) : undefined,
  };
}

interface Rolling {
  animal: Animal<Custom>;
  handler?: Handler<Custom>;
  name: string;
  against?: string;
}

const rollOf = ({ animal, name }: Rolling): OwnRoll =>
  rowNamed(animal.custom.rolls, name, `${animal.name} has no roll`);

function throwsFor(input: Rolling, world: World<Custom>): Throws {
  const roll = rollOf(input);
  const target = input.against ?? roll.target;
  const throws = orFault(() => throwsOf({ ...roll, target }, input.animal, world, input.handler));
  if (!(throws instanceof InputError)) return throws;
  throw new InputError(throws.message, throws.field === "target" && input.against ? "against" : "name");
}

export const makeRoll = kit.action({
  name: "make-roll",
  label: "Make a roll",
  summary: "One of its own rolls, with its damage if it has any.",
  fields: {
    animal: kit.animal(),
    name: field.name("Roll"),
    against: formulaField("Against").optional().help("A target for this once."),
    handler: kit.handler().optional().advanced().help("Whose figures it may use. Left empty, its owner's."),
  },
  players: true,
  offered: (animal, world) => !world.sees(animal, FIGURES[0]) || animal.custom.rolls.length > 0,
  form: (_, { animal }) => ({ options: { name: optionsOf(animal?.custom.rolls.map(({ name }) => name)) } }),
  // Nothing refuses it, but a player's roll must be seen to read no secret.
  guards: (world, input) => [throwsFor(input, world) && false],
  outcomes: ["success", "tie", "failure"],
  roll(world, input, roller) {
    const successes = throwsFor(input, world).attempt?.successes(roller) ?? 1;
    return { outcome: successes > 0 ? "success" : successes < 0 ? "failure" : "tie", successes };
  },
  run(play, input, { outcome, successes }) {
    const { name, note, test } = rollOf(input);
    const { attempt, total, damage } = throwsFor(input, play);
    const verdict = { success: test === "pool" ? count(successes, "success", "successes") : "a success", tie: "a tie" };
    const results = [
      attempt && (verdict[outcome as keyof typeof verdict] ?? "a failure"),
      total && `${play.roller.total(total)}${damage ? " to hit" : ""}`,
      damage && successes > 0 && `${Math.max(0, play.roller.total(damage))} damage`,
    ];
    play.tell("own-roll", say`${input.animal} rolls ${name}: ${results.filter(Boolean).join(", ")}.`, {
      public: (damage ?? total ?? attempt?.roll)?.public,
      badge: attempt && outcome,
      tone: attempt && (successes > 0 ? "good" : successes < 0 ? "bad" : "warn"),
      aside: note && successes > 0 ? { text: note, public: FIGURES } : undefined,
    });
  },
});

const MOST_LEADING = 3;
const LONGEST_TARGET = 10;

/** Attacks lead, or the first few rolls where it has none. */
function leads(roll: OwnRoll, rolls: readonly OwnRoll[]): boolean {
  return rolls.some(({ damage }) => damage) ? roll.damage !== undefined : rolls.indexOf(roll) < MOST_LEADING;
}

/** "d20+3" is shown as "+3". */
const bonusIn = (roll: string = ""): string | undefined =>
  /^1?d20 ?([-+−]) ?(\d+)$/i.exec(roll)?.slice(1).join("").replace("-", "−");

export function ownRollText(roll: OwnRoll): string {
  return [formulaRollText(roll), roll.damage && `${roll.damage} damage`].filter(Boolean).join(", ");
}

export function leadingRolls({ name: animal, custom: { rolls } }: Animal<Custom>): AnimalRoll[] {
  return rolls
    .filter((roll) => leads(roll, rolls))
    .map((roll) => {
      const { name, target, damage, note } = roll;
      const bonus = target === undefined ? bonusIn(roll.roll) : undefined;
      return {
        name,
        short: bonus && `${name} ${bonus}`,
        detail: [bonus ?? formulaRollText(roll), damage && `${damage} damage`].filter(Boolean).join(" · "),
        note,
        public: FIGURES,
        items: [button("Roll", makeRoll, { animal, name }, { rolls: true, primary: true })],
      };
    });
}

/** The rest, as small tiles. */
export function otherRolls({ name: animal, custom: { rolls } }: Animal<Custom>): Button[] {
  return rolls.flatMap((own) => {
    const { name, roll, test, target } = own;
    const needs = target && { "at-least": `${target}+`, "at-most": `≤ ${target}` }[test as string];
    const note = (needs && target.length <= LONGEST_TARGET ? needs : undefined) ?? bonusIn(roll) ?? roll;
    return leads(own, rolls) ? [] : button(name, makeRoll, { animal, name }, { rolls: true, note });
  });
}
