import { expect, test } from "vitest";
import type { Command, Submission } from "../../src/campaign/contract/commands.ts";
import { prepare } from "../../src/campaign/submit.ts";
import type { ActOptions } from "../../src/web/acting/act.ts";
import { type DieAnswer, type Prompts, seeThrough, submissionOf } from "../../src/web/acting/flow.ts";
import { Game } from "../support/game.ts";
import { valenor } from "../support/rulesets.ts";

const NEXT_DAY: Command = { type: "advance", span: "1d" };

/** Sees a command through on Valenor's example, in which the next day brings a check on two d20s. */
async function play(command: Command, options: ActOptions, prompts: Partial<Prompts>, dropped = 0) {
  const { campaign } = Game.example(valenor);
  const sent: Submission[] = [];
  const backOut = async () => undefined;
  const outcome = await seeThrough(
    submissionOf(command, options),
    async (submission) => {
      if (sent.push(submission) <= dropped) throw new Error("No answer.");
      return prepare(campaign, submission, { privateSeed: submission.id! }).outcome;
    },
    { die: backOut, refusal: backOut, review: backOut, failure: backOut, ...prompts },
  );
  const faces = outcome?.status === "done" ? outcome.events.flatMap(({ rolls }) => rolls[0]?.faces ?? []) : undefined;
  return { outcome, faces, sent };
}

test("a face can be taken back, an impossible one is asked for again, and the id never changes", async () => {
  const answers: DieAnswer[] = [3, "back", 21, 19, 18];
  const problems: (string | undefined)[] = [];
  const die: Prompts["die"] = async (_, __, problem) => {
    problems.push(problem);
    return answers.shift();
  };
  const { faces, sent } = await play(NEXT_DAY, { dice: "ask" }, { die });
  expect(faces).toEqual([19, 18]);
  expect(problems.filter(Boolean)).toEqual([expect.stringContaining("cannot show 21")]);
  expect(new Set(sent.map(({ id }) => id)).size).toBe(1);
});

test("what is applied has the dice that its preview showed", async () => {
  let previewed: readonly number[] = [];
  const review: Prompts["review"] = async ({ events }) => {
    previewed = events.flatMap(({ rolls }) => rolls[0]?.faces ?? []);
    return true;
  };
  const { faces } = await play(NEXT_DAY, { dice: "roll", review: true }, { review });
  expect(faces).toHaveLength(2);
  expect(faces).toEqual(previewed);
});

test("backing out of a preview sends nothing that could be stored", async () => {
  const { outcome, sent } = await play(NEXT_DAY, { dice: "roll", review: true }, {});
  expect(outcome).toBeUndefined();
  expect(sent.map(({ preview }) => preview)).toEqual([true]);
});

test("a refusal can be overruled even with an empty note", async () => {
  const tame: Command = { type: "do", action: "tame", input: { animal: "Old Grim", handler: "Tobin" } };
  expect((await play(tame, {}, {})).outcome).toBeUndefined();
  expect((await play(tame, {}, { refusal: async () => "" })).outcome?.status).toBe("done");
});

test("a lost submission is sent again just as it was", async () => {
  const { outcome, sent } = await play(NEXT_DAY, { dice: "roll" }, { failure: async () => true }, 1);
  expect(outcome?.status).toBe("done");
  expect(sent[1]).toEqual(sent[0]);
});
