import fc from "fast-check";
import { expect, test } from "vitest";
import { Draft } from "../../src/campaign/state/draft.ts";
import { applyPatch, copied } from "../../src/campaign/state/patch.ts";
import { copyOfState, emptyState } from "../../src/campaign/state/state.ts";
import { plain } from "../support/game.ts";

const holding = (data: unknown) => {
  const state = emptyState();
  state.campaign.set("data", data as object);
  return state;
};

// Few keys, so that two values often share some.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, "", "a", true, null),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom("a", "0", "length", "constructor", "toString"), tie("value"), {
      maxKeys: 3,
      noNullPrototype: true,
    }),
  ),
}));

test("a patch, through the file, turns any value into any other and leaves the first as it was", () =>
  fc.assert(
    fc.property(value, value, (before, after) => {
      const [base, text] = [holding({ before }), JSON.stringify(before)];
      const draft = new Draft(base);
      draft.putSingle("data", { before: after });
      const state = copyOfState(base);
      applyPatch(state, plain(draft.patch()));
      expect(plain(state.campaign.get("data"))).toEqual(plain({ before: after }));
      expect(JSON.stringify(before)).toBe(text);
    }),
    { numRuns: 2_000 },
  ));

test("a draft's size is the number of its records", () =>
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom("a", "b", "c"), fc.boolean())), (changes) => {
      const base = holding({});
      base.names.set("a", "1");
      const draft = new Draft(base);
      for (const [key, isKept] of changes) draft.put("names", key, isKept ? "2" : undefined);
      expect(draft.size("names")).toBe(draft.values("names").length);
    }),
  ));

test("a record that was opened for editing but not changed writes nothing", () => {
  const draft = new Draft(holding({ list: [{ a: 1 }] }));
  draft.editSingle("data");
  expect(draft.patch()).toEqual([]);
});

test("an addition to a long list writes only the addition", () => {
  const draft = new Draft(holding({ list: Array(1_000).fill(1) }));
  (draft.editSingle("data") as any).list.push(2);
  expect(draft.patch()).toEqual([[["campaign", "data", "list", 1_000], 2]]);
});

test("a value set to undefined is removed", () => {
  const base = holding({ a: 1, b: 2 });
  const draft = new Draft(base);
  (draft.editSingle("data") as any).a = undefined;
  applyPatch(base, plain(draft.patch()));
  expect(base.campaign.get("data")).toStrictEqual({ b: 2 });
});

test("a number that the file could not hold is an error, not a null", () => {
  expect(() => copied({ a: [Number.NaN] })).toThrow(/cannot be stored/);
});

test("a patch cannot reach a prototype", () => {
  for (const path of [
    ["__proto__", "x"],
    ["constructor", "prototype", "x"],
  ])
    expect(() => applyPatch(holding({}), [[["campaign", "data", ...path], 1]])).toThrow();
  expect(({} as any).x).toBeUndefined();
});
