import { attackOdds, commandOdds, trainingOdds } from "./odds.ts";
import { curriculum } from "./plan.ts";

export const questions = {
  odds: { train: trainingOdds, command: commandOdds, attack: attackOdds },
  plan: { curriculum },
};
