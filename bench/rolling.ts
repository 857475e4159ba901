import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { roll } from "../src/index.ts";
import { measure, type Row } from "./measure.ts";

/** Notation that both libraries read alike. Each call adds a modifier that no earlier call had. */
const DICE = ["1d20", "3d6", "2d20kh1", "4d6kh3", "12d6>=4", "5d6!", "(2d6+1d4)*10", "100d6"];

export function rollingRows(): Row[] {
  return DICE.map((dice) => {
    const [ours, microseconds] = measure([
      (call) => roll(`${dice}+${call}`).total,
      (call) => new DiceRoll(`${dice}+${call}`).total,
    ]);
    return { name: `roll ${dice}+N`, ours, peer: { name: "rpg-dice-roller", microseconds }, target: 10 };
  });
}
