import { doing, type RawInput, type Submission } from "../../kit.ts";

export const act = (action: string, input: RawInput, dice?: string): Submission => ({
  command: doing(action, input),
  dice,
});

export const advance = (span: string, dice?: string): Submission => ({ command: { type: "advance", span }, dice });
