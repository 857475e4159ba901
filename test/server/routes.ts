import { doing } from "../../src/campaign/contract/commands.ts";
import { api, type Home } from "../../src/server/api.ts";

/** Read from the router itself, so that a new route is tried too. */
export const ROUTES = [
  ...new Set(api({} as Home).routes.flatMap(({ method, path }) => (method === "ALL" ? [] : `${method} ${path}`))),
];

export const OPEN_TO_PLAYERS = [
  "GET /welcome",
  "POST /campaigns/:campaign/query/:name",
  "POST /campaigns/:campaign/submit",
  "GET /campaigns/:campaign/events",
  "GET /campaigns/:campaign/table",
  "POST /campaigns/:campaign/dismissals",
];

/** Fit for every route at once. */
const BODY = {
  ruleset: "strife",
  submission: { command: doing("control-roll", { handler: "Bran" }) },
  as: "Bran",
  id: "any",
  handler: "Bran",
  revoked: true,
  typedDice: true,
};

export function requestFor(route: string, campaign: string) {
  const [method, pattern = ""] = route.split(" /");
  const path = pattern.replace(":campaign", campaign).replace(":ruleset", "strife").replace(":name", "roster");
  return { method, path, body: method === "POST" ? JSON.stringify(BODY) : undefined };
}
