import { type Check, count, fold, listed, type Process, type Reasons, type Rules } from "../../kit.ts";
import type { Pair, Part } from "./state.ts";
import { type Purpose, type Trick, tricks } from "./tables.ts";

/** An animal in one handler's hands. */
export type Trainee = Part & { bonus: number };

export function traineeOf({ animal: { owner, handleAnimal: own }, handler }: Pair): Trainee {
  return { ...own, bonus: handler.handleAnimal.bonus, companion: own.companion && owner === handler.id };
}

export function checkOf(rule: string, dc: number, { bonus, companion, notAnimal }: Trainee): Check {
  const modifiers = [{ label: "skill", value: bonus }, ...(companion ? [{ label: "companion", value: 4 }] : [])];
  return { rule, label: "Handle Animal", dice: "d20", modifiers, atLeast: dc + (notAnimal ? 5 : 0), public: true };
}

export const orderCheck = (isPush: boolean, isHurt: boolean, trainee: Trainee): Check =>
  checkOf(isPush ? "push" : "command", (isPush ? 25 : 10) + (isHurt ? 2 : 0), trainee);

/** The check comes at half time, rounded up to a whole day. */
export const daysOf = (days: number, passed?: boolean): number => (passed ? Math.floor : Math.ceil)(days / 2);

type Task = { check: Check; days: number; passed?: boolean; again?: boolean };

/** Tasks back to back. An odd stage is one whose check is passed, and −1 is a failure that is not tried again. */
export function working(tasks: Task[], done: string): Process<number, string> {
  return {
    start: tasks[0]?.passed ? 1 : 0,
    outcomes: tasks[0]?.again ? [done] : [done, "failed"],
    key: (stage) => stage + 1,
    outcome: (stage) => (stage < 0 ? "failed" : stage === 2 * tasks.length ? done : undefined),
    step(stage, roller) {
      const { check, days, again } = tasks[Math.floor(stage / 2)] as Task;
      roller.spend(daysOf(days, stage % 2 === 1));
      return stage % 2 === 1 || roller.check(check) ? stage + 1 : again ? stage : -1;
    },
  };
}

export const slotsAt = (int: number = 2): number => Math.min(int, 2) * 3;
export const knownBy = (own: Part): string[] => [...own.tricks, ...own.freeTricks];
export const bonusLeft = (own: Part): number => (own.companion ? own.bonusTricks - own.freeTricks.length : 0);

export const spelled = (names: string[], rules: Rules): string[] =>
  names.map((name) => rules.entry(tricks, name)?.name ?? name);

/** A trick or a purpose, as this animal would take it. One that is `replacing` takes the place of all that it had. */
export type Lesson = { name: string; dc: number; days: number; tricks: string[]; as?: "purpose" | "replacing" };

export function lessonIn(subject: Trick | Purpose, { purpose }: Part, rules: Rules): Lesson {
  const { name, dc } = subject;
  if (!("weeks" in subject))
    return { name, dc, days: 7, tricks: spelled([subject.includes ?? [], name].flat(), rules) };
  const replacing = purpose !== undefined && fold(purpose) === fold(subject.replaces ?? "");
  const weeks = (replacing && subject.weeksReplacing) || subject.weeks;
  return { name, dc, days: 7 * weeks, tricks: spelled(subject.tricks, rules), as: replacing ? "replacing" : "purpose" };
}

export function taught<Own extends Part>(own: Own, lesson: Lesson): Own {
  const all = new Set([...(lesson.as === "replacing" ? [] : own.tricks), ...lesson.tricks]);
  const slotted = [...all].filter((trick) => !own.freeTricks.includes(trick));
  return { ...own, tricks: slotted, purpose: lesson.as ? lesson.name : own.purpose };
}

export const newIn = (it: Lesson, own: Part): string[] => it.tricks.filter((one) => !knownBy(own).includes(one));

export function lacksScent(own: Part, wanted: string[], rules: Rules): string | false {
  const byScent = wanted.filter((trick) => rules.entry(tricks, trick)?.scent);
  return byScent.length > 0 && !own.scent && `${listed(byScent)} needs scent, which it lacks.`;
}

/** Why the animal cannot take a lesson, whoever gives it. */
export function unteachable(own: Part, lesson: Lesson, rules: Rules): Reasons {
  const slots = Math.max(taught(own, lesson).tricks.length, lesson.as ? lesson.tricks.length : 0);
  return [
    !lesson.as && knownBy(own).includes(lesson.name) && `It already knows ${lesson.name}.`,
    lesson.as === "purpose" && own.purpose !== undefined && `It already has a purpose: ${own.purpose}.`,
    slots > slotsAt(own.int) && `It can hold ${count(slotsAt(own.int), "trick")}, and this would make ${slots}.`,
    lacksScent(own, lesson.tricks, rules),
  ];
}
