import { ifStorable } from "../state/preferences.ts";

// A tab keeps its own key, so the GM can try a player's link beside their own. A new tab takes the GM's, if this
// browser has had it, and otherwise the latest player's.

const NAME = `menagerie-key ${location.pathname.replace(/index\.html$/, "")}`;
const GMS = `${NAME} gm`;

let given: string | undefined;

/** Moves a key from the address, where it could be read over a shoulder, into storage. */
export function takeKeyFromAddress(): boolean {
  const key = /^#key=([\w-]+)/.exec(location.hash)?.[1];
  if (!key) return false;
  given = key;
  ifStorable(() => sessionStorage.setItem(NAME, key));
  history.replaceState(null, "", `${location.pathname}#/`);
  return true;
}

export function currentKey(): string {
  given ??=
    ifStorable(() => sessionStorage.getItem(NAME) ?? localStorage.getItem(GMS) ?? localStorage.getItem(NAME)) ??
    undefined;
  return given ?? "";
}

/** Once the server has said whose it is. */
export function keepKey(whose: "gm" | "player"): void {
  ifStorable(() => localStorage.setItem(whose === "gm" ? GMS : NAME, currentKey()));
}

/** Forgets a GM's key that the server has refused. True if there is another to try. */
export function fallBack(): boolean {
  const refused = currentKey();
  if (ifStorable(() => localStorage.getItem(GMS)) !== refused) return false;
  ifStorable(() => localStorage.removeItem(GMS));
  given = undefined;
  return ![refused, ""].includes(currentKey());
}
