import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { checkImportSize } from "../basics/limits.ts";
import { firstFew, listed } from "../basics/words.ts";
import type { TextFile } from "../campaign/contract/formats.ts";

/** A file as it was chosen or dropped, or text that was pasted. */
export type SourceFile = { name: string; bytes: Uint8Array } | TextFile;

const UNDECODED = "\ufffd";
const LINES_NAMED = 8;

export function refuseOversize(files: readonly SourceFile[]): void {
  checkImportSize(files.reduce((sum, file) => sum + ("bytes" in file ? file.bytes : file.text).length, 0));
}

/** A file's text, less what copying adds: odd line ends, no-break spaces, and the fence that a chat puts round it. */
export function contentOf(file: SourceFile): string {
  const text = textOf(file)
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u202f]/g, " ");
  const opening = /^\s*```(?:json|ya?ml|csv|tsv|te?xt)? *\n/i.exec(text)?.[0];
  const closing = text.indexOf("```", opening?.length);
  if (!opening || closing < 0 || text.slice(closing + 3).trim()) return text;
  return opening.replace(/[^\n]/g, "") + text.slice(opening.length, closing);
}

/** Bytes are UTF-8, or what their byte order mark says. */
function textOf(file: SourceFile): string {
  return "text" in file ? file.text.replace(/^\ufeff/, "") : legacyHookDecode(file.bytes);
}

/** The problem to report, if some of a text file could not be decoded. */
export function undecodedIn({ name, text }: TextFile): string[] {
  if (!text.includes(UNDECODED) || text.slice(0, 2000).includes("\0")) return [];
  const lines = text.split("\n").flatMap((line, index) => (line.includes(UNDECODED) ? String(index + 1) : []));
  const named = firstFew(lines, LINES_NAMED);
  return [
    `${name}, line${lines.length > 1 ? "s" : ""} ${listed(named)}: Some text could not be decoded, and shows as ${UNDECODED}. Save the file as UTF-8 (in Excel, "CSV UTF-8").`,
  ];
}

/** "books/wolf.md" → "wolf.md". */
export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}
