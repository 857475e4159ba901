import { controlOdds, thresholdCalc } from "./control/odds.ts";
import { controlPlan } from "./control/plan.ts";
import { tameOdds, trainOdds } from "./training/odds.ts";
import { tamingPlan } from "./training/plan.ts";

export const questions = {
  odds: { tame: tameOdds, train: trainOdds, control: controlOdds },
  calc: { threshold: thresholdCalc },
  plan: { control: controlPlan, tame: tamingPlan },
};
