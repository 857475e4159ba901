import { type Block, type Button, button, notReady, textsOf } from "../../../kit.ts";
import { command, commandsOf, endAttack, errands } from "../actions/commands.ts";
import { feelings } from "../bonds.ts";
import { knows, lessonName, trickOf } from "../rules/lessons.ts";
import { RISKS } from "../rules/obedience.ts";
import type { Animal, Handler, Lesson, World } from "../state.ts";

export const isUnruly = ({ valenor }: Animal): boolean => !knows(valenor.tricks, "Non-aggression");

function commandButton(animal: Animal, handler: Handler, lesson: Lesson, world: World): Button | [] {
  const { name, repeats, result, command: given } = trickOf(world, lesson.trick);
  if (given === "none") return [];
  const which = repeats === "variant" ? lesson.detail : undefined;
  const input = { animal: animal.name, handler: handler.name, trick: name, risk: "none", which } as const;
  const label = which ? lessonName(lesson) : name;
  // A terrain, a skill or a DC needs a form. A delivery usually needs nothing more.
  const errand = result && result !== "deliver" && errands[result];
  if (errand) return button(`${label}…`, errand, input, { form: true });
  return button(label, command, input, { primary: result === "recall" && animal.valenor.attacking !== undefined });
}

/** One tap for each trick at no risk, and a form for each higher risk. */
export function commandBlocks(animal: Animal, handler: Handler, world: World): Block[] {
  const [hindrance] = textsOf(notReady(animal, handler, world));
  if (hindrance) return [{ type: "text", text: `${hindrance} It takes no commands.`, tone: "bad" }];
  const { attacking, tricks } = animal.valenor;
  const { suffering } = feelings.of(animal, handler.id);
  const warnings = textsOf([
    attacking && `It is attacking ${attacking}, and will go on until that is down or it is called to heel (DC 20).`,
    suffering === "wary" && `It is wary of ${handler.name}: every risk counts one step higher.`,
    suffering === "refusing" && `It no longer listens to ${handler.name}.`,
    isUnruly(animal) && "Without Non-aggression, it may flee or attack with no warning.",
  ]).map((text): Block => ({ type: "text", text, tone: "warn" }));
  const known = commandsOf(animal, world);
  const usual = known.find(({ dc, result }) => dc === undefined && !result) ?? known[0];
  if (suffering === "refusing" || !usual) return warnings;

  const taps = tricks.flatMap((lesson) => commandButton(animal, handler, lesson, world));
  if (attacking) taps.push(button(endAttack.label, endAttack, { animal: animal.name }, { public: false }));
  const input = { animal: animal.name, handler: handler.name, trick: usual.name };
  const risky = (["minor", "major"] as const).map((risk) =>
    button(`Command at ${RISKS[risk].toLowerCase()}`, command, { ...input, risk }, { form: true }),
  );
  return [...warnings, { type: "buttons", items: taps }, { type: "buttons", items: risky }];
}
