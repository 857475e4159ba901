import { InputError } from "../basics/errors.ts";
import { meantOrChoices, slug } from "../basics/words.ts";
import type { Campaign } from "../campaign/campaign.ts";
import type { SheetPart } from "../campaign/contract/formats.ts";
import type { Ruleset } from "../campaign/contract/ruleset.ts";
import { CampaignLookup } from "../campaign/play/lookup.ts";
import type { Source } from "../campaign/queries.ts";
import type { Animal } from "../campaign/state/records.ts";
import { ledgerFilter } from "../campaign/views/ledger-view.ts";
import { sheetOf } from "../campaign/views/sheet.ts";
import { worldOf } from "../campaign/views/viewer.ts";
import { type ExportFormat, type ExportId, exportsFor } from "./export-list.ts";
import { chatParts } from "./write/chat-parts.ts";
import { ledgerCsv, rosterCsv } from "./write/csv.ts";
import { recap, sheetMarkdown } from "./write/markdown.ts";

export interface ExportOptions {
  /** The animal. */
  name?: string;
  /** The handler whose player it is for. This outranks `audience`. */
  viewer?: string;
  /** With or without secrets, where the format's own default is not wanted. */
  audience?: "gm" | "players";
  /** Dates or days' numbers, both included. */
  from?: number | string;
  to?: number | string;
  /** For the ledger: a handler, or "party". */
  payer?: string;
}

export interface Exported {
  filename: string;
  mediaType: string;
  text: string;
  /** For a recap: the same in pieces, each short enough for one chat message. */
  parts?: string[];
}

interface Job extends Source {
  animal?: Animal;
  payer?: string;
  from?: number;
  to?: number;
}

const WRITERS: Record<ExportId, (job: Job) => string | Promise<string>> = {
  async markdown(job) {
    const parts = await sheetParts(job);
    const sheet = sheetOf(animalIn(job), job.world);
    const cards = sheet.cards.filter(({ title }) => !parts.some((part) => part.cards.includes(title)));
    return [sheetMarkdown({ ...sheet, cards }), ...parts.map(({ markdown }) => markdown)].join("\n");
  },
  async json(job) {
    const { decisions: _, cards, ...sheet } = sheetOf(animalIn(job), job.world);
    const withoutButtons = cards
      .map((card) => ({ ...card, blocks: card.blocks.filter(({ type }) => type !== "buttons") }))
      .filter(({ blocks }) => blocks.length > 0);
    const data = {
      ruleset: job.world.ruleset.id,
      date: job.world.date(job.world.now),
      ...sheet,
      ...Object.assign({}, ...(await sheetParts(job)).map((part) => part.data)),
      cards: withoutButtons,
    };
    return `${JSON.stringify(data, (key, value) => (key === "button" ? undefined : value), 2)}\n`;
  },
  async card(job) {
    const [{ keepsakeOf }, { cardPage }] = await Promise.all([
      import("../animal/story/keepsake.ts"),
      import("./write/card-page.ts"),
    ]);
    return cardPage(keepsakeOf(job, animalIn(job)));
  },
  recap: (job) => recap(job, { about: job.animal?.id, from: job.from, to: job.to }),
  ledger: (job) => ledgerCsv(job, { animal: job.animal?.id, payer: job.payer, from: job.from, to: job.to }),
  roster: rosterCsv,
  // Only this one needs the YAML library.
  pack: async ({ world }) => (await import("./pack.ts")).writePack(world),
};

/** Everything is read through the viewer's own reading of the campaign, so a players' version can hold no secret. */
export async function exportFrom(campaign: Campaign, id: string, options: ExportOptions = {}): Promise<Exported> {
  const { name, viewer, audience } = options;
  const whole = worldOf(campaign, viewer);
  const format = formatNamed(id, whole.ruleset);
  const world = (audience ?? format.audience) === "players" ? whole.asAnyPlayer() : whole;
  if (world.player && format.audience === "gm-only") throw new InputError("Only the GM can export the house rules.");
  const { payer, to, ...days } = ledgerFilter(options, world);
  const from = days.from && Math.max(0, days.from);

  const animal = name && format.needs !== "nothing" ? new CampaignLookup(world).animal(name) : undefined;
  await Promise.all(world.ruleset.modules.map(({ formats }) => formats?.loadText?.()));
  const text = await written(format.id, { campaign, world, animal, payer, from, to });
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
  return {
    filename: `${filename}.${format.extension}`,
    mediaType: format.mediaType,
    text,
    ...(format.id === "recap" && { parts: chatParts(text) }),
  };
}

function formatNamed(name: string, ruleset: Ruleset): ExportFormat & { id: string } {
  const formats = exportsFor(ruleset);
  const found = formats.find(({ id }) => id === slug(name));
  if (found) return found;
  const ids = formats.map(({ id }) => id);
  throw new InputError(`The ${ruleset.id} rules have no export called "${name}".${meantOrChoices(name, ids)}`);
}

function written(id: string, job: Job): string | Promise<string> {
  const own = job.world.ruleset.modules.map(({ formats }) => formats?.writers?.[id]).find(Boolean);
  return own ? own.write(animalIn(job), job.world) : WRITERS[id as ExportId](job);
}

function animalIn({ animal }: Job): Animal {
  if (!animal) throw new InputError("Say which animal to export.", "name");
  return animal;
}

async function sheetParts(job: Job): Promise<SheetPart[]> {
  const parts = job.world.ruleset.modules.map(({ formats }) => formats?.sheet?.(animalIn(job), job.world));
  return (await Promise.all(parts)).filter((part) => part !== undefined);
}
