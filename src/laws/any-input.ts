import { doing } from "../campaign/contract/commands.ts";
import type { FieldSpec } from "../campaign/contract/field.ts";
import { isModuleAction } from "../campaign/play/calls.ts";
import type { RawInput } from "../campaign/state/records.ts";
import { type Random, seededRandom } from "../dice/random.ts";
import type { Game } from "./game.ts";
import { oneOf } from "./random-play.ts";

const WORDS = ["Moss", "sit", "Combat", "constructor", "x"];

/** A value that the field would take, sensible or not. Numbers stay small enough to play quickly. */
function anyValue(spec: FieldSpec, random: Random): unknown {
  const pick = <Item>(items: Item[]): Item => oneOf(items, random);
  const some = (make: () => unknown): unknown[] => Array.from({ length: random.face(3) - 1 }, make);
  const { kind, options, min = 0, max = 0, of, columns = {} } = spec;
  if (of) return some(() => anyValue(of, random));
  if (kind === "rows") return some(() => anyInput(columns, random));
  if (options?.length) return pick(options).value;
  if (kind === "flag") return pick([true, false]);
  if (kind === "dice") return pick(["1d6", "3", "2d4-9"]);
  if (["integer", "number", "amount"].includes(kind))
    return Math.min(max, Math.max(min, pick([-3, 0, 1, 2, 5, 12, 40])));
  return pick(WORDS);
}

function anyInput(fields: Record<string, FieldSpec>, random: Random): RawInput {
  const given = Object.entries(fields).filter(
    ([key, { required }]) => required || key === "animal" || random.face(3) === 1,
  );
  return Object.fromEntries(given.map(([key, spec]) => [key, anyValue(spec, random)]));
}

/** Does any action with any input, overruling half of the refusals. */
export function playRecklessly(game: Game, seed: number, moves: number): Game {
  const random = seededRandom(seed);
  for (let move = 0; move < moves; move++) {
    const all = game.query("actions").filter(({ name }) => name !== "use-rules");
    const actions = random.face(2) === 1 ? all : all.filter(({ name }) => isModuleAction(game.campaign.ruleset, name));
    if (actions.length === 0) continue;
    const { name: action } = oneOf(actions, random);
    const input = anyInput(game.query("form", { action }).fields, random);
    game.query("form", { action, input });
    const command =
      random.face(8) === 1 ? ({ type: "advance", span: "6d", through: true } as const) : doing(action, input);
    try {
      game.attempt(command, { overrule: random.face(2) === 1 ? "Because" : undefined });
    } catch (fault) {
      throw new Error(`Crashed on ${JSON.stringify(command)}`, { cause: fault });
    }
  }
  return game;
}
