import type { Exported } from "../../formats/export.ts";

/** Safari reads the address some time after the click. */
const LINGER_MS = 60_000;

/** Hands text to the browser to be saved as a file. */
export function download({ filename, mediaType, text }: Exported): void {
  const href = URL.createObjectURL(new Blob([text], { type: mediaType }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINGER_MS);
}
