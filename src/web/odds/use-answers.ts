import { useEffect, useState } from "react";
import type { AnswerOrProblem } from "../../campaign/queries.ts";
import type { RawInput } from "../../campaign/state/records.ts";
import type { QuestionView } from "../../campaign/views/rules.ts";
import type { Host, QueryTarget } from "../../host/host.ts";
import { useCampaignIfAny, useConnection } from "../state/session.ts";
import { DICE } from "./questions.ts";

/** Typing goes on for this long before anything is asked. */
const PAUSE = 90;
/** A sweep is asked in parts, so that it shows as it comes and stops when its inputs change. */
const PART = 12;

export interface AnswersQuery {
  target: QueryTarget;
  question: QuestionView;
}

interface Answers {
  /** In the order of the inputs. While `stale`, they are those of the inputs before. */
  answers: AnswerOrProblem[];
  stale: boolean;
}

const NO_DICE: AnswerOrProblem = { problem: "Type some dice, such as 2d6+3.", refused: false };

export async function askHost(
  host: Host,
  { target, question }: AnswersQuery,
  inputs: RawInput[],
  brief: boolean,
  signal?: AbortSignal,
): Promise<AnswerOrProblem[]> {
  const { verb, name } = question;
  if (name !== DICE.name) return host.query(target, "answers", { verb, question: name, inputs, brief }, signal);
  const expressions = inputs.map(({ expression }) => String(expression ?? "").trim());
  const results = await host.query(target, "dice", { expressions }, signal);
  return results.map((result, index) => (expressions[index] ? result : NO_DICE));
}

export function useAnswers(asking: AnswersQuery, inputs: RawInput[], brief: boolean = false): Answers {
  const { host } = useConnection();
  const revision = useCampaignIfAny()?.revision;
  const { verb, name } = asking.question;
  const request = JSON.stringify([asking.target, verb, name, inputs, brief, revision]);
  const [found, setFound] = useState({ request: "", answers: [] as AnswerOrProblem[] });

  // biome-ignore lint/correctness/useExhaustiveDependencies: the request stands for all that is asked
  useEffect(() => {
    const unwanted = new AbortController();
    const { signal } = unwanted;
    const timer = setTimeout(async () => {
      const answers: AnswerOrProblem[] = [];
      while (!signal.aborted && answers.length < inputs.length) {
        const part = inputs.slice(answers.length, answers.length + PART);
        const failed = (fault: Error): AnswerOrProblem[] =>
          part.map(() => ({ problem: fault.message, refused: false }));
        answers.push(...(await askHost(host, asking, part, brief, signal).catch(failed)));
        if (!signal.aborted) setFound({ request, answers: [...answers] });
      }
    }, PAUSE);
    return () => {
      unwanted.abort();
      clearTimeout(timer);
    };
  }, [host, request]);

  return { answers: found.answers, stale: found.request !== request };
}
