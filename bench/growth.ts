import { number } from "../src/basics/words.ts";
import { type Campaign, createCampaign } from "../src/index.ts";
import { endlessCourses } from "./campaigns.ts";
import { median, type ReportRow, timed } from "./report.ts";

// How the time of a job grows with its size.

const [FEW, MANY] = [500, 5_000];
const RUNS = 3;
const MULE = { breed: "mule", owner: "Keeper" };

/** Makes ready, and returns what is to be timed. */
type Job = (size: number) => Promise<() => unknown>;

async function tenTimes(name: string, job: Job, runs: number = RUNS): Promise<ReportRow> {
  const [few, many]: [number[], number[]] = [[], []];
  // A cold start would flatter the ratio.
  await (await job(FEW))();
  for (let run = 0; run < runs; run++) {
    few.push(await timed(await job(FEW)));
    many.push(await timed(await job(MANY)));
  }
  const peer = { name: number(FEW), microseconds: median(few) };
  return { name: `${number(MANY)} animals ${name}`, ours: median(many), peer, within: 12 };
}

/** The keeper is entry 1, and the opening purse entry 2. */
async function begun(): Promise<Campaign> {
  const campaign = await createCampaign("osr");
  await campaign.do("add-handler", { name: "Keeper" });
  await campaign.do("income", { amount: 1_000 });
  return campaign;
}

async function addSingly(campaign: Campaign, count: number): Promise<Campaign> {
  for (let n = 0; n < count; n++) await campaign.do("add-animal", { ...MULE, name: n % 2 ? `No. ${n}` : undefined });
  return campaign;
}

const byCsv: Job = async (count) => {
  const campaign = await begun();
  const rows = Array.from({ length: count }, (_, n) => `Beast ${n},mule,Drover ${n >> 2}`);
  return () => campaign.import([{ name: "herd.csv", text: ["name,breed,owner", ...rows].join("\n") }]);
};

const singly: Job = async (count) => {
  const campaign = await begun();
  return () => addSingly(campaign, count);
};

const byCount: Job = async (count) => {
  const campaign = await begun();
  return () => campaign.do("add-animal", { ...MULE, count });
};

const fixing =
  (entry: number, input: Record<string, unknown>): Job =>
  async (count) => {
    const campaign = await addSingly(await begun(), count);
    return () => campaign.fix(entry, { input });
  };

async function purseRow(days: number): Promise<ReportRow> {
  const campaign = await begun();
  await campaign.do("add-animal", { ...MULE, count: 50 });
  for (let day = 0; day < days; day++) await campaign.advance("1d", { through: true });
  const before = (await campaign.text()).length;
  const times: number[] = [];
  for (let run = 1; run <= RUNS; run++)
    times.push(await timed(() => campaign.fix(2, { input: { amount: 1_000 + 100 * run } })));
  const note = `${number(((await campaign.text()).length - before) / RUNS, 0)} bytes`;
  return { name: `a changed opening purse, 50 mules and ${number(days)} days`, ours: median(times), note };
}

async function refusalRow(animals: number, span: string): Promise<ReportRow> {
  const campaign = await endlessCourses(animals);
  const refuse = async (): Promise<void> => {
    const fault = await campaign.advance(span).catch((thrown: Error) => thrown);
    if (!(fault instanceof Error && fault.message.includes("dice"))) throw new Error(`${span} was not refused.`);
  };
  return { name: `refusing a million dice: ${number(animals)} animals, ${span}`, ours: await timed(refuse) };
}

export async function growthRows(): Promise<ReportRow[]> {
  return [
    await tenTimes("by CSV, with owners", byCsv),
    await tenTimes("added singly", singly),
    await tenTimes("by count", byCount),
    await tenTimes("and a fix of the opening purse", fixing(2, { amount: 500 })),
    await tenTimes("and a fix of the first one's name", fixing(3, { name: "Dapple" }), 1),
    await purseRow(200),
    await purseRow(2_000),
    await refusalRow(28, "100y"),
    await refusalRow(1_000, "3y"),
  ];
}
