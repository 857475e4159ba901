export const EXTENSION = ".menagerie";
export const MEDIA_TYPE = "application/x-menagerie";

/** A campaign's name as a file name that is safe on every system. */
export function fileStem(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const stem = [...words.join("-")].slice(0, 40).join("");
  // Windows keeps these names for devices.
  return /^(|con|prn|aux|nul|com\d|lpt\d)$/.test(stem) ? `${stem}${stem && "-"}campaign` : stem;
}
