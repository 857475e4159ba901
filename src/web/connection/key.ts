import { ifStorable } from "../state/preferences.ts";

const NAME = `menagerie-key ${location.pathname.replace(/index\.html$/, "")}`;

let given: string | undefined;

/** Moves a key from the address, where it could be read over a shoulder, into storage. */
export function takeKeyFromAddress(): boolean {
  const key = /^#key=([\w-]+)/.exec(location.hash)?.[1];
  if (!key) return false;
  given = key;
  // A tab keeps its own key, so the GM can try a player's link beside their own. A new tab takes the latest.
  ifStorable(() => sessionStorage.setItem(NAME, key));
  ifStorable(() => localStorage.setItem(NAME, key));
  history.replaceState(null, "", `${location.pathname}#/`);
  return true;
}

export function currentKey(): string {
  given ??= ifStorable(() => sessionStorage.getItem(NAME) ?? localStorage.getItem(NAME)) ?? undefined;
  return given ?? "";
}
