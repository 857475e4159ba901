import type { Exported } from "../../formats/export.ts";
import { fileText } from "../../formats/export-list.ts";

/** Safari reads the address some time after the click. */
const LINGER_MS = 60_000;

export function download({ filename, mediaType, text }: Exported): void {
  downloadBlob(filename, new Blob([fileText({ mediaType, text })], { type: mediaType }));
}

/** Hands it to the browser to be saved as a file. */
export function downloadBlob(filename: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINGER_MS);
}
