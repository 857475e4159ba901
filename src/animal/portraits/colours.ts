const PALE = "#f6efdd";
const DARK = "#221f1a";

/** What an icon stands on, and what it is drawn in. Neighbours are far apart, since a pack takes them in order. */
export const COLOURS = {
  blue: { ground: "#38506e", ink: PALE },
  chestnut: { ground: "#6b4226", ink: PALE },
  sand: { ground: "#dcc79a", ink: DARK },
  green: { ground: "#4f6d3a", ink: PALE },
  red: { ground: "#93382b", ink: PALE },
  grey: { ground: "#6f6e68", ink: PALE },
  gold: { ground: "#d9a53a", ink: DARK },
  purple: { ground: "#62427a", ink: PALE },
  teal: { ground: "#246b6b", ink: PALE },
  rose: { ground: "#e0a3a6", ink: DARK },
  black: { ground: "#2b2a28", ink: PALE },
  sky: { ground: "#a5c6dc", ink: DARK },
} as const;

export type Colour = keyof typeof COLOURS;

export const COLOUR_NAMES = Object.keys(COLOURS) as Colour[];
