import { type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from "react";
import { SerialQueue } from "../../basics/serial-queue.ts";
import type { Command } from "../../campaign/contract/commands.ts";
import type { RawInput } from "../../campaign/state/records.ts";
import type { Outcome } from "../../campaign/submit.ts";
import { Outbox, type PendingAction } from "../connection/outbox.ts";
import { ActionForm } from "../forms/deferred-forms.ts";
import { useRequests } from "../sharing/use-requests.ts";
import { preference } from "../state/preferences.ts";
import { useRoute } from "../state/route.ts";
import { useCampaign, useConnection } from "../state/session.ts";
import { type Acting, ActingContext, type ActOptions, type FormOptions, LastOutcomeContext } from "./act.ts";
import { Digest } from "./Digest.tsx";
import { type DieAnswer, type Posted, type Prompts, seeThrough, submissionOf } from "./flow.ts";
import { Keypad } from "./Keypad.tsx";
import { BusyNotice, FailureDialog, RefusalDialog, ReviewDialog } from "./prompts.tsx";
import "./acting.css";
import "./keypad.css";

/** Prompts that put a dialog up through `show`. Faces tapped before the next die is asked for are kept for it,
 * unless that is a second throw of the same die, which the player cannot have meant. */
function promptsShownBy(show: (dialog: ReactNode) => void, { title, chance }: ActOptions): Prompts {
  const asking = <Answer,>(dialog: (answer: (answer?: Answer) => void) => ReactNode): Promise<Answer | undefined> =>
    new Promise((resolve) => show(dialog(resolve)));
  let ahead: { sides: number; answer?: DieAnswer }[] = [];
  let waiting: ((answer?: DieAnswer) => void) | undefined;

  return {
    die(prompt, typed, problem) {
      const { sides } = prompt;
      const early = ahead.shift();
      if (early?.sides === sides && !problem && !prompt.again) return Promise.resolve(early.answer);
      ahead = [];
      const onAnswer = (answer?: DieAnswer): void => {
        if (waiting) waiting(answer);
        else ahead.push({ sides, answer });
        waiting = undefined;
      };
      return asking<DieAnswer>((resolve) => {
        waiting = resolve;
        return <Keypad {...{ prompt, title, chance, problem, onAnswer }} typed={typed.length} />;
      });
    },
    refusal: (reasons) => asking<string>((answer) => <RefusalDialog reasons={reasons} onAnswer={answer} />),
    review: (report) => asking<true>((answer) => <ReviewDialog report={report} onAnswer={answer} />),
    failure: (message) => asking<true>((answer) => <FailureDialog message={message} onAnswer={answer} />),
  };
}

/** Carries out commands one after another, and shows their forms, prompts and digests. */
export function ActingProvider({ refresh, children }: { refresh(): void; children: ReactNode }): ReactNode {
  const connection = useConnection();
  const { host, player } = connection;
  const table = useRequests(player !== undefined);
  const typedDice = !player || table?.typedDice === true;
  const { seat, revision, gm } = useCampaign();
  const [form, setForm] = useState<{ action: string; input: RawInput; options: FormOptions }>();
  const [dialog, setDialog] = useState<ReactNode>();
  const [outcome, setOutcome] = useState<Outcome>();
  const [working, setWorking] = useState<Command>();
  const seen = useRef(revision);
  seen.current = revision;
  const dismiss = useCallback(() => setOutcome(undefined), []);
  const last = useMemo(() => ({ outcome, dismiss }), [outcome, dismiss]);
  const { screen } = useRoute();
  useEffect(() => void (screen && dismiss()), [screen, dismiss]);
  // That a request has gone to the GM is no longer news once it is answered or taken back.
  const asking = table?.requests.some(({ status }) => status === "waiting");
  useEffect(() => {
    if (asking === false) setOutcome((last) => (last?.status === "needs-gm" ? undefined : last));
  }, [asking]);

  const outbox = useMemo(() => new Outbox(connection, seat), [connection, seat]);

  const acting = useMemo((): Acting & { send(first: Posted, options: ActOptions): unknown } => {
    const turns = new SerialQueue();
    const underWay = new Set<string>();

    async function submit(submission: Posted, letter: PendingAction): Promise<Outcome> {
      const before = seen.current;
      setWorking(submission.command);
      const result = await letter
        .through(submission, () => host.submit(seat, submission, letter.signal))
        .finally(() => setWorking(undefined));
      if (result.status === "done" && seen.current === before) refresh();
      return result;
    }

    async function carryOut(first: Posted, letter: PendingAction, options: ActOptions): Promise<Outcome | undefined> {
      const result = await seeThrough(first, (next) => submit(next, letter), promptsShownBy(setDialog, options));
      setDialog(undefined);
      if (result?.status === "done") result.events.unshift(...(options.unread ?? []));
      if (result && !(options.inline?.() && result.status === "invalid")) setOutcome(result);
      return result;
    }

    function send(first: Posted, options: ActOptions): Promise<Outcome | undefined> {
      const letter = outbox.post(first);
      return turns.take(() => carryOut(first, letter, options));
    }

    function act(command: Command, options: ActOptions = {}): Promise<Outcome | undefined> {
      // While the first is still on its way, a second tap on an action is a slip, however long after.
      const key = JSON.stringify(command);
      if (command.type === "do" && underWay.has(key)) return Promise.resolve(undefined);
      underWay.add(key);
      const dice = options.dice ?? (preference("dice") === "app" ? "roll" : "ask");
      const first = submissionOf(command, { ...options, dice, review: gm && options.review });
      return send(first, options).finally(() => underWay.delete(key));
    }

    const openForm: Acting["openForm"] = (action, input = {}, options = {}) => setForm({ action, input, options });
    return {
      typedDice,
      send,
      act,
      openForm,
      press({ command, form: wantsForm, rolls, label, chance }, options) {
        if (wantsForm && command.type === "do") openForm(command.action, command.input);
        else
          act(command, {
            dice: rolls ? "roll" : undefined,
            title: rolls ? label : undefined,
            chance: command.type === "do" ? chance?.value : undefined,
            ...options,
          });
      },
    };
  }, [host, outbox, seat, gm, typedDice, refresh]);
  useEffect(() => outbox.resume((left) => acting.send(left, {})), [outbox, acting]);

  return (
    <ActingContext value={acting}>
      <LastOutcomeContext value={last}>
        {children}
        {screen !== "table" && <Digest />}
      </LastOutcomeContext>
      {form && <ActionForm key={form.action} {...form} onClose={() => setForm(undefined)} />}
      {dialog}
      {working && <BusyNotice command={working} />}
    </ActingContext>
  );
}
