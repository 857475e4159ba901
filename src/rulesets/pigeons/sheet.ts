import { count } from "../../basics/words.ts";
import { forecastBars } from "../../campaign/contract/forecast-bars.ts";
import { button, type Card, chipsOf } from "../../campaign/contract/sheet.ts";
import type { World } from "../../campaign/contract/world.ts";
import type { Animal } from "../../campaign/state/records.ts";
import { exactSolver } from "../../odds/exact.ts";
import { flightCheck, type Pigeons, training } from "./rules.ts";

export function sheet({ name, data, projects: [project] }: Animal<Pigeons>, world: World<Pigeons>): Card[] {
  const figures: Card = {
    title: "Figures",
    public: true,
    blocks: [
      { type: "stats", items: [{ label: "Instinct", value: data.instinct, public: ["instinct"] }] },
      {
        type: "buttons",
        items: data.homing || project ? [] : [button("Train", "train", { animal: name }, { primary: true })],
      },
    ],
  };
  if (!project) return [figures];

  const needed = world.rulings.flights;
  const check = flightCheck(world.handler(project.handler ?? "").data.skill, data.instinct);
  const days = exactSolver.solve(training(project.data.flights, needed, check)).spent;
  const progress: Card = {
    title: "Training",
    public: true,
    blocks: [
      { type: "tracks", items: [{ label: "Good flights", filled: project.data.flights, of: needed, tone: "good" }] },
      { ...chipsOf(check, "Each day, against 9"), public: ["instinct"] },
      {
        type: "buttons",
        items: [
          {
            label: "Fly it",
            command: { type: "advance", span: project.nextAt - world.now },
            primary: true,
            rolls: true,
          },
        ],
      },
    ],
  };
  // A forecast would give the instinct away, so it shares that secret.
  const forecast: Card = {
    title: "Forecast",
    public: ["instinct"],
    blocks: [
      {
        type: "forecast",
        figure: days ? count(days.mean, "day") : "Never",
        title: "until it knows the way",
        bars: days && forecastBars([{ label: "homing", tone: "good", ...days }], (day) => `day ${world.today + day}`),
      },
    ],
  };
  return [progress, forecast, figures];
}
