import { camel } from "../basics/words.ts";
import type { PlayCommand } from "../campaign/contract/commands.ts";
import type { Migration, Old } from "../campaign/contract/migration.ts";
import type { Die, Journal, JournalHeader } from "../campaign/journal/entries.ts";
import { unpacked } from "../campaign/journal/steps.ts";
import { copied } from "../campaign/state/patch.ts";
import { type Conversion, Rewriter } from "./rewrite.ts";

function conversion(part: string, migration: Migration): Conversion {
  const { dice = {} } = migration;
  const die = (old: Die): Die => (Object.hasOwn(dice, old[0]) ? (old.with(0, dice[old[0]] as string) as Die) : old);
  const changeCalls = (calls: Old[]): void => {
    for (const call of calls) if (call.action !== undefined) migration.call?.(call);
  };
  return {
    die,
    key: (_, key) => key,
    record(collection, key, old) {
      const record = copied(old);
      if (collection === "animals") {
        changeCalls(record.queue);
        if (part in record) migration.animal?.(record);
      }
      if (collection === "handlers" && part in record) migration.handler?.(record);
      if (collection === "decisions") changeCalls(record.choices);
      if (collection === "house") migration.entry?.(record, key.slice(0, key.indexOf("/")));
      if (collection === "campaign" && key === "data" && part in record) migration.world?.(record[part]);
      if (collection === "campaign" && key === "rulings") migration.rulings?.(record);
      return record;
    },
    corrected: (steps, replaced) => unpacked(replaced, steps),
    step(old) {
      const command: PlayCommand = copied(old.command);
      changeCalls(command.type === "batch" ? command.commands : [command]);
      return { ...old, command, dice: old.dice.map(die) };
    },
  };
}

/** Takes one module's part of a journal up by one version. */
export function migrated({ header, entries }: Journal, module: string, migration: Migration): Journal {
  const rewriter = new Rewriter(conversion(camel(module), migration), header.start);
  const raised = (versions: JournalHeader["modules"]): JournalHeader["modules"] =>
    module in versions ? { ...versions, [module]: (versions[module] as number) + 1 } : versions;
  return {
    header: { ...header, modules: raised(header.modules), start: rewriter.start },
    entries: entries.map((entry) => ({ ...rewriter.entry(entry), modules: entry.modules && raised(entry.modules) })),
  };
}
