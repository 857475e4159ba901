import { InputError } from "../basics/errors.ts";
import type { Module } from "../campaign/contract/module.ts";
import { type Journal, modulesOf } from "../campaign/journal/entries.ts";
import { DamagedLine } from "../campaign/journal/lines.ts";

/**
 * The journal in the present format, with every module's part at its present version. The same journal always gives the
 * same lines. `old` is what it was, as its kept original is called ("format-1"), and is absent if it needed nothing.
 */
export async function upgraded(
  stored: Journal,
  load: (ids: string[]) => Promise<Module[]>,
): Promise<{ journal: Journal; old?: string }> {
  let old = stored.header.version === 1 ? "format-1" : undefined;
  let journal = old ? (await import("./format-1/journal.ts")).fromFormat1(stored) : stored;
  const versions = modulesOf(journal);
  for (const { id, version, migrations } of await load(Object.keys(versions))) {
    const kept = versions[id] as number;
    if (!Number.isInteger(kept)) throw new DamagedLine(1, `it gives no version for "${id}"`);
    if (kept > version)
      throw new InputError(
        `This campaign has version ${kept} of "${id}", from a newer Menagerie; this one reads up to ${version}. Upgrade to open it. Nothing was changed.`,
      );
    for (let from = kept; from < version; from++) {
      const migration = (await migrations?.())?.[from];
      if (!migration) throw new InputError(`"${id}" has no migration from its version ${from}. Nothing was changed.`);
      journal = (await import("./modules.ts")).migrated(journal, id, migration);
      old ??= `${id}-${from}`;
    }
  }
  return { journal, old };
}
