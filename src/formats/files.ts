import { detect } from "chardet";
import { InputError } from "../basics/errors.ts";
import { LIMITS } from "../basics/limits.ts";

export type TextFile = { name: string; text: string };

/** A file as it was chosen or dropped, or text that was pasted. */
export type SourceFile = { name: string; bytes: Uint8Array } | TextFile;

export function refuseOversize(files: readonly SourceFile[]): void {
  const size = files.reduce((sum, file) => sum + ("bytes" in file ? file.bytes : file.text).length, 0);
  if (size > LIMITS.importBytes) {
    throw new InputError(`An import can be at most ${LIMITS.importBytes / 2 ** 20} MB. Bring it in as smaller parts.`);
  }
}

export function textOf(file: SourceFile): string {
  if ("text" in file) return file.text;
  try {
    // Without `stream`, Node 20 reads Windows-1252's dashes and quotes as control characters.
    return new TextDecoder(detect(file.bytes) ?? "utf-8").decode(file.bytes, { stream: true });
  } catch {
    throw new InputError(`${baseName(file.name)} is not text in an encoding that can be read. Save it as UTF-8.`);
  }
}

/** "books/wolf.md" → "wolf.md". */
export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}
