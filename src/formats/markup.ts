import { decodeHTMLStrict } from "entities/decode";

const PARTING_TAG = /^<\/?(?:br|p|div|tr|li|h[1-6r]|dt|table|section|title)\b/i;
const CELL_TAG = /^<\/?(?:t[dh]|dd)\b/i;
/** Obsidian's Dice Roller: "`dice: 2d4+2|avg|text(7)`". It shows its text, or else is often repeated in brackets. */
const DICE_ROLLER = /`dice: ?([^`|\n]{1,60})([^`\n]{0,100})`( \()?/g;

/** Removes tags and links and keeps their words. An escaped character becomes an entity, for `withoutMarks` to restore. */
export function withoutLinks(text: string): string {
  const untagged = text
    .replace(/\\([!-/:-@[-`{-~])/g, (_, mark: string) => `&#${mark.charCodeAt(0)};`)
    .replace(/<(?:\/?[a-z][a-z\d]{0,15}(?:[\s/][^<>]{0,1000})?|!--[^<>]{0,1000})>/gi, (tag) => {
      if (PARTING_TAG.test(tag)) return "\v";
      return CELL_TAG.test(tag) ? " " : "";
    });
  return linkWords(untagged).replace(DICE_ROLLER, (_, dice: string, flags: string, repeat: string = "") => {
    return (/text\((.*)\)/.exec(flags)?.[1] ?? (repeat ? "" : dice)) + repeat;
  });
}

/** Leaves only the words of Markdown's and Obsidian's links, and nothing of an image. */
export function linkWords(text: string): string {
  return text
    .replace(/(!?)\[\[(?:[^[\]|\n]{0,200}\|)?([^[\]\n]{0,200})\]\]/g, (_, image, label) => (image ? "" : label))
    .replace(/(!?)\[([^[\]\n]{0,200})\]\([^[\]()\n]{0,1000}\)/g, (_, image, label) => (image ? "" : label));
}

export function withoutMarks(text: string): string {
  // A lone star between two numbers multiplies them.
  const bare = text.replace(
    /(?<=[\d)])\*(?=[\d(])|(?<=\b\d{1,3})\*(?=level|PB)|(?<=[\w)] )\*(?= [\w(])|([*_`]+)/g,
    (star, marks) => (marks ? "" : star),
  );
  return bare.includes("&") ? decodeHTMLStrict(bare) : bare;
}

/** Text that Markdown, Obsidian and the Homebrewery all show as it is. */
export function escaped(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]{}|~#$^]|^[-+=:]|(?<=[=:%])[=:%]/g, "\\$&")
    .replace(/&(?=[#\\\w])/g, "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}
