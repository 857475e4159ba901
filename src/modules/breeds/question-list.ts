import { caravan, lifetime } from "./market/plans.ts";
import { calc, odds } from "./questions.ts";

export const questions = { odds, calc, plan: { caravan, lifetime } };
