import { isIP } from "node:net";
import { hostname, networkInterfaces } from "node:os";
import type { MiddlewareHandler } from "hono";
import { InputError } from "../basics/errors.ts";

export const LOOPBACK = "127.0.0.1";
export const EVERYWHERE = "0.0.0.0";

const LOCAL_NAMES = ["localhost", LOOPBACK, "[::1]"];

const bracketed = (host: string): string => (isIP(host) === 6 ? `[${host}]` : host);
const isEverywhere = (host: string): boolean => host === EVERYWHERE || host === "::";

/** The address on this machine, for the GM. */
export function ownAddress(host: string, port: number): string {
  return `http://${isEverywhere(host) ? LOOPBACK : bracketed(host)}:${port}/`;
}

/** Where players can reach the server. Home routers hand out 192.168 addresses, so those come first. */
export function playersAddresses(host: string, port: number, publicUrl?: URL): string[] {
  if (publicUrl) return [publicUrl.href];
  const cards = isEverywhere(host) ? Object.values(networkInterfaces()).flat() : [];
  const atHome = (address: string): number => Number(address.startsWith("192.168."));
  const found = cards
    .flatMap((card) => (card?.family === "IPv4" && !card.internal ? card.address : []))
    .sort((a, b) => atHome(b) - atHome(a));
  return found.length > 0 ? found.map((address) => ownAddress(address, port)) : [ownAddress(host, port)];
}

export function readPublicUrl(text: string): URL {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new InputError(`"${text}" is not a web address. Give one such as https://table.example.org.`);
  const { origin, pathname } = new URL(text);
  return new URL(pathname.replace(/\/?$/, "/"), origin);
}

/** Turns away requests that another site's page has made, whether under its own name or by pointing that name at us. */
export function sameSiteOnly(listener: { host: string }, publicUrl?: URL): MiddlewareHandler {
  const machine = hostname().toLowerCase();
  return async (c, next) => {
    const { host } = listener;
    const names = isEverywhere(host) ? [machine, `${machine}.local`] : [bracketed(host).toLowerCase()];
    const ours = new Set([...LOCAL_NAMES, ...names, publicUrl?.hostname]);
    const asked = (c.req.header("Host") ?? "").toLowerCase();
    const name = asked.replace(/:\d+$/, "");
    const known = ours.has(name) || (isEverywhere(host) && isIP(name.replace(/^\[|\]$/g, "")) > 0);
    const origin = c.req.header("Origin");
    if (known && (origin === undefined || origin === `http://${asked}` || origin === publicUrl?.origin)) return next();
    return c.json({ message: "Menagerie does not answer under that name. Use the address that it printed." }, 403);
  };
}
