import { type Action, type Condition, capitalised, InputError, say, setConditions } from "../../../kit.ts";
import { CONDITIONS, EXHAUSTION, exhaustionOf, levelIn } from "../rules/conditions.ts";
import type { Animal, FifthEdition, Play } from "../state.ts";
import { die } from "./wounds.ts";

type Input = { animal?: Animal; handler?: unknown; condition: string };

const OPTIONS = [
  ...Object.entries(CONDITIONS).map(([name, { text }]) => [capitalised(name), text]),
  ["Exhaustion", "One more level."],
]
  .map(([name = "", note]) => ({ value: name, label: name, note }))
  .sort((a, b) => (a.value < b.value ? -1 : 1));

const nameAt = (level: number): string => `Exhaustion ${level}`;
const others = ({ conditions }: Animal): Condition[] => conditions.filter(({ name }) => levelIn(name) === undefined);

/** Takes levels of exhaustion off, and tells of it. */
export function relieve(play: Play, animal: Animal, levels: number): void {
  const left = exhaustionOf(animal.conditions) - levels;
  const until = animal.conditions.find(({ name }) => levelIn(name) !== undefined)?.until;
  setConditions(play, animal, [...others(animal), ...(left > 0 ? [{ name: nameAt(left), until }] : [])]);
  const text = left > 0 ? say`${animal} is down to ${nameAt(left)}.` : say`${animal} is no longer exhausted.`;
  play.tell("condition-ended", text, { public: true, tone: "good" });
}

function isImmune({ fifthEdition: { creature } }: Animal, condition: string): boolean {
  const name = levelIn(condition) === undefined ? condition.toLowerCase() : "exhaustion";
  return (creature.conditionImmunities ?? "").toLowerCase().split(/\W+/).includes(name);
}

/** Offers the SRD's conditions, heeds immunities, and adds exhaustion a level at a time. */
export function withKnownConditions(inner: Action<FifthEdition>): Action<FifthEdition> {
  return {
    ...inner,
    form: () => ({ options: { condition: OPTIONS } }),
    guards(_, input) {
      const { animal, condition } = input as Input;
      return [animal && isImmune(animal, condition) && `${animal.name} is immune to that condition.`];
    },
    run(play, input, rolled) {
      const { animal, condition } = input as Input;
      const given = levelIn(condition);
      if (!animal || given === undefined) return inner.run(play, input, rolled);
      if (given > EXHAUSTION.length) throw new InputError(`Exhaustion has ${EXHAUSTION.length} levels.`, "condition");
      const level = given || Math.min(EXHAUSTION.length, exhaustionOf(animal.conditions) + 1);
      setConditions(play, animal, others(animal));
      inner.run(play, { ...input, condition: nameAt(level) }, rolled);
      if (level === EXHAUSTION.length) die(play, animal, "It is worn out.");
    },
  };
}

/** Exhaustion goes a level at a time. */
export function withExhaustionByLevel(inner: Action<FifthEdition>): Action<FifthEdition> {
  return {
    ...inner,
    run(play, input, rolled) {
      const { animal, handler, condition } = input as Input;
      const exhausted = animal && !handler && levelIn(condition) !== undefined && exhaustionOf(animal.conditions) > 0;
      if (exhausted) relieve(play, animal, 1);
      else inner.run(play, input, rolled);
    },
  };
}

/** What it died of does not kill it again. */
export function revived(play: Play, animal: Animal): void {
  if (exhaustionOf(animal.conditions) >= EXHAUSTION.length) relieve(play, animal, 1);
}
