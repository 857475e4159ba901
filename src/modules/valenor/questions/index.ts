import { calc, odds } from "./odds.ts";
import { planBestiary } from "./plan-bestiary.ts";
import { planTricks } from "./plan-tricks.ts";

export const questions = { odds, calc, plan: { tricks: planTricks, bestiary: planBestiary } };
