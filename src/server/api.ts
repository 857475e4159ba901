import type { Socket } from "node:net";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { LIMITS } from "../basics/limits.ts";
import type { Merged, MergeOptions } from "../campaign/merge/merge.ts";
import type { RepositoryHost } from "../host/host.ts";
import type { QueryName } from "../host/queries.ts";
import { type Invitations, PLAYERS_CAMPAIGN, type RequestsView, type Welcome } from "../host/sharing.ts";
import { type Copy, keepCopy, mergeCopy, openCopy, saveCopy } from "../storage/copies.ts";
import { authentication, type RequestEnv } from "./authentication.ts";
import { eventStream } from "./events.ts";
import { jsonOf } from "./jobs.ts";
import type { Keyring } from "./keyring.ts";
import { inConfidence, PlayerSeat } from "./player.ts";
import type { QueryRunner } from "./query-runner.ts";
import { BODIES, bodyOf, copyIn, queryArguments, uploadIn } from "./schemas.ts";
import type { SharedCampaign } from "./shared-campaign.ts";

export interface Home {
  host: RepositoryHost;
  keyring: Keyring;
  sharedCampaign(campaign: string): Promise<SharedCampaign>;
  runner: QueryRunner;
  /** Where players can reach it. None unless it is shared. */
  addresses(): string[];
  isShared(): boolean;
  /** `from` is the connection of the GM who asks. */
  share(on: boolean, from: Socket): Promise<void>;
}

const notYours = (): HTTPException => new HTTPException(403, { message: "Only the GM can do that." });

const json = (c: Context, text: string): Response => c.body(text, 200, { "Content-Type": "application/json" });

const gmOnly: MiddlewareHandler<RequestEnv> = async (c, next) => {
  if (c.var.player) throw notYours();
  await next();
};

function atMost(limit: number, wrapping = 0): MiddlewareHandler {
  const maxSize = limit + wrapping;
  const limiting = bodyLimit({
    maxSize,
    onError(c) {
      // The rest of the body goes unread, so the connection cannot be used again.
      c.header("Connection", "close");
      throw new HTTPException(413, { message: `That is larger than the limit of ${limit / 1024 / 1024} MB.` });
    },
  });
  // `bodyLimit` makes a web stream of every body, which costs more than most requests do.
  return (c, next) => (Number(c.req.header("Content-Length")) <= maxSize ? next() : limiting(c, next));
}

const small = atMost(LIMITS.requestBytes);
const campaignFile = atMost(LIMITS.campaignBytes);
const upload = atMost(LIMITS.importBytes, LIMITS.requestBytes);

