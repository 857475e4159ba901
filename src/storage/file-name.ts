export const EXTENSION = ".menagerie";
export const MEDIA_TYPE = "application/x-menagerie";

/** A name that begins with a dot is some program's own, such as the "._" files of macOS. */
export function isCampaignFile(name: string): boolean {
  return name.toLowerCase().endsWith(EXTENSION) && !name.startsWith(".");
}

/** "keep" for the first copy, and then "keep-2". */
export function numberedStem(stem: string, copy: number): string {
  return copy > 1 ? `${stem}-${copy}` : stem;
}

/** A campaign's name as a file name that is safe on every system. */
export function fileStem(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const stem = [...words.join("-")].slice(0, 40).join("");
  // Windows keeps these names for devices.
  return /^(|con|prn|aux|nul|com\d|lpt\d)$/.test(stem) ? `${stem}${stem && "-"}campaign` : stem;
}

/**
 * Whether a sync tool made this file on finding that `original` had changed in two places: "keep (Ann's conflicted
 * copy 2026-03-01)" from Dropbox or Nextcloud, "keep.sync-conflict-20260301-101500-AB12CD3" from Syncthing.
 */
export function isConflictedCopy(name: string, original: string): boolean {
  const stem = original.slice(0, -EXTENSION.length);
  const isCampaign = [name, original].every((one) => one.toLowerCase().endsWith(EXTENSION));
  return isCampaign && name.startsWith(stem) && /^( [([].*conflicted|\.sync-conflict-)/i.test(name.slice(stem.length));
}

/** What is added to the stem of a story that is kept because another file took its place. */
export const KEPT = "-kept";

export function isKeptCopy(name: string, original: string): boolean {
  return name.replace(new RegExp(`${KEPT}(-\\d+)?(?=\\.\\w+$)`), "") === original && name !== original;
}
