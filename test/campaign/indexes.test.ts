import fc from "fast-check";
import { expect, test } from "vitest";
import { Draft } from "../../src/campaign/state/draft.ts";
import { applyPatch, type PatchOperation } from "../../src/campaign/state/patch.ts";
import { emptyState } from "../../src/campaign/state/state.ts";
import { pigeonsWith } from "../support/rulesets.ts";
import { Loft } from "./loft.ts";

const ownerOf = ({ owner }: { owner?: string }) => owner;
const anyChange = fc.tuple(fc.constantFrom("a", "b", "c", "d", "e"), fc.constantFrom("Wren", "Ash", "none", "removed"));
const recordOf = (id: string, owner: string): any =>
  owner === "removed" ? undefined : { id, owner: owner === "none" ? undefined : owner };

test("a group is what looking through every record would find, whatever has been patched or drafted", () =>
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.array(anyChange), fc.array(anyChange))), (rounds) => {
      const state = emptyState();
      for (const [patched, drafted] of rounds) {
        const changeOf = ([id, owner]: [string, string]): PatchOperation =>
          owner === "removed" ? [["animals", id]] : [["animals", id], recordOf(id, owner)];
        applyPatch(state, patched.map(changeOf));
        const draft = new Draft(state);
        for (const [id, owner] of drafted) draft.put("animals", id, recordOf(id, owner));
        for (const owner of ["Wren", "Ash"])
          expect(draft.group("animals", ownerOf, owner)).toEqual(
            draft.values("animals").filter((animal) => animal.owner === owner),
          );
      }
    }),
  ));

test("adding one animal to a herd looks at none of the others", async () => {
  const loft = new Loft(await pigeonsWith(() => ({})));
  const add = () => loft.do("add-animal", { kind: "Dove", owner: "Wren", instinct: 0 });
  for (let n = 0; n < 50; n++) add();
  const { animals, names } = loft.campaign.state;
  let looks = 0;
  for (const records of [animals, names] as any[])
    for (const method of ["get", "has", "forEach"])
      records[method] = (given: unknown) => {
        looks += method === "forEach" ? records.size : 1;
        return (Map.prototype as any)[method].call(records, given);
      };
  add();
  expect(loft.record("Dove 51").kind).toBe("Dove");
  expect(looks).toBeLessThan(40);
});

test("an animal with no name takes the lowest number that is free, even one that was given up", () => {
  const loft = new Loft();
  const add = (more = {}) => loft.do("add-animal", { kind: "Dove", instinct: 0, ...more });
  const names = () =>
    loft
      .world()
      .roster()
      .map(({ name }) => name)
      .slice(1);
  for (const hidden of [false, false, true, false]) add({ hidden });
  expect(names()).toEqual(["Dove", "Dove 2", "Dove 4", "Dove 3"]);
  loft.do("rename", { animal: "Dove 2", name: "Pearl" });
  add();
  expect(names().at(-1)).toBe("Dove 2");
});
