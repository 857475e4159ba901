import { InputError } from "../../basics/errors.ts";
import type { Host } from "../../host/host.ts";
import { PLAYERS_CAMPAIGN, type Welcome } from "../../host/sharing.ts";
import type { Copy } from "../../storage/archive.ts";
import { call, insist } from "./calling.ts";
import type { Connection, Files, SharingCalls } from "./connection.ts";
import { currentKey, takeKeyFromAddress } from "./key.ts";
import { listen } from "./listening.ts";
import { followed } from "./status.ts";

const at = (campaign: string, route: string): string => `campaigns/${encodeURIComponent(campaign)}/${route}`;

const host: Host = {
  campaigns: () => insist("campaigns"),
  create: (campaign) => call("campaigns", campaign),
  query: (target, name, args) =>
    "ruleset" in target
      ? insist(`rulesets/${encodeURIComponent(target.ruleset)}/query/${name}`, { args, players: target.players })
      : insist(at(target.campaign, `query/${name}`), { args, as: target.as }),
  submit({ campaign, as }, submission) {
    // Under one id, however often it is sent, it happens once.
    const id = submission.id ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
    return followed(insist(at(campaign, "submit"), { submission: { ...submission, id }, as }));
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
  shelve: (campaign, shelf) => call(at(campaign, "shelf"), { shelf: shelf ?? null }),
  destroy: (campaign) => call(at(campaign, "destruction"), {}),
  notices: (campaign) => insist(at(campaign, "notices")),
  dismissNotices: (campaign, read) => call(at(campaign, "notices"), { read }),
};

const table: SharingCalls = {
  view: (campaign) => insist(at(campaign, "table")),
  dismiss: (campaign, id, note) => insist(at(campaign, "dismissals"), { id, note }),
  allowTypedDice: (campaign, typedDice) => insist(at(campaign, "table"), { typedDice }),
  invitations: (campaign) => call(at(campaign, "links")),
  replaceLink: (campaign, handler, revoked) => call(at(campaign, "links"), { handler, revoked }),
};

export async function connectToServer(): Promise<Connection> {
  takeKeyFromAddress();
  // Pasting a new link into an open tab changes only the fragment.
  addEventListener("hashchange", () => takeKeyFromAddress() && location.reload(), { capture: true });
  if (!currentKey())
    throw new InputError(
      "This address lacks its key. Open the whole address that Menagerie printed, or your link from the GM.",
    );
  const { player, shared } = await insist<Welcome>("welcome");
  return {
    host,
    home: "server",
    player: player === undefined ? undefined : { campaign: PLAYERS_CAMPAIGN, as: player },
    files,
    table: shared ? table : undefined,
  };
}