/** Every route needs a key. A player's opens only the routes without `gmOnly`, and only for their own campaign. */
export function api(home: Home): Hono<RequestEnv> {
  const { host, keyring, runner } = home;
  const campaignIn = (c: Context): string => c.req.param("campaign") ?? PLAYERS_CAMPAIGN;
  const sharedIn = (c: Context): Promise<SharedCampaign> => home.sharedCampaign(campaignIn(c));

  async function seatIn(c: Context<RequestEnv>): Promise<PlayerSeat | undefined> {
    const { player } = c.var;
    if (!player) return undefined;
    if (campaignIn(c) !== PLAYERS_CAMPAIGN) throw notYours();
    return PlayerSeat.take(await home.sharedCampaign(player.campaign).catch(inConfidence), player, player.effort);
  }

  async function invitations(sharedCampaign: SharedCampaign): Promise<Invitations> {
    if (!home.isShared()) throw new HTTPException(409, { message: "Switch sharing on to give players links." });
    return { addresses: home.addresses(), links: await sharedCampaign.invitations() };
  }

  async function merge(key: string, copy: Copy, options: MergeOptions, c: Context): Promise<Merged> {
    const drafting = (await home.sharedCampaign(key)).drafting();
    if (!drafting) return mergeCopy(host, key, copy, options);
    // This refuses a key that is not a campaign's.
    if (typeof copy === "string") await host.repository.open(copy);
    return drafting.merge(copy, options, c.req.raw.signal);
  }

  const app = new Hono<RequestEnv>();
  app.use(authentication(keyring, () => home.isShared()));

  app.get("/welcome", async (c) => c.json<Welcome>({ player: (await seatIn(c))?.name }));

  app.post("/sharing", gmOnly, small, async (c) => {
    await home.share((await bodyOf(c, BODIES.sharing)).on, c.env.incoming.socket);
    return c.json(null);
  });

  app.get("/campaigns", gmOnly, async (c) => c.json(await host.campaigns()));

  app.post("/campaigns", gmOnly, small, async (c) => c.json(await host.create(await bodyOf(c, BODIES.newCampaign))));

  app.post("/files", gmOnly, campaignFile, async (c) => {
    const bytes = new Uint8Array(await c.req.arrayBuffer());
    const preview = async (key: string): Promise<Merged | undefined> =>
      (await home.sharedCampaign(key)).drafting()?.merge(bytes, { preview: true }, c.req.raw.signal);
    return c.json(await openCopy(host, bytes, preview));
  });

  app.post("/copies", gmOnly, campaignFile, async (c) => {
    const { copy, name } = await copyIn(c, BODIES.copy);
    return c.json(await keepCopy(host, copy, name));
  });

  app.post("/campaigns/:campaign/merge", gmOnly, campaignFile, async (c) => {
    const { copy, ...options } = await copyIn(c, BODIES.merge);
    return c.json(await merge(campaignIn(c), copy, options, c));
  });

  app.get("/campaigns/:campaign/copies", gmOnly, async (c) =>
    c.json((await host.repository.partedCopies?.(campaignIn(c))) ?? []),
  );

  app.get("/campaigns/:campaign/glance", gmOnly, async (c) => c.json(await host.glance(campaignIn(c))));

  app.post("/campaigns/:campaign/shelf", gmOnly, small, async (c) =>
    c.json(await host.setArchiveState(campaignIn(c), (await bodyOf(c, BODIES.shelf)).shelf ?? undefined)),
  );

  app.post("/campaigns/:campaign/destruction", gmOnly, small, async (c) => {
    await host.destroy(campaignIn(c));
    return c.json(null);
  });

  app.post("/rulesets/:ruleset/query/:name", gmOnly, small, async (c) => {
    const { ruleset, name } = c.req.param();
    const { args: given, players } = await bodyOf(c, BODIES.query);
    const args = queryArguments(name, given);
    return json(
      c,
      jsonOf(await runner.ofRuleset({ ruleset, players }, { name: name as QueryName, args }, c.req.raw.signal)),
    );
  });

  app.post("/campaigns/:campaign/query/:name", small, async (c) => {
    const name = c.req.param("name") as QueryName;
    const body = await bodyOf(c, BODIES.query);
    const args = queryArguments(name, body.args);
    const seat = await seatIn(c);
    const { signal } = c.req.raw;
    if (seat) return json(c, await seat.query(name, args, signal));
    const shared = await sharedIn(c);
    return json(c, jsonOf(await shared.read(await shared.open.current(), { name, args, as: body.as }, signal)));
  });

  app.post("/campaigns/:campaign/submit", small, async (c) => {
    const { submission, as } = await bodyOf(c, BODIES.submit);
    const seat = await seatIn(c);
    return c.json(
      await (seat ? seat.submit(submission) : (await sharedIn(c)).requests.submit(submission, as, c.req.raw.signal)),
    );
  });

  app.post("/campaigns/:campaign/import", gmOnly, upload, async (c) => {
    const { files, options, commit } = await uploadIn(c);
    return c.json(await host.import(campaignIn(c), files, options, commit));
  });

  app.get("/campaigns/:campaign/events", async (c) => {
    const seat = await seatIn(c);
    await seat?.startWatching();
    return eventStream(c, seat?.shared ?? (await sharedIn(c)), seat?.handler);
  });

  app.get("/campaigns/:campaign/table", async (c) => {
    const seat = await seatIn(c);
    const view = await (seat ? seat.shared.view(seat.handler).catch(inConfidence) : (await sharedIn(c)).view());
    return c.json<RequestsView>({ ...view, shared: home.isShared() });
  });

  // The GM refuses a request; a player takes back their own.
  app.post("/campaigns/:campaign/dismissals", small, async (c) => {
    const { id, note, waiting } = await bodyOf(c, BODIES.dismissal);
    const seat = await seatIn(c);
    if (seat) await seat.shared.requests.withdraw(id, seat.handler, waiting).catch(inConfidence);
    else await (await sharedIn(c)).requests.refuse(id, note);
    return c.json(null);
  });

  app.post("/campaigns/:campaign/table", gmOnly, small, async (c) => {
    await (await sharedIn(c)).allowTypedDice((await bodyOf(c, BODIES.settings)).typedDice);
    return c.json(null);
  });

  app.get("/campaigns/:campaign/links", gmOnly, async (c) => c.json(await invitations(await sharedIn(c))));

  app.post("/campaigns/:campaign/links", gmOnly, small, async (c) => {
    const { handler, revoked } = await bodyOf(c, BODIES.link);
    const sharedCampaign = await sharedIn(c);
    await sharedCampaign.replaceLink(handler, revoked);
    return c.json(await invitations(sharedCampaign));
  });

  app.get("/campaigns/:campaign/notices", gmOnly, async (c) => {
    const { open } = await sharedIn(c);
    await open.current();
    return c.json(open.notices);
  });

  app.post("/campaigns/:campaign/notices", gmOnly, small, async (c) => {
    (await sharedIn(c)).open.dismissNotices((await bodyOf(c, BODIES.notices)).read);
    return c.json(null);
  });

  app.get("/campaigns/:campaign/file", gmOnly, async (c) => {
    const copy = await saveCopy(host, campaignIn(c));
    return c.body(copy.stream(), 200, { "Content-Type": copy.type });
  });

  return app.all("*", (c) => c.json({ message: "The server has no such route." }, 404));
}
