import { field } from "../../kit.ts";
import { GAITS } from "./rules/movement.ts";
import { kit } from "./state.ts";

export const anyone = { animal: kit.animal().optional(), handler: kit.handler("Character").optional() };
export const gait = field.choice("Gait", GAITS).help("A bird soars for a run, and flies for a sprint.");
export const feet = field.number("Feet", { min: 0, max: 150_000 });
export const meanwhile = field.flag("Alongside someone else").help("The clock has already counted this time.");
