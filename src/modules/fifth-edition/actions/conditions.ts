import { type Condition, capitalised, InputError, say, setConditions } from "../../../kit.ts";
import { CONDITIONS, EXHAUSTION, exhaustionOf, levelIn } from "../rules/conditions.ts";
import { type Animal, kit, type Play } from "../state.ts";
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
export const withKnownConditions = kit.wrap({
  form: () => ({ options: { condition: OPTIONS } }),
  guards: (_, { animal, condition }: Input) => [
    animal && isImmune(animal, condition) && `${animal.name} is immune to that condition.`,
  ],
  run(play, input, inner) {
    const { animal, condition } = input;
    const given = levelIn(condition);
    if (!animal || given === undefined) return inner();
    if (given > EXHAUSTION.length) throw new InputError(`Exhaustion has ${EXHAUSTION.length} levels.`, "condition");
    const level = given || Math.min(EXHAUSTION.length, exhaustionOf(animal.conditions) + 1);
    setConditions(play, animal, others(animal));
    inner({ ...input, condition: nameAt(level) });
    if (level === EXHAUSTION.length) die(play, animal, "It is worn out.");
  },
});

/** Exhaustion goes a level at a time. */
export const withExhaustionByLevel = kit.wrap({
  run(play, { animal, handler, condition }: Input, inner) {
    const exhausted = animal && !handler && levelIn(condition) !== undefined && exhaustionOf(animal.conditions) > 0;
    if (exhausted) relieve(play, animal, 1);
    else inner();
  },
});

/** What it died of does not kill it again. */
export function revived(play: Play, animal: Animal): void {
  if (exhaustionOf(animal.conditions) >= EXHAUSTION.length) relieve(play, animal, 1);
}
