import { expect, test } from "vitest";
import { strife } from "../../src/migrations/format-1/strife.ts";

const HOUR = 3_600;

function upgraded(timing: object) {
  const project = { kind: "taming", startedAt: 0, nextAt: 3 * HOUR, data: { won: 2, spent: 2 }, ...timing };
  const animal: any = { bonds: {}, projects: [project] };
  strife.animal(animal, { consent: { bran: false }, away: true, threat: 2 });
  return animal;
}

test("an old animal's consent becomes a bond, and its flight its place", () =>
  expect(upgraded({})).toMatchObject({ bonds: { bran: { consent: false } }, away: "not at hand" }));

test("an old taming keeps its hours only if they were unbroken", () => {
  const won = (timing: object) => upgraded(timing).projects[0].data.won;
  expect([won({}), won({ pausedAt: 2 * HOUR }), won({ nextAt: 3.5 * HOUR })]).toEqual([2, 0, 0]);
});

test("an old course that was ridden by its name says so", () => {
  const call = { action: "train", input: { set: "Trail riding", riding: false } };
  strife.call!(call);
  expect(call.input.riding).toBe(true);
});

test("an old roll and its note list the methods, even if picks were open then", () => {
  const event = { kind: "week", rolls: [{ public: true }, { public: ["resolve"] }], aside: { public: true } };
  strife.event!(event);
  expect([event.rolls[1]!.public, event.aside.public]).toEqual([["methods", "resolve"], ["methods"]]);
});
