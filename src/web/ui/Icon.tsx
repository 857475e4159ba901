import { memo, type ReactNode } from "react";
import icons from "./icons.generated.svg?url";
import { ICONS } from "./icons.ts";

/** Plain signs, drawn as lines on a 24-unit square. */
const SIGNS = {
  close: "M6 6l12 12M18 6L6 18",
  back: "M15 5l-7 7 7 7",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  more: "M4 7h16M4 12h16M4 17h16",
  check: "M5 13l5 5 9-11",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 100 6 3 3 0 000-6",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 100 6 3 3 0 000-6",
  theme: "M20 14A8 8 0 1110 4a7 7 0 0010 10z",
};

export type IconName = keyof typeof ICONS | keyof typeof SIGNS;

export const Icon = memo(function Icon({ name }: { name: IconName }): ReactNode {
  return name in SIGNS ? (
    <svg className="icon sign" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SIGNS[name as keyof typeof SIGNS]} />
    </svg>
  ) : (
    <svg className="icon" viewBox="0 0 512 512" aria-hidden="true">
      <use href={`${icons}#${ICONS[name as keyof typeof ICONS]}`} />
    </svg>
  );
});
