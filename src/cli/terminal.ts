import { fstatSync, writeSync } from "node:fs";
import { styleText } from "node:util";
import type { Command } from "commander";
import { InputError } from "../basics/errors.ts";
import type { Tone } from "../campaign/contract/sheet.ts";

// Control characters and direction overrides, by which a name could take over the terminal.
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it is for
const UNSAFE = /[\u0000-\u0009\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

const COLOURS = { good: "green", bad: "red", warn: "yellow" } as const;

const STDOUT = 1;
const toTerminal = fstatSync(STDOUT).isCharacterDevice() && process.stdout.isTTY;

function inert(text: string): string {
  return text.replace(UNSAFE, (character) => (character === "\t" ? " " : character === "\r" ? "" : "\ufffd"));
}

function inertCopy<Value>(value: Value): Value {
  if (typeof value === "string") return inert(value) as Value;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(inertCopy) as Value;
  const copy = { ...value };
  for (const key in copy) copy[key] = inertCopy(copy[key]);
  return copy;
}

export function styled(style: "bold" | "dim" | Tone | undefined, text: string): string {
  if (!style || style === "plain" || !toTerminal || process.env.NO_COLOR) return text;
  return styleText(style === "bold" || style === "dim" ? style : COLOURS[style], text);
}

/** Writes straight to the descriptor while it can, since setting up `process.stdout` loads Node's streams. */
function emit(text: string): void {
  const bytes = Buffer.from(text);
  let written = 0;
  try {
    while (!toTerminal && written < bytes.length) written += writeSync(STDOUT, bytes, written);
  } catch (fault) {
    // A reader that has had enough, such as `head`, is no failure; a slow one gets the rest through the stream.
    const { code } = fault as NodeJS.ErrnoException;
    if (code === "EPIPE") return;
    if (code !== "EAGAIN") throw new InputError(`Could not write the output (${code}).`);
  }
  if (written < bytes.length) process.stdout.on("error", () => process.exit()).write(bytes.subarray(written));
}

/** Writes a document as it is, unless it is going to a terminal. */
export function write(text: string): void {
  emit(toTerminal ? inert(text) : text);
}

export function complain(message: string): void {
  // With nowhere to complain to, the exit status must still be the true one.
  if (process.stderr.listenerCount("error") === 0) process.stderr.on("error", () => undefined);
  process.stderr.write(`${inert(message)}\n`);
}

let saved = false;

/** The command has changed something. It has succeeded, whatever becomes of its report. */
export function markSaved(): void {
  saved = true;
}

export function wasSaved(): boolean {
  return saved;
}

/** Prints a result: as JSON if that was asked for, else as the lines that `render` makes of a harmless copy. */
export function print<Result>(command: Command, result: Result, render: (result: Result) => string[]): void {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const text = command.optsWithGlobals().json
    ? JSON.stringify(result, undefined, toTerminal ? 2 : 0).replace(UNSAFE, escaped)
    : render(inertCopy(result)).join("\n");
  emit(`${text}\n`);
}

/** Makes commander throw instead of exiting, and word its errors as ours are. */
export function reporting(command: Command): Command {
  return command.exitOverride().configureOutput({
    writeOut: emit,
    outputError: (message) =>
      complain(message.trimEnd().replace(/^error: (.)/, (_, letter: string) => letter.toUpperCase())),
  });
}
