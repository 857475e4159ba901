import { Command, Option } from "commander";
import { InputError } from "../basics/errors.ts";
import { kebab } from "../basics/words.ts";
import type { FieldSpec, Fields } from "../campaign/contract/field.ts";
import type { RawInput } from "../campaign/state/records.ts";
import { valueText } from "../campaign/views/value-text.ts";
import { reporting } from "./terminal.ts";

const PLACEHOLDERS: Record<FieldSpec["kind"], string> = {
  text: "<text>",
  integer: "<n>",
  number: "<n>",
  amount: "<n>",
  dice: "<dice>",
  date: "<date>",
  flag: "[yes|no]",
  choice: "<choice>",
  list: "<a,b>",
  rows: "<rows>",
  picture: "<file>",
  entry: "<name>",
  animal: "<name>",
  handler: "<name>",
};

function describe(spec: FieldSpec): string {
  const { label, help, required, min, max, columns, kind } = spec;
  const choices = (spec.of ?? spec).kind === "choice" ? (spec.of ?? spec).options : undefined;
  const facts = [
    choices?.map(({ value }) => value).join(", "),
    kind === "handler" && spec.options && `a handler, or ${spec.options.map(({ value }) => value).join(" or ")}`,
    columns && `each ${Object.keys(columns).map(kebab).join(":")}, parted by commas`,
    spec.catalog && `see "menagerie list ${spec.catalog}"`,
    kind === "integer" && `${min} to ${max}${spec.span ? ", or a span such as 2mo" : ""}`,
    required && "needed",
    spec.default !== undefined && spec.default !== false && `default ${valueText(spec.default, spec)}`,
  ].filter(Boolean);
  return `${label}${facts.length > 0 ? ` (${facts.join("; ")})` : ""}${help ? `. ${help}` : ""}`;
}

/** For a command whose flags are known only once a ruleset is loaded: it takes them unread. */
export function withLaterFlags(command: Command): Command {
  return command.helpOption(false).allowUnknownOption().allowExcessArguments();
}

/**
 * Reads those flags, made from fields; `more` adds the command's own. With --help it prints them and ends the command.
 * `input` holds the fields' text as it was typed, for the fields themselves to read.
 */
export function readFlags<Options>(
  { usage, summary, fields }: { usage: string; summary: string; fields: Fields },
  args: string[],
  more: (command: Command) => Command,
): { input: RawInput; options: Options } {
  const command = reporting(new Command(`menagerie ${usage}`)).description(summary);
  const input: RawInput = {};
  for (const [key, { spec }] of Object.entries(fields)) {
    command.addOption(new Option(`--${kebab(key)} ${PLACEHOLDERS[spec.kind]}`, describe(spec)));
    command.on(`option:${kebab(key)}`, (value: string | null) => {
      const several = ["list", "rows"].includes(spec.kind) || key === "animal";
      if (key in input && !several) throw new InputError(`--${kebab(key)} is given twice.`);
      input[key] = key in input ? `${input[key]},${value}` : (value ?? true);
    });
  }
  more(command).option("--json", "print one JSON document and nothing else").parse(args, { from: "user" });
  return { input, options: command.opts() as Options };
}

/** Gathers a repeated NAME=VALUE flag. */
export function pairs(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const at = text.indexOf("=");
  if (at < 1) throw new InputError(`"${text}" should be a name and a value, as NAME=VALUE.`);
  return { ...earlier, [text.slice(0, at).trim()]: text.slice(at + 1).trim() };
}

export function wholeNumber(what: string): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text.trim())) return Number(text);
    throw new InputError(`${what} must be a whole number, not "${text}".`);
  };
}

/** "12", or "12.3" for one that a merge brought in. */
export function entryNumber(text: string): number {
  return /^\d{1,9}\.\d{1,6}$/.test(text.trim()) ? Number(text) : wholeNumber("The entry's number")(text);
}

export function withDates(command: Command): Command {
  return command
    .option("--from <date>", "from this day: its date as it is shown, or its number")
    .option("--to <date>", "up to and including this day");
}

export function asksForHelp(args: readonly string[]): boolean {
  return args.includes("--help") || args.includes("-h");
}
