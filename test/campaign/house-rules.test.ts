import { describe, expect, test } from "vitest";
import { Campaign } from "../../src/campaign/campaign.ts";
import { Game } from "../support/game.ts";
import { pigeons } from "../support/rulesets.ts";
import { flights, HOME, Loft } from "./loft.ts";

describe("rulings", () => {
  test("apply from now on, and leave the past", () => {
    const loft = new Loft().addPigeon("Ember").training();
    loft.advance("3d", flights(HOME, HOME, HOME));
    loft.do("rule", { name: "flights", value: "4" });
    loft.training("Ember").advance("3d", flights(HOME, HOME, HOME));
    expect([loft.status(), loft.status("Ember")]).toEqual(["homing", "training"]);
  });

  test("a preview gives the odds before and after for the campaign's own animals", () => {
    const { changes } = new Loft().training().do("rule", { name: "flights", value: 6 }, { preview: true });
    expect(changes).toContainEqual(
      expect.objectContaining({ about: "Slate", before: "10.8 days", after: "21.6 days" }),
    );
  });

  test("an unknown name or a bad value is named", () => {
    expect(() => new Loft().do("rule", { name: "flihgts", value: 1 })).toThrow(/Did you mean "flights"/);
    expect(() => new Loft().do("rule", { name: "flights", value: 0 })).toThrow(/from 1 to 20/);
  });

  test("a later release with other defaults or other rules opens a campaign unchanged", () => {
    const loft = new Loft().training();
    loft.advance("2d", flights(HOME, HOME));
    const later = {
      ...pigeons,
      rulings: { ...pigeons.rulings, flights: pigeons.rulings.flights!.or(9) },
      projects: { training: { ...pigeons.projects.training!, step: () => expect.unreachable() } },
    };
    const { header, entries } = loft.campaign;
    expect(new Game(new Campaign(header, later, entries)).standing()).toEqual(loft.standing());
  });
});

describe("house entries", () => {
  const atTheInn = () => {
    const loft = new Loft();
    loft.do("house-place", { name: "The Swan", fee: "3/4" });
    loft.do("move", { animal: "Slate", place: "the swan" });
    return loft;
  };

  test("a new one can be used at once; changing it keeps the figures not given, from now on", () => {
    const loft = atTheInn();
    loft.advance("2d");
    loft.do("house-place", { name: "THE SWAN", grazing: 3 });
    loft.advance("4d");
    expect(loft.ledger()).toEqual(["Day 0 to Day 1 Slate Seed -0.5", "Day 0 to Day 5 Slate Fee: The Swan -4.5"]);
  });

  test("removing a changed built-in entry brings its figures back", () => {
    const loft = new Loft();
    loft.do("house-place", { name: "Stables", fee: 5 });
    loft.do("move", { animal: "Slate", place: "Stables" });
    loft.do("remove-house-rule", { kind: "place", name: "stables" });
    loft.advance("4d");
    expect(loft.purse).toBe("-1");
    expect(() => loft.do("remove-house-rule", { kind: "place", name: "stables" })).toThrow(/no house rule/);
  });

  test("an animal whose place is removed is with the party, in lists as on its sheet", () => {
    const loft = atTheInn();
    loft.do("remove-house-rule", { kind: "place", name: "The Swan" });
    expect(loft.query("roster").animals[0]!.place).toBeUndefined();
  });

  test("correcting an entry's figures reaches the days that used it", () => {
    const loft = atTheInn();
    loft.advance("4d");
    loft.submit({ type: "fix", entry: 3, input: { fee: 1 } });
    expect(loft.purse).toBe("-5");
  });
});
