import { checkImportSize } from "../basics/limits.ts";
import { listed } from "../basics/words.ts";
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

/** A byte order mark names UTF-16. Excel's plain CSV is Windows-1252, in which no accent is valid UTF-8. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  return text.includes(UNDECODED) && !/[\u0080-\ufffc]/.test(text) ? "windows-1252" : "utf-8";
}

function textOf(file: SourceFile): string {
  if ("text" in file) return file.text.replace(/^\ufeff/, "");
  const decoder = new TextDecoder(encodingOf(file.bytes));
  // Without `stream`, Node 20 reads Windows-1252's dashes and quotes as control characters.
  return decoder.decode(file.bytes, { stream: true }) + decoder.decode();
}

/** What to tell of a file's decoding, given its `text`. A problem is text that is lost. */
export function decodingOf(file: SourceFile, text: string): { problem?: string; note?: string } {
  const name = baseName(file.name);
  if ("bytes" in file && encodingOf(file.bytes) === "windows-1252")
    return { note: `${name} is not UTF-8, and was read as Windows-1252. If its accents are wrong, save it as UTF-8.` };
  if (!text.includes(UNDECODED) || text.slice(0, 2000).includes("\0")) return {};
  const lines = text.split("\n").flatMap((line, index) => (line.includes(UNDECODED) ? String(index + 1) : []));
  const named =
    lines.length > LINES_NAMED ? [...lines.slice(0, LINES_NAMED), `${lines.length - LINES_NAMED} more`] : lines;
  return {
    problem: `${name}, line${lines.length > 1 ? "s" : ""} ${listed(named)}: Some text could not be decoded, and shows as ${UNDECODED}. Save the file as UTF-8.`,
  };
}

/** "books/wolf.md" → "wolf.md". */
export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}
