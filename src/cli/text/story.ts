import type { StoryView } from "../../animal/story/timeline.ts";
import { styled } from "../terminal.ts";
import { indented } from "./layout.ts";

/** Oldest first, as the log is. */
export function storyLines({ name, together, epitaph, lines, earlier }: StoryView): string[] {
  const told = lines.toReversed().flatMap(({ date, text, detail, animal, sign, secret }) => {
    const marks = [!name && sign === "moment" && animal, secret && "GM only"];
    return [
      "",
      styled("dim", [date, ...marks].filter(Boolean).join(" · ")),
      ...indented(text.split("\n")),
      ...(detail ? [`  ${styled("dim", detail)}`] : []),
    ];
  });
  return [
    styled("bold", name ? `${name}'s story` : "The story so far"),
    ...[together, epitaph].flatMap((line) => line ?? []),
    ...(earlier > 0 ? ["", `(${earlier} earlier)`] : []),
    ...(told.length > 0 ? told : ["Nothing has happened yet."]),
  ];
}
