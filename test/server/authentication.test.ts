import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { get, type IncomingMessage } from "node:http";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { KEYRING_FILE } from "../../src/server/keyring.ts";
import { textOf } from "../storage/journals.ts";
import { OPEN_TO_PLAYERS, ROUTES, requestFor } from "./routes.ts";
import { Client, FILE, serving, skirmish, tableFor } from "./serving.ts";

async function statusOf(client: Client, route: string, campaign: string) {
  const { path, body } = requestFor(route, campaign);
  const response = await client.fetch(path, body);
  await response.body?.cancel();
  return response.status;
}

async function statusWith(origin: string, headers: Record<string, string>, path = "/") {
  const [response] = (await once(get(origin, { path, headers }), "response")) as [IncomingMessage];
  response.resume();
  return response.statusCode;
}

describe("every route", () => {
  test.each(["no key", "a made-up key", "a revoked key"])("refuses %s, and nothing changes", async (kind) => {
    const { origin, gm, bran, file } = await tableFor();
    await gm.json("links", { handler: "Bran", revoked: true });
    const before = readFileSync(file, "utf8");
    const key = { "a made-up key": "x".repeat(24), "a revoked key": bran.key }[kind];
    expect(ROUTES.length).toBeGreaterThan(10);
    for (const route of ROUTES)
      for (const campaign of [FILE, "table"])
        expect(await statusOf(new Client(origin, key, campaign), route, campaign), route).toBe(401);
    expect(readFileSync(file, "utf8")).toBe(before);
  });

  test("gives another player's key only that player's own seat, whatever the request claims", async () => {
    const { isolde, file } = await tableFor();
    const before = readFileSync(file, "utf8");
    for (const route of ROUTES) {
      expect(await statusOf(isolde, route, "table"), route).toBe(OPEN_TO_PLAYERS.includes(route) ? 200 : 403);
      if (route.includes(":campaign")) expect(await statusOf(isolde, route, FILE), route).toBe(403);
    }
    expect(readFileSync(file, "utf8")).toBe(before);
    expect((await isolde.json("query/overview", { as: "Bran" })).viewer).toBe("Isolde");
  });

  test("answers nonsense with a refusal, never with a failure of its own", async () => {
    const { gm, bran, file } = await tableFor();
    const before = readFileSync(file, "utf8");
    const junk = fc.jsonValue({ maxDepth: 2 });
    const keys = fc.constantFrom(
      "name",
      "id",
      "about",
      "last",
      "action",
      "input",
      "inputs",
      "format",
      "animal",
      "handler",
    );
    const args = fc.dictionary(keys, fc.oneof(junk, fc.constantFrom("Rook", "hurt", "__proto__", "constructor")));
    const names = ["sheet", "page", "journal", "ledger", "actions", "form", "catalog", "answers", "export", "toString"];
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(gm, bran),
        fc.constantFrom(...names),
        args,
        junk,
        async (who, name, given, body) => {
          const at = `campaigns/${who.campaign}`;
          const submission = { command: doing("hurt", given), preview: true };
          expect((await who.fetch(`${at}/query/${name}`, { args: given })).status).toBeOneOf([200, 400]);
          expect((await who.fetch(`${at}/submit`, { submission })).status).toBeOneOf([200, 400]);
          expect((await who.fetch(`${at}/submit`, JSON.stringify(body))).status).toBe(400);
        },
      ),
      { numRuns: 150 },
    );
    expect((await gm.fetch("campaigns", `${"[".repeat(100_000)}${"]".repeat(100_000)}`)).status).toBe(400);
    expect(readFileSync(file, "utf8")).toBe(before);
  });
});

