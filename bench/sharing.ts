import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Menagerie } from "../e2e/support/menagerie.ts";
import { doing } from "../src/campaign/contract/commands.ts";
import { RepositoryHost } from "../src/host/host.ts";
import { reportOf } from "../src/host/outcome.ts";
import { type Invitations, PLAYERS_CAMPAIGN } from "../src/host/sharing.ts";
import { FolderRepository } from "../src/storage/folder-repository.ts";
import type { Row } from "./measure.ts";

const PLAYERS = 50;
const WARMING = 30;
const ACTIONS = 200;
const TAPS = 60;
const BETWEEN_TAPS_MS = 100;
const LEDGER_LINES = 10_000;
const TARGET = { name: "100 ms", microseconds: 100_000 };

async function tableIn(folder: string): Promise<string> {
  const host = new RepositoryHost(new FolderRepository(folder));
  const campaign = await host.create({ ruleset: "strife" });
  const commands = Array.from({ length: PLAYERS }, (_, seat) => [
    doing("add-handler", { name: `Player ${seat}` }),
    doing("add-animal", {
      name: `Dog ${seat}`,
      species: "hunting dog",
      owner: `Player ${seat}`,
      trained: "Hunting",
      control: "affection",
    }),
  ]).flat();
  reportOf(await host.submit({ campaign }, { command: { type: "batch", label: "The party", commands } }));
  return campaign;
}

async function send(address: URL, key: string, route: string, body?: object): Promise<IncomingMessage> {
  const options = { method: body ? "POST" : "GET", headers: { Authorization: `Bearer ${key}` } };
  const asking = request(new URL(`api/campaigns/${route}`, address), options).end(JSON.stringify(body));
  const [response] = (await once(asking, "response")) as [IncomingMessage];
  if (response.statusCode !== 200) throw new Error(`${route} gave ${response.statusCode}.`);
  return response;
}

const percentile95 = (milliseconds: number[]): number =>
  1000 * (milliseconds.toSorted((a, b) => a - b)[Math.ceil(0.95 * milliseconds.length) - 1] as number);

async function play(address: URL, campaign: string): Promise<Row[]> {
  const gm = address.hash.replace("#key=", "");
  const { links } = (await json(await send(address, gm, `${campaign}/links`))) as Invitations;
  const players = await Promise.all(
    links.map(async ({ key = "" }) => {
      const ask = async (route: string, body: object): Promise<string> =>
        JSON.stringify(await json(await send(address, key, `${PLAYERS_CAMPAIGN}/${route}`, body)));
      const events = createInterface(await send(address, key, `${PLAYERS_CAMPAIGN}/events`));
      const told = (): Promise<void> =>
        new Promise((resolve) => {
          events.on("line", function hear(line) {
            if (line !== "data: change") return;
            events.off("line", hear);
            resolve();
          });
        });
      events.on("error", () => undefined);
      return { ask, told };
    }),
  );

  const [told, read]: [number[], number[]] = [[], []];
  for (let turn = 0; turn < WARMING + ACTIONS; turn++) {
    const order = `Fetch stick ${turn}`;
    const command = doing("command", { animal: `Dog ${turn % PLAYERS}`, order });
    const started = performance.now();
    const hearing = players.map(async (player) => {
      await player.told();
      const heard = performance.now() - started;
      if (!(await player.ask("query/journal", { args: { last: 1 } })).includes(order)) throw new Error("A stale view.");
      return heard;
    });
    await players[turn % PLAYERS]?.ask("submit", { submission: { command } });
    told.push(Math.max(...(await Promise.all(hearing))));
    read.push(performance.now() - started);
  }
  const row = (what: string, times: number[]): Row => ({
    name: `a player's action, stored and ${what} all ${PLAYERS} players (95th percentile)`,
    ours: percentile95(times.slice(WARMING)),
    peer: TARGET,
    target: 1,
  });
  return [row("announced to", told), row("read by", read)];
}

/** Players' taps, one after another, while others ask much of the server. */
async function tapsUnderLoad(address: URL, campaign: string): Promise<Row[]> {
  const gm = address.hash.replace("#key=", "");
  const { links } = (await json(await send(address, gm, `${campaign}/links`))) as Invitations;
  const keys = links.map(({ key = "" }) => key);
  const ask = async (key: string, route: string, body: object): Promise<unknown> =>
    json(await send(address, key, `${key === gm ? campaign : PLAYERS_CAMPAIGN}/${route}`, body));
  async function taps(what: string): Promise<Row> {
    const times: number[] = [];
    for (let turn = 0; turn < WARMING + TAPS; turn++) {
      const command = doing("command", { animal: `Dog ${turn % PLAYERS}`, order: `Sit ${turn}` });
      const started = performance.now();
      await ask(keys[turn % PLAYERS] as string, "submit", { submission: { command } });
      times.push(performance.now() - started);
      await sleep(BETWEEN_TAPS_MS);
    }
    const name = `a player's tap answered while ${what} (95th percentile)`;
    return { name, ours: percentile95(times.slice(WARMING)), peer: TARGET, target: 1 };
  }

  for (let spent = 0; spent < LEDGER_LINES; spent += 1_000) {
    const commands = Array.from({ length: 1_000 }, (_, line) =>
      doing("spend", { amount: 1, animal: `Dog ${line % PLAYERS}` }),
    );
    await ask(gm, "submit", { submission: { command: { type: "batch", label: "Bills", commands, quiet: true } } });
  }
  let simulating = true;
  const trials = { threat: 2, resolve: 8, method: "force", stat: 3, simulate: 1_000_000 };
  const simulation = (async () => {
    while (simulating) {
      const [answer] = (await ask(gm, "query/answers", {
        args: { verb: "odds", question: "tame", inputs: [trials] },
      })) as object[];
      if (answer && "problem" in answer) throw new Error(String(answer.problem));
    }
  })();
  const rows = [await taps("the GM simulates a million trials")];
  simulating = false;
  await simulation;

  for (const key of keys) {
    let reading: Promise<unknown> | undefined;
    const read = (): void => {
      // One at a time, as the app does. The server is stopped with some still under way.
      reading ??= ask(key, "query/ledger", { args: { last: 100 } })
        .catch(() => undefined)
        .finally(() => (reading = undefined));
    };
    createInterface(await send(address, key, `${PLAYERS_CAMPAIGN}/events`))
      .on("line", read)
      .on("error", () => undefined);
  }
  return [...rows, await taps(`all ${PLAYERS} players have a ledger of ${LEDGER_LINES} lines open`)];
}

/** The built server in a process of its own, and its players on loopback. */
export async function sharingRows(): Promise<Row[]> {
  const menagerie = new Menagerie();
  try {
    const campaign = await tableIn(menagerie.folder);
    const address = new URL(await menagerie.serve("--share"));
    return [...(await play(address, campaign)), ...(await tapsUnderLoad(address, campaign))];
  } finally {
    await menagerie.dispose();
  }
}
