import { InputError } from "../../basics/errors.ts";
import type { Host } from "../../host/host.ts";
import { PLAYERS_CAMPAIGN, type Welcome } from "../../host/sharing.ts";
import type { Copy } from "../../storage/copies.ts";
import { currentRoute } from "../state/route.ts";
import { call, insist, KeyRefused } from "./calling.ts";
import type { Connection, Files, SharingCalls } from "./connection.ts";
import { currentKey, fallBack, keepKey, takeKeyFromAddress } from "./key.ts";
import { listen } from "./listening.ts";
import { followed } from "./status.ts";

const at = (campaign: string, route: string): string => `campaigns/${encodeURIComponent(campaign)}/${route}`;

const host: Host = {
  campaigns: () => insist("campaigns"),
  create: (campaign) => call("campaigns", campaign),
  query(target, name, args, signal) {
    // There is no telling how long a question may take, so it is sent again only when the connection has been lost.
    const calling = { signal, patience: name === "answers" || name === "dice" ? Number.POSITIVE_INFINITY : undefined };
    return "ruleset" in target
      ? insist(
          `rulesets/${encodeURIComponent(target.ruleset)}/query/${name}`,
          { args, players: target.players },
          calling,
        )
      : insist(at(target.campaign, `query/${name}`), { args, as: target.as }, calling);
  },
  submit({ campaign, as }, submission, signal) {
    // Under one id, however often it is sent, it happens once.
    const id = submission.id ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
    // A preview is a question, and is ended if it is given up on.
    const calling = { signal, patience: submission.preview ? Number.POSITIVE_INFINITY : undefined };
    return followed(insist(at(campaign, "submit"), { submission: { ...submission, id }, as }, calling));
  },
  import(campaign, sources, options, commit) {
    const form = new FormData();
    const parts = sources.map((source) => ({ name: source.name, pasted: "text" in source }));
    form.set("about", JSON.stringify({ parts, options, commit }));
    for (const source of sources)
      form.append("part", new Blob(["text" in source ? source.text : (source.bytes as Uint8Array<ArrayBuffer>)]));
    return call(at(campaign, "import"), form);
  },
  watch: async (campaign, listener) => listen(at(campaign, "events"), listener),
};

/** A copy that is a file goes as the body, so the rest goes in the address. */
function withCopy<Result>(route: string, copy: Copy, about: object): Promise<Result> {
  const isKey = typeof copy === "string";
  const query = new URLSearchParams({ about: JSON.stringify({ ...about, copy: isKey ? copy : undefined }) });
  return call(`${route}?${query}`, new Blob(isKey ? [] : [copy]));
}

const files: Files = {
  save: (campaign) => insist(at(campaign, "file")),
  open: (bytes) => call("files", new Blob([bytes])),
  merge: (campaign, copy, options) => withCopy(at(campaign, "merge"), copy, options),
  copy: (copy, name) => withCopy("copies", copy, { name }),
  partedCopies: (campaign) => insist(at(campaign, "copies")),
  glance: (campaign) => insist(at(campaign, "glance")),
  setArchiveState: (campaign, shelf) => call(at(campaign, "shelf"), { shelf: shelf ?? null }),
  destroy: (campaign) => call(at(campaign, "destruction"), {}),
  notices: (campaign) => insist(at(campaign, "notices")),
  dismissNotices: (campaign, read) => call(at(campaign, "notices"), { read }),
};

const table: SharingCalls = {
  view: (campaign) => insist(at(campaign, "table")),
  dismiss: (campaign, id, how) => insist(at(campaign, "dismissals"), { id, ...how }),
  share: (on) => insist("sharing", { on }),
  allowTypedDice: (campaign, typedDice) => insist(at(campaign, "table"), { typedDice }),
  invitations: (campaign) => insist(at(campaign, "links")),
  replaceLink: (campaign, handler, revoked) => call(at(campaign, "links"), { handler, revoked }),
};

const NO_KEY = "This address lacks its key. Open the whole address that Menagerie printed, or your link from the GM.";

/** A link to some odds needs no campaign, and so no key: the browser works them out for itself. */
async function withoutKey(): Promise<Connection> {
  const { campaign, screen } = currentRoute();
  if (campaign || screen !== "odds") throw new InputError(NO_KEY);
  const own = (await import("./browser-home.ts")).connectInBrowser();
  const refuse = (): Promise<never> => Promise.reject(new InputError(NO_KEY));
  return { ...own, host: { ...own.host, campaigns: refuse, create: refuse }, files: { ...files, open: refuse } };
}

function welcome(): Promise<Welcome> {
  return insist<Welcome>("welcome").catch((fault) =>
    fault instanceof KeyRefused && fallBack() ? welcome() : Promise.reject(fault),
  );
}

export async function connectToServer(): Promise<Connection> {
  takeKeyFromAddress();
  // Pasting a new link into an open tab changes only the fragment.
  addEventListener("hashchange", () => takeKeyFromAddress() && location.reload(), { capture: true });
  if (!currentKey()) return withoutKey();
  const { player } = await welcome();
  keepKey(player === undefined ? "gm" : "player");
  return {
    host,
    home: "server",
    player: player === undefined ? undefined : { campaign: PLAYERS_CAMPAIGN, as: player },
    files,
    table,
  };
}
