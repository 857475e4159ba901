import { animalQueries } from "../animal/queries.ts";
import { InputError } from "../basics/errors.ts";
import { loadingAsNeeded } from "../basics/on-demand.ts";
import type { Campaign } from "../campaign/campaign.ts";
import type { Formats, Printed } from "../campaign/contract/formats.ts";
import { CampaignLookup } from "../campaign/play/lookup.ts";
import { type AnswerOrProblem, answersTo, queries as campaignQueries, type Source } from "../campaign/queries.ts";
import { isAnimal } from "../campaign/state/records.ts";
import type { SheetView } from "../campaign/views/sheet.ts";
import { worldOf } from "../campaign/views/viewer.ts";
import type { Exported, ExportOptions } from "../formats/export.ts";
import { exportsFor } from "../formats/export-list.ts";
import { readerOf } from "../formats/reader.ts";

interface FormatsView extends Partial<Pick<NonNullable<Formats["reader"]>, "sources" | "remedy">> {
  exports: ReturnType<typeof exportsFor>;
}

const queries = {
  ...campaignQueries,
  ...animalQueries,

  async sheet(source: Source, args: Parameters<typeof campaignQueries.sheet>[1]): Promise<SheetView> {
    const { world } = source;
    const subject = new CampaignLookup(world).subject(args.name);
    // With no network, a sheet without its creature's text is better than none.
    if (isAnimal(subject))
      await Promise.allSettled(world.ruleset.modules.map(({ formats }) => formats?.loadText?.(subject)));
    return campaignQueries.sheet(source, args);
  },

  /** A table's entry as its game prints it; empty where `entry` says all. */
  async printed({ world }: Source, { catalog, name }: { catalog: string; name: string }): Promise<Printed[]> {
    const reader = readerOf(world.ruleset);
    if (!reader?.print || reader.catalog.definition.id !== catalog) return [];
    return reader.print(new CampaignLookup(world).entry(catalog, name));
  },

  async dice(_: Source, { expressions }: { expressions: string[] }): Promise<AnswerOrProblem[]> {
    const { diceAnswer } = await import("./dice-question.ts");
    return answersTo(expressions, (expression) => diceAnswer(expression));
  },

  /** What can be exported, and where the rules can read creatures from. */
  formats({ world: { ruleset, player } }: Source): FormatsView {
    const { sources, remedy } = readerOf(ruleset) ?? {};
    return { exports: exportsFor(ruleset, player !== undefined), sources, remedy };
  },

  /** A player's seat outranks any `audience` that is asked for. */
  async export(
    { campaign, world }: Source,
    { format, ...options }: { format: string } & Omit<ExportOptions, "viewer">,
  ): Promise<Exported> {
    const { exportFrom } = await import("../formats/export.ts");
    return exportFrom(campaign, format, { ...options, viewer: world.player && world.handler(world.player).name });
  },
};

type Queries = typeof queries;
export type QueryName = keyof Queries;
export type QueryArgs<Name extends QueryName> = Parameters<Queries[Name]> extends [unknown, infer Args] ? Args : object;
export type QueryResult<Name extends QueryName> = Awaited<ReturnType<Queries[Name]>>;

/** Reads a campaign for the GM, or for the player of the handler named by `as`. */
export async function runQuery<Name extends QueryName>(
  campaign: Campaign,
  name: Name,
  args: QueryArgs<Name>,
  as?: string,
): Promise<QueryResult<Name>> {
  if (!Object.hasOwn(queries, name)) throw new InputError(`There is no view called "${name}".`);
  const query = queries[name] as (source: Source, args: unknown) => QueryResult<Name>;
  return loadingAsNeeded(() => query({ campaign, world: worldOf(campaign, as) }, args));
}
