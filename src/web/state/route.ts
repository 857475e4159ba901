import { useMemo, useSyncExternalStore } from "react";

export interface Route {
  /** The open campaign's key. */
  campaign?: string;
  /** Empty for the list of campaigns. */
  screen: string;
  rest: string[];
  params: Record<string, string>;
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** Reads `#/odds` and `#/c/<key>/<screen>/<rest>?params`. */
export function routeOf(hash: string): Route {
  const [path = "", query] = hash.replace(/^#/, "").split("?");
  const parts = path.split("/").filter(Boolean).map(decoded);
  const campaign = parts[0] === "c" ? parts[1] : undefined;
  const [screen = campaign ? "animals" : "", ...rest] = campaign ? parts.slice(2) : parts;
  return { campaign, screen, rest, params: Object.fromEntries(new URLSearchParams(query)) };
}

export function currentRoute(): Route {
  return routeOf(location.hash);
}

const listeners = new Set<() => void>();

/** All hear at once. Told one by one, a screen that is being left would be drawn with the next one's address, and act on it. */
function tellAll(): void {
  for (const listener of [...listeners]) listener();
}

function onNavigation(listener: () => void): () => void {
  // Adding the same listener again does nothing.
  addEventListener("hashchange", tellAll);
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function useRoute(): Route {
  const hash = useSyncExternalStore(onNavigation, () => location.hash);
  return useMemo(() => routeOf(hash), [hash]);
}

export function campaignHref(key: string): string {
  return `#/c/${encodeURIComponent(key)}`;
}

/** A screen of the open campaign, if there is one. */
export function hrefTo(screen: string, rest: string[] = [], params: Record<string, string> = {}): string {
  const { campaign } = currentRoute();
  const path = [campaign ? campaignHref(campaign) : "#", ...[screen, ...rest].map(encodeURIComponent)].join("/");
  const query = String(new URLSearchParams(params));
  return query ? `${path}?${query}` : path;
}

export function go(href: string, { replace }: { replace?: boolean } = {}): void {
  if (replace) location.replace(href);
  else location.assign(href);
  // The browser's own event comes a moment later, too late for an input that is drawn from the address.
  dispatchEvent(new Event("hashchange"));
}
