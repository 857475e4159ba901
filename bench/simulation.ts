import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { odds } from "../src/index.ts";
import { measure, type Row } from "./measure.ts";

const TRIALS = 10_000;
/** The peer plays fewer in a call only so that a round of timing stays short. */
const PEER_TRIALS = 100;

/** A dire wolf takes five successes against DC 11, at −6 for its Intelligence and Charisma. */
function tamedOnThePeer(bonus: number): number {
  const check = `1d20+${bonus}-6`;
  let tamed = 0;
  for (let trial = 0; trial < PEER_TRIALS; trial++) {
    let successes = 0;
    for (let failures = 0; successes < 5 && failures < 3; ) {
      if (new DiceRoll(check).total >= 11) successes++;
      else failures++;
    }
    if (successes === 5) tamed++;
  }
  return tamed / PEER_TRIALS;
}

export function simulationRows(): Row[] {
  const bonusFor = (call: number): number => 5 + (call % 6);
  const [ours, peer] = measure([
    (call) => odds("valenor", "tame", { creature: "dire wolf", bonus: bonusFor(call), simulate: TRIALS, seed: call }),
    (call) => tamedOnThePeer(bonusFor(call)),
  ]);
  return [
    {
      name: "a simulated taming",
      ours: ours / TRIALS,
      peer: { name: "rpg-dice-roller", microseconds: peer / PEER_TRIALS },
      target: 100,
    },
  ];
}
