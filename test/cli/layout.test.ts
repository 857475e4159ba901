import { expect, test } from "vitest";
import { columns } from "../../src/cli/text/layout.ts";

test("columns line up by the cells that a terminal gives each character", () => {
  const rows = ["灰狼", "Wolf", "Zoe\u0301"].map((name) => [name, "pet"]);
  expect(columns(rows)).toEqual(["  灰狼  pet", "  Wolf  pet", "  Zoe\u0301   pet"]);
});
