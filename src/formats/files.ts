import { chardet } from "jschardet";
import { checkImportSize, LIMITS } from "../basics/limits.ts";
import type { TextFile } from "../campaign/contract/formats.ts";

/** A file as it was chosen or dropped, or text that was pasted. */
export type SourceFile = { name: string; bytes: Uint8Array } | TextFile;

/** The whole file is looked at, since a book's first accent may come on its last page. */
const DETECTION = {
  includeEncodings: ["ascii", "utf-8", "utf-16-le", "utf-16-be", "cp1252"],
  maxBytes: LIMITS.importBytes,
};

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

function textOf(file: SourceFile): string {
  if ("text" in file) return file.text;
  const label = chardet.detect(file.bytes, DETECTION).encoding?.replace("16-", "16").replace("ascii", "utf-8");
  // Without `stream`, Node 20 reads Windows-1252's dashes and quotes as control characters.
  return new TextDecoder(label).decode(file.bytes, { stream: true });
}

/** "books/wolf.md" → "wolf.md". */
export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}
