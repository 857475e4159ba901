import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { Allowance } from "./allowance.ts";
import type { Keyring, Player } from "./keyring.ts";
import { NO_KEY } from "./player.ts";

export interface RequestEnv {
  Bindings: HttpBindings;
  /** Absent for the GM. */
  Variables: { player?: Player & { effort: Allowance } };
}

/** Requests at once and each second; `effort` is in milliseconds of the server's time. */
const RATES = {
  gm: [5_000, 1_000],
  player: [600, 100],
  stranger: [60, 5],
  effort: [10_000, 250],
} as const;

/** Lets in the holders of keys, each at their own rate. Strangers share one rate, and cannot use up anybody's. */
export function authentication(keyring: Keyring, isShared: () => boolean): MiddlewareHandler<RequestEnv> {
  const allowances = new Map<string, Allowance>();
  const allowance = (kind: keyof typeof RATES, whose: string): Allowance => {
    const [burst, perSecond] = RATES[kind];
    const found = allowances.get(kind + whose) ?? new Allowance(burst, perSecond);
    allowances.set(kind + whose, found);
    return found;
  };

  return async (c, next) => {
    const key = c.req.header("Authorization")?.replace(/^Bearer /i, "") ?? "";
    const holder = keyring.holderOf(key);
    const requests = typeof holder === "object" ? allowance("player", key) : allowance(holder ?? "stranger", "");
    if (requests.exhausted) {
      c.header("Retry-After", "1");
      throw new HTTPException(429, { message: "Too many requests. Wait a moment and try again." });
    }
    requests.spend(1);
    if (!holder) throw new HTTPException(401, { message: NO_KEY });
    if (holder !== "gm" && !isShared()) {
      c.header("Retry-After", "3");
      throw new HTTPException(503, { message: "The GM is not sharing the table just now." });
    }
    if (holder !== "gm") c.set("player", { ...holder, effort: allowance("effort", key) });
    await next();
  };
}
