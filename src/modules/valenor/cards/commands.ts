import { type Block, type Button, block, button, notReady, textsOf } from "../../../kit.ts";
import { boundAs } from "../../fifth-edition/in-play.ts";
import { command, endAttack, errands } from "../actions/commands.ts";
import { feelings } from "../bonds.ts";
import { knows, lessonName, trickOf } from "../rules/lessons.ts";
import type { Risk } from "../rules/obedience.ts";
import type { Animal, Handler, Lesson, World } from "../state.ts";

const MODES: Record<Risk, string> = { none: "Safe", minor: "Risky", major: "Deadly" };

export const isUnruly = (animal: Animal): boolean =>
  !boundAs(animal) && !knows(animal.valenor.tricks, "Non-aggression");

function commandButton(animal: Animal, handler: Handler, lesson: Lesson, risk: Risk, world: World): Button | [] {
  const { name, repeats, result, command: given } = trickOf(world, lesson.trick);
  if (given === "none") return [];
  const which = repeats === "variant" ? lesson.detail : undefined;
  const input = { animal: animal.name, handler: handler.name, trick: name, risk, which };
  const [label, mode] = [which ? lessonName(lesson) : name, MODES[risk]];
  // A terrain, a skill or a DC needs a form. A delivery usually needs nothing more.
  const errand = result && result !== "deliver" && errands[result];
  if (errand) return button(`${label}…`, errand, input, { form: true, mode });
  const primary = result === "recall" && risk === "none" && animal.valenor.attacking !== undefined;
  return button(label, command, input, { mode, primary });
}

/** One tap for each trick, at the risk that a switch gives. */
export function commandBlocks(animal: Animal, handler: Handler, world: World): Block[] {
  const [hindrance] = textsOf(notReady(animal, handler, world));
  if (hindrance) return [block.text(`${hindrance} It takes no commands.`, { tone: "bad" })];
  const { attacking, tricks } = animal.valenor;
  const { suffering } = feelings.of(animal, handler.id);
  const warnings = textsOf([
    attacking && `It is attacking ${attacking}, and will go on until that is down or it is called to heel (DC 20).`,
    suffering === "wary" && `It is wary of ${handler.name}: every risk counts one step higher.`,
    suffering === "refusing" && `It no longer listens to ${handler.name}.`,
    isUnruly(animal) && "Without Non-aggression, it may flee or attack with no warning.",
  ]).map((text) => block.text(text, { tone: "warn" }));
  if (suffering === "refusing") return warnings;
  const taps = (Object.keys(MODES) as Risk[]).flatMap((risk) =>
    tricks.flatMap((lesson) => commandButton(animal, handler, lesson, risk, world)),
  );
  const over = attacking && button(endAttack.label, endAttack, { animal: animal.name });
  return [block.buttons(taps), ...warnings, block.buttons([over])];
}
