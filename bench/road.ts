import { number } from "../src/basics/words.ts";
import { type Campaign, createCampaign } from "../src/index.ts";
import { median, type ReportRow, timed } from "./report.ts";

const RUNS = 7;

async function mules(count: number, plan?: Record<string, unknown>): Promise<Campaign> {
  const campaign = await createCampaign("osr");
  await campaign.do("add-handler", { name: "Keeper" });
  await campaign.do("add-animal", { name: "Mule", breed: "mule", hp: 14, count, owner: "Keeper" });
  if (!plan) return campaign;
  const { load, ...route } = plan;
  const options = load ? { overrule: "For the benchmark" } : {};
  if (load) await campaign.do("add-item", { animal: "Mule", item: "Anvil", weight: load }, options);
  await campaign.do("plan-journey", { days: 365, ...route }, options);
  await campaign.do("set-out", {}, options);
  return campaign;
}

type Work = (campaign: Campaign, run: number) => unknown;

/** The two take turns, so that a busy machine slows both alike. */
async function row(name: string, count: number, plan: Record<string, unknown>, work: Work): Promise<ReportRow> {
  const [road, home]: [number[], number[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const [travelling, staying] = [await mules(count, plan), await mules(count)];
    road.push(await timed(() => work(travelling, run)));
    home.push(await timed(() => work(staying, run)));
  }
  const peer = { name: "the same at home", microseconds: median(home) };
  return { name: `${number(count)} mules: ${name}`, ours: median(road), peer, within: 5 };
}

export async function roadRows(): Promise<ReportRow[]> {
  const year: Work = (campaign) => campaign.advance("1y", { through: true });
  const forecast =
    (span: string): Work =>
    (campaign, seed) =>
      campaign.forecast({ span, trials: 100, seed });
  return [
    await row("forecast a year, 100 trials", 10, {}, forecast("1y")),
    await row("forecast 30 days, 100 trials", 10, {}, forecast("30d")),
    await row("advance a year", 10, {}, year),
    await row("advance a year", 500, {}, year),
    await row("advance a year of two marches and grazing", 500, { marches: 2, grazing: 1, storesOnly: true }, year),
    await row("advance a year overloaded, with daily saves", 10, { load: 60 }, year),
    await row("advance a year", 2_500, {}, year),
  ];
}
