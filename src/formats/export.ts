import { InputError } from "../basics/errors.ts";
import { didYouMean, listed, slug } from "../basics/words.ts";
import type { Campaign } from "../campaign/campaign.ts";
import { CampaignLookup } from "../campaign/play/lookup.ts";
import type { Source } from "../campaign/queries.ts";
import type { Animal } from "../campaign/state/records.ts";
import { sheetOf } from "../campaign/views/sheet.ts";
import { worldOf } from "../campaign/views/viewer.ts";
import { EXPORTS, type ExportFormat, type ExportId, exportsFor } from "./export-list.ts";
import { ledgerCsv, rosterCsv } from "./write/csv.ts";
import { foundryActor } from "./write/foundry.ts";
import { recap, sheetMarkdown } from "./write/markdown.ts";
import { type Companion, homebrewery, markdownStatBlock } from "./write/stat-block.ts";

export interface ExportOptions {
  /** The animal. */
  name?: string;
  /** The handler whose player it is for. This outranks `audience`. */
  viewer?: string;
  /** With or without secrets, where the format's own default is not wanted. */
  audience?: "gm" | "players";
  /** Days, both included. */
  from?: number;
  to?: number;
}

export interface Exported {
  filename: string;
  mediaType: string;
  text: string;
}

interface Job extends Source {
  animal?: Animal;
  from?: number;
  to?: number;
}

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

// The writers that need the YAML library load it themselves.
const WRITERS: Record<ExportId, (job: Job) => string | Promise<string>> = {
  foundry: async (job) => json(foundryActor(await companionIn(job))),
  statblock: async (job) => (await import("./write/fantasy-statblock.ts")).fantasyStatblock(await companionIn(job)),
  homebrewery: async (job) => homebrewery(await companionIn(job)),
  async markdown(job) {
    const companion = await companionIfAny(job);
    const sheet = sheetOf(animalIn(job), job.world);
    if (!companion) return sheetMarkdown(sheet);
    // That card gives way to a stat block in the usual layout, which other tools can read.
    const STAT_BLOCK_TITLE = "Stat block";
    const cards = sheet.cards.filter(({ title }) => title !== STAT_BLOCK_TITLE);
    return `${sheetMarkdown({ ...sheet, cards })}\n${markdownStatBlock(companion)}`;
  },
  async json(job) {
    const { decisions: _, cards, ...sheet } = sheetOf(animalIn(job), job.world);
    const creature = (await companionIfAny(job))?.creature;
    const withoutButtons = cards
      .map((card) => ({ ...card, blocks: card.blocks.filter(({ type }) => type !== "buttons") }))
      .filter(({ blocks }) => blocks.length > 0);
    const data = {
      ruleset: job.world.ruleset.id,
      date: job.world.date(job.world.now),
      ...sheet,
      creature: creature && { format: "menagerie-creature", ...creature },
      cards: withoutButtons,
    };
    return `${JSON.stringify(data, (key, value) => (key === "button" ? undefined : value), 2)}\n`;
  },
  recap: (job) => recap(job, { about: job.animal?.id, from: job.from, to: job.to }),
  ledger: (job) => ledgerCsv(job, { animal: job.animal?.id, from: job.from, to: job.to }),
  roster: rosterCsv,
  pack: async ({ world }) => (await import("./pack.ts")).writePack(world),
};

/** Everything is read through the viewer's own reading of the campaign, so a players' version can hold no secret. */
export async function exportFrom(campaign: Campaign, id: string, options: ExportOptions = {}): Promise<Exported> {
  const { name, viewer, audience, from, to } = options;
  const format = formatNamed(id, campaign.ruleset.id);
  const whole = worldOf(campaign, viewer);
  const world = (audience ?? format.audience) === "players" ? whole.asAnyPlayer() : whole;
  if (world.player && format.audience === "gm-only") throw new InputError("Only the GM can export the house rules.");
  for (const [field, day] of Object.entries({ from, to })) {
    if (day !== undefined && !(Number.isInteger(day) && day >= 0))
      throw new InputError("A day is a whole number from 0.", field);
  }
  if (from !== undefined && to !== undefined && from > to)
    throw new InputError("The first day comes after the last.", "from");

  const animal = name && format.needs !== "nothing" ? new CampaignLookup(world).animal(name) : undefined;
  const text = await WRITERS[format.id]({ campaign, world, animal, from, to });
  const stem = [
    animal?.name ?? world.draft.single("name"),
    format.id === "markdown" || format.id === "json" ? "" : format.id,
  ];
  const filename =
    stem
      .join(" ")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "animal";
  return { filename: `${filename}.${format.extension}`, mediaType: format.mediaType, text };
}

function formatNamed(name: string, ruleset: string): ExportFormat & { id: ExportId } {
  const formats = exportsFor(ruleset);
  const found = formats.find(({ id }) => id === slug(name));
  if (found) return found;
  const ids = formats.map(({ id }) => id);
  const choices = ` The choices are ${listed(ids)}.`;
  if (Object.hasOwn(EXPORTS, slug(name)))
    throw new InputError(`The ${ruleset} rules have no ${slug(name)} export.${choices}`);
  throw new InputError(`There is no export called "${name}".${didYouMean(name, ids) || choices}`);
}

function animalIn({ animal }: Job): Animal {
  if (!animal) throw new InputError("Say which animal to export.", "name");
  return animal;
}

async function companionIn(job: Job): Promise<Companion> {
  const companion = await companionIfAny(job);
  if (!companion) throw new InputError(`The players do not know the figures of ${animalIn(job).name}.`, "name");
  return companion;
}

/** Nothing under another ruleset, or for a viewer from whom its figures are kept. */
async function companionIfAny(job: Job): Promise<Companion | undefined> {
  if (!EXPORTS.foundry.rulesets.some((id) => id === job.world.ruleset.id)) return undefined;
  return undefined; // TO BE PORTED: was companionOf in rulesets/valenor/stat-block.ts
}
