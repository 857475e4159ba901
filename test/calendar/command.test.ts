import { expect, test } from "vitest";
import { commandIn } from "../support/command.ts";

test("the command names the purse that paid, a filter that matches nothing, and a secret on the agenda", () => {
  const { ok } = commandIn();
  ok("new road.menagerie --rules osr");
  ok("do add-handler --name Mira");
  expect(ok("do spend --amount 3 --what Rope --purse Mira")).toContain("the purse holds 0 sp, Mira's −3 sp.");
  expect(ok("ledger --payer party")).toContain("Nothing in the ledger matches");
  ok("do remind --date 5 --text Ambush");
  expect(ok("agenda")).toContain("Ambush (GM only)");
});

test("a month's days line up in columns, marked or not", () => {
  const { ok } = commandIn();
  ok("new road.menagerie --rules osr");
  ok("do remind --date 5 --text Ambush");
  const [first, second] = ok("month").split("\n").slice(1);
  expect([first!.indexOf("4"), first!.indexOf("5")]).toEqual([second!.indexOf("14") + 1, second!.indexOf("15") + 1]);
});
