import { signed } from "../../basics/words.ts";
import type { Roll } from "../../dice/roller.ts";
import { diceText } from "../../dice/wording.ts";
import type { Audience, Choice, RawInput, Subject } from "../state/records.ts";
import { type ActionRef, type Command, doing } from "./commands.ts";
import type { LoadsBlock } from "./gear.ts";
import type { RoadBlock } from "./road.ts";

export type Tone = "good" | "bad" | "warn" | "plain";

/** Within a public card, any block, item or button can be kept back with `public: false` or a list of secrets. */
interface Guarded {
  public?: Audience;
}

/** The chance of an outcome of an action's roll or of a project, by which the laws check it against play. */
export interface Chance extends Guarded {
  value: number;
  outcome: string;
}

export interface Button extends Guarded {
  label: string;
  /** Animals and handlers in its input go by name. */
  command: Command;
  /** Opens the action's form with the input filled in, instead of acting at once. */
  form?: boolean;
  /** The next likely action. */
  primary?: boolean;
  /** It throws dice, so "Type my die" stands beside it. */
  rolls?: boolean;
  /** The odds beside the button. For an action with a `roll`, or one that `starts` a project, they are filled in. */
  chance?: Chance;
  note?: string;
  /** Where a block's buttons have modes ("Advantage", "Risky"), a switch shows those of one mode at a time. */
  mode?: string;
  /** Filled in for a player: it takes the GM's say, so pressing it sends a request. */
  asks?: boolean;
}

/** Something that an animal rolls at the table: an attack, a command. */
export interface AnimalRoll extends Guarded {
  /** "Bite". */
  name: string;
  /** On its row at the Table, where that says more than the name: "Bite +4". */
  short?: string;
  /** "+4 · 2d4+2 piercing". */
  detail?: string;
  /** "DC 11 Strength or prone". */
  note?: string;
  /** One button, or one for each mode. The `primary` one, or else the first, is the Table's. */
  items: Button[];
}

export interface Stat extends Guarded {
  label: string;
  value: string | number;
  /** The working: "+4 base, +1 from the trainer". */
  note?: string;
  tone?: Tone;
}

export interface Track extends Guarded {
  label: string;
  filled: number;
  of: number;
  tone?: Tone;
  /** Marks along a long track, which is drawn as a bar: load bands, wound levels. */
  marks?: { at: number; label: string }[];
}

export interface Chip extends Guarded {
  label: string;
  tone?: Tone;
  /** Takes it away. */
  button?: Button;
}

export interface TreeNode extends Guarded {
  label: string;
  state: "known" | "learning" | "open" | "locked" | "never";
  /** What it does, or why it is locked. */
  note?: string;
  /** Labels of the nodes that it needs. */
  needs?: string[];
  button?: Button;
}

export interface Series {
  label: string;
  tone: Tone;
  /** One for each of the forecast's `labels`. */
  chances: number[];
}

export type Block = Guarded &
  (
    | {
        type: "text";
        text: string;
        tone?: Tone;
        /** The key of a ruling that the text speaks of. */
        ruling?: string;
        /** The words with which the text begins, to be set in bold: "Pack Tactics." */
        lead?: string;
      }
    | LoadsBlock
    | RoadBlock
    | { type: "stats"; items: Stat[] }
    | { type: "tracks"; items: Track[] }
    | { type: "chips"; caption?: string; items: Chip[] }
    | { type: "tree"; items: TreeNode[] }
    | { type: "group"; items: (Guarded & { name: string; kind: string; badge?: string; tone?: Tone })[] }
    | {
        type: "lanes";
        /** In feet, or whatever `unit` says. */
        length: number;
        unit: string;
        items: (Guarded & { name: string; kind: string; at: number; note?: string; tone?: Tone })[];
      }
    | {
        type: "forecast";
        /** The big figure and what it means: "39%", "to be tamed from here". */
        figure: string;
        title: string;
        caption?: string;
        /** Where the figure is a chance. */
        chance?: Chance;
        /** Stacked bars; `forecastBars` makes them from distributions. */
        bars?: { labels: string[]; series: Series[] };
      }
    | { type: "table"; columns: string[]; items: (Guarded & { cells: (string | number)[]; button?: Button })[] }
    | { type: "rolls"; items: AnimalRoll[] }
    | {
        type: "buttons";
        items: Button[];
        /** The one that is chosen at first. */
        mode?: string;
        /** As a row of small tiles, each with its `note` for a figure: "Str", "+1". */
        scores?: boolean;
        /** For tiles: what may be added to the next one's input, by name. `{ Advantage: { advantage: true } }`. */
        twists?: Record<string, RawInput>;
      }
  );

/** One panel of a sheet, a scene or the rules. The GM's alone unless `public` says otherwise. */
export interface Card extends Guarded {
  title: string;
  subtitle?: string;
  /** Takes the full width instead of half. */
  wide?: boolean;
  /** Drawn with no heading in the top of the sheet, around the health bar: figures, chips and buttons in one line. */
  top?: boolean;
  /** Among all the modules' cards, a lower one comes first. By default 0; an animal's rolls are at −30. */
  order?: number;
  /** Whose secrets its audiences name, where that is not the sheet's subject. */
  about?: readonly Subject[];
  blocks: Block[];
}

/** The `order` of a project's card. */
export const PROJECT_ORDER = -10;

/** A form can ask for what its button leaves out. */
type Given<Input, More> = More extends { form: boolean } ? Partial<Input> : Input;

export function button<Input, const More extends Partial<Button> = object>(
  label: string,
  action: ActionRef<Input>,
  input: NoInfer<Given<Input, More>>,
  more?: More,
): Button {
  return { label, command: doing(action.name, input as RawInput), ...more };
}

/** The mode that is chosen at first: the primary button's, or else the first. */
export function usualMode(buttons: readonly Button[]): string | undefined {
  const moded = buttons.filter(({ mode }) => mode !== undefined);
  return (moded.find(({ primary }) => primary) ?? moded[0])?.mode;
}

/** One answer to a decision. */
export function choice<Input, const More extends Pick<Choice, "form" | "rolls"> = object>(
  label: string,
  action: ActionRef<Input>,
  input: NoInfer<Given<Input, More>>,
  more?: More,
): Choice {
  return { label, action: action.name, input: input as RawInput, ...more };
}

/** A table with nothing to guard and no buttons. */
export function tableOf(columns: string[], rows: (string | number)[][]): Block {
  return { type: "table", columns, items: rows.map((cells) => ({ cells })) };
}

/** The dice and each labelled modifier: d20 · +7 Animal Handling · −4 Int. */
export function chipsOf({ dice, modifiers = [] }: Pick<Roll, "dice" | "modifiers">, caption?: string): Block {
  const labels = [diceText(dice), ...modifiers.map(({ label, value }) => `${signed(value)} ${label}`)];
  return { type: "chips", caption, items: labels.map((label) => ({ label })) };
}
