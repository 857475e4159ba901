import type { Calendar } from "../../src/campaign/calendar/calendar.ts";
import { dateOfDay } from "../../src/campaign/calendar/dates.ts";
import { parseDays } from "../../src/campaign/calendar/parsing.ts";
import { type PresetId, presetCalendar } from "../../src/campaign/calendar/presets.ts";
import { Game } from "../support/game.ts";
import { osr } from "../support/rulesets.ts";

/** A present whose day 0, which is today, has this date. */
export function on(date: string, preset: PresetId = "harptos") {
  const calendar = presetCalendar(preset);
  const start = dateOfDay(parseDays(date, { now: 0, calendar }).first, calendar);
  return { now: 0, calendar: { ...calendar, start } as Calendar };
}

/** An old-school campaign with Mira in it, begun on 12 Eleint 1492. */
export function realms() {
  const game = new Game(osr);
  game.do("set-calendar", { preset: "harptos", year: 1492, month: "Eleint", day: 12 });
  game.do("add-handler", { name: "Mira" });
  return game;
}

export const today = (game: Game) => game.query("overview").date;
