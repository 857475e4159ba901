import { LineCounter, parseAllDocuments } from "yaml";
import { InputError } from "../basics/errors.ts";

/** The data in a JSON file, or in one with a JSON value on each line, as Foundry's old packs are. */
export function parseJson(text: string): unknown[] {
  const lines = /^\s*\{[^\n]*\}[ \r]*\n\s*\{/.test(text) ? text.split("\n").filter((line) => line.trim()) : [text];
  try {
    return lines.map((line) => JSON.parse(line));
  } catch {
    // YAML reads JSON with a trailing comma too, and says on which line anything worse lies.
    return parseYaml(text);
  }
}

/** The data in each document of a YAML text that starts on line `firstLine` of its file. */
export function parseYaml(text: string, firstLine: number = 1): unknown[] {
  const lineCounter = new LineCounter();
  const documents = parseAllDocuments(text, {
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false,
    merge: true,
    logLevel: "silent",
  });
  return documents.map((document) => {
    const [fault] = document.errors;
    if (!fault) return document.toJS();
    const line = lineCounter.linePos(fault.pos[0]).line + firstLine - 1;
    throw new InputError(`Line ${line} cannot be read: ${fault.message.slice(0, 200)}.`);
  });
}
