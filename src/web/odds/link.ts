import type { RawInput } from "../../campaign/state/records.ts";

export const MODES = { answer: "Answer", compare: "Compare", sweep: "Sweep" } as const;
export const VIEWS = { exactly: "Exactly", "at-least": "At least", "at-most": "At most" } as const;

export const SET_UP_NAMES = ["A", "B"];

type Mode = keyof typeof MODES;
export type View = keyof typeof VIEWS;

/** A question's inputs, and the rulings supposed for it alone. */
export interface Supposition {
  input: RawInput;
  ruling: RawInput;
}

/** An input that a sweep varies. The ends are as typed; left out, they follow the set-up. */
export interface Axis {
  key: string;
  from?: string;
  to?: string;
}

/** All that the screen shows follows from this, so a link can restore it. What is absent takes its default. */
export interface Enquiry {
  /** Outside a campaign only. */
  ruleset?: string;
  /** "odds/tame", or "dice". */
  question?: string;
  mode: Mode;
  view: View;
  a?: Supposition;
  b?: Supposition;
  x?: Axis;
  y?: Axis;
  measure?: string;
}

export type Params = Record<string, string>;

const isRecord = (value: unknown): value is RawInput =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A part of a link that was cut or mistyped is left out, and the rest still restores. */
function recordIn(text: string | undefined): RawInput | undefined {
  try {
    const value: unknown = JSON.parse(text ?? "");
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function setUpIn(text: string | undefined): Supposition | undefined {
  const found = recordIn(text);
  if (!found) return undefined;
  const { ruling, ...input } = found;
  return { input, ruling: isRecord(ruling) ? ruling : {} };
}

function axisIn(text: string | undefined): Axis | undefined {
  const [key, from, to] = text?.split("~") ?? [];
  return key ? { key, from: from || undefined, to: to || undefined } : undefined;
}

function oneOf<Key extends string>(labels: Record<Key, string>, text: string = ""): Key {
  return (Object.hasOwn(labels, text) ? text : Object.keys(labels)[0]) as Key;
}

/** As the host takes it. */
export function inputOf({ input, ruling }: Supposition): RawInput {
  return Object.keys(ruling).length > 0 ? { ...input, ruling } : input;
}

export function enquiryIn(params: Params): Enquiry {
  return {
    ruleset: params.rules,
    question: params.q,
    mode: oneOf(MODES, params.mode),
    view: oneOf(VIEWS, params.view),
    a: setUpIn(params.a),
    b: setUpIn(params.b),
    x: axisIn(params.x),
    y: axisIn(params.y),
    measure: params.show,
  };
}

export function paramsOf({ ruleset, question, mode, view, a, b, x, y, measure }: Enquiry): Params {
  const axis = ({ key, from = "", to = "" }: Axis): string => `${key}~${from}~${to}`;
  const all = {
    rules: ruleset,
    q: question,
    mode: mode === "answer" ? undefined : mode,
    view: view === "exactly" ? undefined : view,
    a: a && JSON.stringify(inputOf(a)),
    b: b && JSON.stringify(inputOf(b)),
    x: x && axis(x),
    y: y && axis(y),
    show: measure,
  };
  return Object.fromEntries(Object.entries(all).filter((pair): pair is [string, string] => pair[1] !== undefined));
}
