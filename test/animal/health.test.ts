import { describe, expect, test } from "vitest";
import { Loft } from "../campaign/loft.ts";

const health = (loft: Loft) => loft.sheet("Slate").health;

describe("health", () => {
  test("goes no lower than 0, and no higher than its maximum", () => {
    const loft = new Loft();
    loft.do("hurt", { animal: "Slate", points: 50 });
    loft.do("heal", { animal: "Slate", points: 1 });
    expect(health(loft)).toEqual({ current: 1, maximum: 3 });
    loft.do("heal", { animal: "Slate", points: 50 });
    expect(health(loft)).toEqual({ current: 3, maximum: 3 });
  });

  test("damage may be dice", () => {
    const loft = new Loft();
    loft.do("hurt", { animal: "Slate", points: "1d4" }, { dice: "2" });
    expect(health(loft)).toMatchObject({ current: 1 });
  });

  test.each([-4, 0, "1d4-9"])("%s is no damage, and is not taken as 0", (points) => {
    expect(new Loft().try("hurt", { animal: "Slate", points })).toMatchObject({ status: "invalid" });
  });
});

describe("bringing back", () => {
  test("returns the sale's price, so selling twice gains nothing", () => {
    const loft = new Loft();
    loft.do("sell", { animal: "Slate", price: "7/2" });
    loft.do("bring-back", { animal: "Slate" });
    expect(loft.purse).toBe("0");
  });

  test("one that died has 1 hit point; one that was retired is as it was", () => {
    const loft = new Loft();
    loft.do("retire", { animal: "Slate" });
    loft.do("bring-back", { animal: "Slate" });
    expect(health(loft)).toMatchObject({ current: 3 });
    loft.do("record-death", { animal: "Slate" });
    loft.do("bring-back", { animal: "Slate" });
    expect(health(loft)).toMatchObject({ current: 1 });
  });
});
