import { Composer, type CST, type Document, Lexer, LineCounter, Parser } from "yaml";
import { InputError } from "../basics/errors.ts";
import { LIMITS } from "../basics/limits.ts";
import { at } from "./loose.ts";

const DEEPEST = 64;

export function isJson(text: string): boolean {
  return /^\s*(?:\/\/.*\n\s*){0,20}(?:\{\s*["}/]|\[\s*(?:\[\s*)?[{\]])/.test(text);
}

/** The data in a JSON file, or in one with a JSON value on each line, as Foundry's old packs are. */
export function parseJson(text: string): unknown[] {
  const lines = /^\s*\{[^\n]*\} *\n\s*\{/.test(text) ? text.split("\n").filter((line) => line.trim()) : [text];
  try {
    return latest(lines.map((line) => JSON.parse(line)));
  } catch (fault) {
    if (text.length > LIMITS.yamlBytes / 10)
      throw new InputError(`It cannot be read: ${(fault as Error).message.slice(0, 200)}.`);
    // YAML reads JSON with trailing commas too, and says on which line anything worse lies.
    return parseYaml(text.replace(/^[ \t]*\/\/.*/gm, ""));
  }
}

/** Such a pack is a log: a later line with the same `_id` replaces or deletes an earlier one. */
function latest(rows: unknown[]): unknown[] {
  return [...new Map(rows.map((row) => [at(row, "_id") ?? row, row])).values()];
}

/** The data in each document of a YAML text that starts on line `firstLine` of its file. */
export function parseYaml(text: string, firstLine: number = 1): unknown[] {
  return yamlDocuments(text, { firstLine, uniqueKeys: false }).documents.map((document) => document.toJS());
}

/** The documents with their nodes, and the line on which an offset into the text lies. */
export function yamlDocuments(
  text: string,
  { firstLine = 1, ...options }: { firstLine?: number; uniqueKeys: boolean; schema?: "failsafe" },
): { documents: Document.Parsed[]; lineAt: (offset: number) => number } {
  if (text.length > LIMITS.yamlBytes)
    throw new InputError(`A YAML file can be at most ${LIMITS.yamlBytes / 2 ** 20} MB.`);
  const lines = new LineCounter();
  lines.addNewLine(0);
  const lineAt = (offset: number): number => lines.linePos(offset).line + firstLine - 1;
  const unreadable = (offset: number, cause: string): InputError =>
    new InputError(`Line ${lineAt(offset)} cannot be read: ${cause.slice(0, 200)}.`);

  // The parser is driven from here because nesting without end would overflow the stack when it is composed.
  function* tokens(): Generator<CST.Token> {
    const parser = new Parser(lines.addNewLine);
    for (const lexeme of new Lexer().lex(text)) {
      for (const token of parser.next(lexeme)) {
        if (token.type === "error") throw unreadable(token.offset, token.message);
        yield token;
      }
      if (parser.stack.length > DEEPEST) throw unreadable(parser.offset, `it is nested over ${DEEPEST} deep`);
    }
    yield* parser.end();
  }

  const documents = [...new Composer({ ...options, merge: true, logLevel: "silent" }).compose(tokens())];
  const fault = documents.find((document) => document.errors.length > 0)?.errors[0];
  if (fault) throw unreadable(fault.pos[0], fault.message);
  return { documents, lineAt };
}
