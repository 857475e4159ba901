import { odds } from "./questions.ts";
import { calc } from "./speeds/questions.ts";

export const questions = { odds, calc };
