import { useState } from "react";
import type { Command } from "../../campaign/contract/commands.ts";
import type { Outcome } from "../../campaign/submit.ts";
import type { FieldProblem } from "../forms/Fields.tsx";
import { useIsOpen } from "../ui/use-is-open.ts";
import { type ActOptions, useAct } from "./act.ts";

interface Sending {
  /** Resolves to nothing if the form is still needed: its input was bad, or the user backed out. */
  send(command: Command | Promise<Command>, options?: ActOptions): Promise<Outcome | undefined>;
  sending: boolean;
  isOpen(): boolean;
  problem?: FieldProblem;
  setProblem(problem: FieldProblem | undefined): void;
}

/** For a form that carries out a command, and shows bad input beside its own fields. */
export function useSending(): Sending {
  const { act } = useAct();
  const isOpen = useIsOpen();
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useState<FieldProblem>();
  const send: Sending["send"] = async (command, options) => {
    setProblem(undefined);
    setSending(true);
    const outcome = await act(await command, { ...options, inline: isOpen });
    setSending(false);
    if (outcome?.status !== "invalid") return outcome;
    setProblem(outcome);
    return undefined;
  };
  return { send, sending, isOpen, problem, setProblem };
}
