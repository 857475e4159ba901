import { titled } from "../../basics/words.ts";
import type { Command } from "../../campaign/contract/commands.ts";
import { spanText } from "../../campaign/state/time.ts";
import type { Seat } from "../../host/host.ts";
import type { Posted } from "../acting/flow.ts";
import { ifStorable } from "../state/preferences.ts";
import type { Connection } from "./connection.ts";
import { currentKey } from "./key.ts";
import { currentStatus, report, type Waiting } from "./status.ts";

// An action is written down before it is sent, and crossed off when it is answered. It keeps its id, so whichever
// page sends it, however often, it happens once.

const PREFIX = "menagerie:outbox:";
/** The table has moved on since, so an older action is not sent without asking. */
const FRESH_MS = 15 * 60_000;

interface Stored {
  owner: string;
  at: number;
  /** Among those made in the same millisecond. */
  order: number;
  submission: Posted;
}

/** One action, from the tap to its last answer. */
export interface PendingAction {
  /** Aborted if the user gives it up. */
  signal: AbortSignal;
  /** Has `send` carry it, and keeps it for as long as that takes. */
  through<Result>(submission: Posted, send: () => Promise<Result>): Promise<Result>;
}

let made = 0;

const SPANS: Record<string, string> = { "1d": "1 day", next: "to the next event", on: "further" };
const spanInWords = (span: string | number): string =>
  typeof span === "number" ? spanText(span) : (SPANS[span] ?? span);

function wordsFor(command: Command): string {
  if (command.type === "batch") return command.label;
  if (command.type === "advance") return `Advance ${spanInWords(command.span)}`;
  if (command.type !== "do") return titled(command.type);
  const { animal, name, handler } = command.input;
  return [titled(command.action), [animal ?? name ?? handler ?? []].flat().join(", ")].filter(Boolean).join(": ");
}

function show(id: string, waiting?: Waiting): void {
  const { outbox } = currentStatus();
  const others = outbox.filter((one) => one.id !== id);
  report({
    outbox: !waiting
      ? others
      : others.length < outbox.length
        ? outbox.map((one) => (one.id === id ? waiting : one))
        : [...outbox, waiting],
  });
}

function crossOff(id: string): void {
  ifStorable(() => localStorage.removeItem(PREFIX + id));
  show(id);
}

/** One seat's actions that the server has yet to answer. A host in the browser needs none kept. */
export class Outbox {
  private readonly owner?: string;

  constructor({ home, player }: Connection, { campaign, as }: Seat) {
    this.owner = home === "server" ? JSON.stringify([campaign, as, player && currentKey()]) : undefined;
  }

  post(first: Posted): PendingAction {
    const [{ id }, title] = [first, wordsFor(first.command)];
    const [givingUp, at, order] = [new AbortController(), Date.now(), made++];
    const close = (): void => crossOff(id);
    const cancel = (): void => {
      givingUp.abort();
      close();
    };
    const keep = (submission: Posted): void => {
      const { owner } = this;
      if (!owner) return;
      ifStorable(() =>
        localStorage.setItem(PREFIX + id, JSON.stringify({ owner, at, order, submission } satisfies Stored)),
      );
      show(id, { id, title, cancel });
    };
    keep(first);
    return {
      signal: givingUp.signal,
      async through(submission, send) {
        givingUp.signal.throwIfAborted();
        keep(submission);
        return send().finally(close);
      },
    };
  }

  /** Sends what an earlier page left, oldest first. Returns the way to stop offering what is held back. */
  resume(send: (submission: Posted) => void): () => void {
    const names = ifStorable(() => Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) ?? [];
    const left = names
      .flatMap((name) => ifStorable((): Stored => JSON.parse(localStorage.getItem(name) ?? "")) ?? [])
      .filter(
        ({ owner, submission }) =>
          owner === this.owner && !currentStatus().outbox.some(({ id }) => id === submission.id),
      )
      .sort((a, b) => a.at - b.at || a.order - b.order);
    // An undo takes back whatever is last, which by now may be somebody else's doing.
    const held = left.filter(
      ({ at, submission }) => Date.now() - at > FRESH_MS || ["undo", "redo"].includes(submission.command.type),
    );
    for (const one of left) {
      const { submission } = one;
      const [{ id }, title] = [submission, wordsFor(submission.command)];
      if (held.includes(one)) show(id, { id, title, cancel: () => crossOff(id), send: () => send(submission) });
      else send(submission);
    }
    return () => report({ outbox: currentStatus().outbox.filter((one) => !one.send) });
  }
}
