// Rules and views are synchronous, yet a command or a page should load only those that it uses. So one that is missing
// stops the work, which is done again once it is there.

/** Code that is wanted has yet to be loaded. Nothing was changed, and the work can be done again once it is. */
export class NotLoaded extends Error {
  constructor(readonly load: () => Promise<unknown>) {
    super("Some of Menagerie has yet to be loaded.");
  }
}

const unloaded = new Set<() => Promise<void>>();
let sparing = false;

/** Code that few commands and screens need. The function returned gives it, or throws `NotLoaded`. */
export function onDemand<Part extends object>(fetch: () => Promise<Part>): () => Part {
  let part: Part | undefined;
  const load = async (): Promise<void> => {
    part ??= await fetch();
    unloaded.delete(load);
  };
  unloaded.add(load);
  return () => {
    if (!part) throw new NotLoaded(load);
    return part;
  };
}

export async function loadAllParts(): Promise<void> {
  while (unloaded.size > 0) await Promise.all([...unloaded].map((load) => load()));
}

/** Begins long work that may want any part, so that it is not done over for each. */
export function needAllParts(): void {
  if (sparing && unloaded.size > 0) throw new NotLoaded(loadAllParts);
}

/** For a program that must start quickly, and does its work within `loadingAsNeeded`. Any other gets all parts with its rules. */
export function loadSparingly(): void {
  sparing = true;
}

export async function loadPartsUnlessSparing(): Promise<void> {
  if (!sparing) await loadAllParts();
}

/** `work` may run more than once, so it must change nothing. */
export async function loadingAsNeeded<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (fault) {
    if (!(fault instanceof NotLoaded)) throw fault;
    await fault.load();
    return loadingAsNeeded(work);
  }
}
