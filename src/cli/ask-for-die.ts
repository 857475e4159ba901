import { isCancel, log, text } from "@clack/prompts";
import { InputError } from "../basics/errors.ts";
import { signed } from "../basics/words.ts";
import type { DiePrompt } from "../campaign/views/die-prompt.ts";
import { sumOf } from "../dice/roller.ts";
import { diceText } from "../dice/wording.ts";

/** Asks for one die, on the terminal's error stream so that standard output holds only the result. */
export async function askForDie({ sides, about, date, roll, events }: DiePrompt): Promise<string> {
  const output = process.stderr;
  const last = events.at(-1);
  if (last && roll.faces.length === 0) log.message(last.text, { output });
  const bonus = roll.modifiers.length > 0 ? ` ${signed(sumOf(roll.modifiers))}` : "";
  const purpose = [
    date,
    about?.name,
    `${roll.label}: ${diceText(roll.dice)}${bonus}`,
    roll.needs && `needs ${roll.needs}`,
  ];
  const answer = await text({
    output,
    message: `${purpose.filter(Boolean).join(" · ")}. The d${sides}?`,
    placeholder: "a face, =total, ? to roll it, ... to roll the rest",
    validate: (typed = "") =>
      /^(\d+|=-?\d+|\?|\.\.\.)$/.test(typed.trim()) ? undefined : `Type a face from 1 to ${sides}, ?, ... or =total.`,
  });
  if (isCancel(answer)) throw new InputError("Cancelled. Nothing was changed.");
  return answer.trim();
}