describe("pages", () => {
  test("the page is marked and under a strict policy; scripts are compressed and cached", async () => {
    const { origin } = await tableFor();
    const page = await fetch(origin);
    expect(await page.text()).toContain('<meta name="menagerie-server">');
    expect(page.headers.get("Content-Security-Policy")).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
    expect(page.headers.get("Content-Security-Policy")).not.toContain("unsafe");
    const { headers } = await fetch(`${origin}/assets/app.js`);
    expect([headers.get("Content-Encoding"), headers.get("Cache-Control")]).toEqual([
      "gzip",
      expect.stringContaining("immutable"),
    ]);
  });

  test("no file outside the app is served", async () => {
    const { origin, gm, path } = await tableFor();
    const outside = `/../..${path.slice(path.lastIndexOf("/"))}/${FILE}`;
    for (const file of [`/${FILE}`, `/${KEYRING_FILE}`, outside, outside.replaceAll("..", "%2e%2e")])
      expect(await statusWith(origin, {}, file), file).toBeOneOf([400, 404]);
    expect((await gm.fetch(`campaigns/${KEYRING_FILE}/file`)).status).toBe(400);
  });

  test("another site's name or origin is refused, unless it is the proxy's", async () => {
    const { origin, links } = await tableFor(skirmish(), { publicUrl: "https://table.example/beasts" });
    expect(await statusWith(origin, { Host: "elsewhere.example" })).toBe(403);
    expect(await statusWith(origin, { Origin: "http://elsewhere.example" })).toBe(403);
    expect(await statusWith(origin, { Origin: "null" })).toBe(403);
    expect(await statusWith(origin, { Origin: origin })).toBe(200);
    expect(await statusWith(origin, { Host: "table.example", Origin: "https://table.example" })).toBe(200);
    expect(links[0]?.url).toMatch(/^https:\/\/table\.example\/beasts\/#key=/);
  });

  test("a port that is taken is named", async () => {
    const { origin, path } = await tableFor();
    await expect(serving(path, { port: Number(new URL(origin).port) })).rejects.toThrow(/in use/);
  });
});

describe("limits", () => {
  test("a request over 1 MB is refused, but an upload may be larger", async () => {
    const { gm } = await tableFor();
    const padding = "\n".repeat(1024 * 1024);
    expect((await gm.fetch(`campaigns/${FILE}/submit`, `${padding}{}`)).status).toBe(413);
    const unmeasured = { body: new Blob([padding, "{}"]).stream(), duplex: "half" } as RequestInit;
    expect((await gm.fetch(`campaigns/${FILE}/submit`, "", unmeasured)).status).toBe(413);
    const form = new FormData();
    form.set("about", JSON.stringify({ parts: [{ name: "herd.csv", pasted: false }], options: {}, commit: true }));
    form.set("part", new Blob([`name,threat,resolve,methods\nFang,2,9,force${padding}\n`]));
    expect((await gm.json("import", form)).outcome).toMatchObject({ status: "done" });
  });

  test("a flood is slowed, and slows nobody else", async () => {
    const { origin, bran } = await tableFor();
    const stranger = new Client(origin, undefined, "table");
    const flood = async () => (await Promise.all(Array.from({ length: 50 }, () => stranger.fetch("welcome")))).at(-1);
    await vi.waitUntil(async () => (await flood())?.status === 429, 20_000);
    expect((await bran.fetch("welcome")).status).toBe(200);
  });

  test("a player cannot order a huge calculation", async () => {
    const { bran } = await tableFor();
    const input = { stat: 11, resolve: 8, threat: 2 };
    const ask = (inputs: object[]) => bran.query("answers", { verb: "odds", question: "tame", inputs });
    expect(await ask([input, input])).toMatchObject([{ answer: { method: "exact" } }, {}]);
    for (const simulate of [1e7, "10,000,000"])
      expect((await ask([{ ...input, simulate }])).message).toMatch(/at most/);
    expect((await ask(Array(201).fill(input))).message).toMatch(/at most 200/);
  });
});

describe("links", () => {
  test("outlast a restart and a rename, in a private file and not in the campaign's", async () => {
    const first = await tableFor();
    await first.bran.do("hurt", { animal: "Rook" });
    await first.gm.do("rename", { handler: "Bran", name: "Brandon" });
    await first.close();
    const { origin, gm } = await serving(first.path);
    expect(gm.key).toBe(first.gm.key);
    expect((await new Client(origin, first.bran.key, "table").query("overview")).viewer).toBe("Brandon");
    for (const { key } of [gm, first.bran]) expect(readFileSync(first.file, "utf8")).not.toContain(key);
    if (process.platform !== "win32") expect(statSync(join(first.path, KEYRING_FILE)).mode & 0o077).toBe(0);
  });

  test("open nothing when the server is not shared, and then no keys are written", async () => {
    const shared = await tableFor();
    await shared.close();
    const { origin } = await serving(shared.path, { share: false });
    expect((await new Client(origin, shared.bran.key, "table").fetch("welcome")).status).toBe(503);
    expect(readdirSync((await tableFor(skirmish(), { share: false })).path)).toEqual([FILE]);
  });

  test("revoking one ends its stream, lasts through a restart, and leaves the others alone", async () => {
    const { gm, bran, isolde, path, close } = await tableFor();
    const [his, hers] = [await bran.listen(), await isolde.listen()];
    await gm.json("links", { handler: "Bran", revoked: true });
    await vi.waitUntil(() => his.ended, 20_000);
    expect(hers.ended).toBe(false);
    await close();
    expect((await serving(path)).links.map(({ handler }) => handler)).toEqual(["Isolde"]);
  });

  test("do not pass to another campaign put under the same file name", async () => {
    const { bran, file } = await tableFor();
    const { entries, header } = skirmish().campaign;
    writeFileSync(file, textOf(entries, { ...header, id: "another" }));
    expect((await bran.fetch("welcome")).status).toBe(401);
  });
});
