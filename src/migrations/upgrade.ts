import { InputError } from "../basics/errors.ts";
import type { Ruleset } from "../campaign/contract/ruleset.ts";
import { FORMAT_VERSION, type Header, type Journal } from "../campaign/journal/entries.ts";
import { Damage } from "../campaign/journal/lines.ts";

/** What an old journal is, as its kept original is called: "format-1". Undefined for one that needs no upgrade. */
export function outdated({ version, modules }: Header, { id, stored }: Ruleset): string | undefined {
  if (version < FORMAT_VERSION) return `format-${version}`;
  const kept = modules[id];
  if (!Number.isInteger(kept)) throw new Damage(1, `it gives no version for "${id}"`);
  if ((kept as number) > stored.version)
    throw new InputError(
      `This campaign has version ${kept} of "${id}", from a newer Menagerie; this one reads up to ${stored.version}. Upgrade to open it. Nothing was changed.`,
    );
  return kept === stored.version ? undefined : `${id}-${kept}`;
}

/** The journal in the present format, with every module's part at its present version. The same journal always gives the same lines. */
export async function upgraded(old: Journal, ruleset: Ruleset): Promise<Journal> {
  let journal = old.header.version === 1 ? (await import("./format-1.ts")).fromFormat1(old) : old;
  while (outdated(journal.header, ruleset)) {
    const from = journal.header.modules[ruleset.id] as number;
    const migration = (await ruleset.stored.migrations?.())?.[from];
    if (!migration)
      throw new InputError(`"${ruleset.id}" has no migration from its version ${from}. Nothing was changed.`);
    journal = (await import("./modules.ts")).migrated(journal, ruleset.id, migration);
  }
  return journal;
}
