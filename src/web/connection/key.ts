const NAME = `menagerie-key ${location.pathname.replace(/index\.html$/, "")}`;

let given: string | undefined;

/** A browser may forbid storage outright. The key then lasts as long as the page. */
function quietly<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Moves a key from the address, where it could be read over a shoulder, into storage. */
export function takeKeyFromAddress(): boolean {
  const key = /^#key=([\w-]+)/.exec(location.hash)?.[1];
  if (!key) return false;
  given = key;
  // A tab keeps its own key, so the GM can try a player's link beside their own. A new tab takes the latest.
  quietly(() => sessionStorage.setItem(NAME, key));
  quietly(() => localStorage.setItem(NAME, key));
  history.replaceState(null, "", `${location.pathname}#/`);
  return true;
}

export function currentKey(): string {
  given ??= quietly(() => sessionStorage.getItem(NAME) ?? localStorage.getItem(NAME)) ?? undefined;
  return given ?? "";
}
