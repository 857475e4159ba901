import { expect, test } from "vitest";
import { dice, Keep, LOSS } from "../strife/keep.ts";

/** The label of each roll in the journal's last entry, and whether it has a padlock. */
function rollsIn(keep: Keep, as?: string) {
  const { events } = keep.query("journal", {}, as).entries.at(-1)!;
  return events.flatMap(({ rolls }) => rolls.map(({ label, secret = false }) => ({ label, secret })));
}

test("a roll has a padlock for the GM exactly while players do not see it", () => {
  const keep = new Keep().rule("blind-methods", "off");
  keep.begin("tame");
  keep.advance("1h", dice(LOSS));
  const [own, animals] = rollsIn(keep);
  expect([own!.secret, animals!.secret]).toEqual([false, true]);
  expect(rollsIn(keep, "Bran")).toEqual([own]);

  const open = new Keep().rule("blind-methods", "off");
  open.do("reveal", { animal: "Fang", secret: "resolve" });
  open.begin("tame");
  open.advance("1h", dice(LOSS));
  expect(rollsIn(open)).toEqual([own, { ...animals, secret: false }]);
  expect(rollsIn(open, "Bran")).toEqual(rollsIn(open));
});
