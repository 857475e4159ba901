import type { Calendar, LeapRule, Month } from "./calendar.ts";
import { withWeekday } from "./dates.ts";

// Each starts on the first day of a year in which its world is often played.

export const PRESET_NAMES = {
  gregorian: "Gregorian",
  harptos: "Harptos",
  golarion: "Golarion",
  "golarion-1e": "Golarion, first edition",
  greyhawk: "Greyhawk",
  eberron: "Eberron",
  exandrian: "Exandrian",
} as const;

export type PresetId = keyof typeof PRESET_NAMES;

const EARTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** "4, 100, 400": a day is added every 4 years, left out every 100, and added after all every 400. */
export function leapsEvery(years: readonly number[], days: number = 1, offset?: number): LeapRule[] {
  return years.map((every, index) => ({ every, offset: offset || undefined, days: index % 2 === 0 ? days : -days }));
}

function monthsOf(names: string, days: number | readonly number[]): Month[] {
  return names
    .split(" ")
    .map((name, index) => ({ name, days: typeof days === "number" ? days : (days[index] as number) }));
}

function likeEarth(names: string, leapYears: number[]): Month[] {
  return monthsOf(names, EARTH_DAYS).map((month, index) =>
    index === 1 ? { ...month, leaps: leapsEvery(leapYears) } : month,
  );
}

interface Preset {
  months: Month[];
  year: number;
  era?: string;
  weekdays: string;
  /** A year, and the weekday on which it began. */
  began: [year: number, weekday: string];
  /** By name, the month and day on which each begins. */
  seasons: Record<string, [month: string, day?: number]>;
}

function golarion(leapEvery: number, began: Preset["began"]): Preset {
  const names = "Abadius Calistril Pharast Gozran Desnus Sarenith Erastus Arodus Rova Lamashan Neth Kuthona";
  return {
    months: likeEarth(names, [leapEvery]),
    year: 4710,
    era: "AR",
    weekdays: "Moonday Toilday Wealday Oathday Fireday Starday Sunday",
    began,
    seasons: { Spring: ["Pharast"], Summer: ["Sarenith"], Autumn: ["Rova"], Winter: ["Kuthona"] },
  };
}

const feastDay = (name: string): Month => ({ name, days: 1, festival: true, outsideWeek: true });
const feastWeek = (name: string): Month => ({ name, days: 7, festival: true });

const PRESETS: Record<PresetId, () => Preset> = {
  gregorian: () => ({
    months: likeEarth(
      "January February March April May June July August September October November December",
      [4, 100, 400],
    ),
    year: 2025,
    era: "AD",
    weekdays: "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    began: [1970, "Thursday"],
    seasons: { Spring: ["March", 20], Summer: ["June", 20], Autumn: ["September", 22], Winter: ["December", 21] },
  }),
  harptos: () => ({
    months: [
      ...[...monthsOf("Hammer", 30), feastDay("Midwinter")],
      ...[...monthsOf("Alturiak Ches Tarsakh", 30), feastDay("Greengrass")],
      ...[...monthsOf("Mirtul Kythorn Flamerule", 30), feastDay("Midsummer")],
      { ...feastDay("Shieldmeet"), days: 0, leaps: leapsEvery([4]) },
      ...[...monthsOf("Eleasis Eleint", 30), feastDay("Highharvestide")],
      ...[...monthsOf("Marpenoth Uktar", 30), feastDay("Feast of the Moon")],
      ...monthsOf("Nightal", 30),
    ],
    year: 1492,
    era: "DR",
    weekdays: "1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th",
    began: [0, "1st"],
    seasons: { Spring: ["Ches", 19], Summer: ["Kythorn", 20], Autumn: ["Eleint", 21], Winter: ["Nightal", 20] },
  }),
  golarion: () => golarion(4, [2700, "Sunday"]),
  "golarion-1e": () => golarion(8, [0, "Sunday"]),
  greyhawk: () => ({
    months: [
      ...[feastWeek("Needfest"), ...monthsOf("Fireseek Readying Coldeven", 28)],
      ...[feastWeek("Growfest"), ...monthsOf("Planting Flocktime Wealsun", 28)],
      ...[feastWeek("Richfest"), ...monthsOf("Reaping Goodmonth Harvester", 28)],
      ...[feastWeek("Brewfest"), ...monthsOf("Patchwall Ready'reat Sunsebb", 28)],
    ],
    year: 591,
    era: "CY",
    weekdays: "Starday Sunday Moonday Godsday Waterday Earthday Freeday",
    began: [0, "Starday"],
    seasons: {
      Spring: ["Readying"],
      "Low summer": ["Planting"],
      "High summer": ["Reaping"],
      Autumn: ["Patchwall"],
      Winter: ["Sunsebb"],
    },
  }),
  eberron: () => ({
    months: monthsOf("Zarantyr Olarune Therendor Eyre Dravago Nymm Lharvion Barrakas Rhaan Sypheros Aryth Vult", 28),
    year: 998,
    era: "YK",
    weekdays: "Sul Mol Zol Wir Zor Far Sar",
    began: [0, "Sul"],
    seasons: { Spring: ["Therendor"], Summer: ["Nymm"], Autumn: ["Rhaan"], Winter: ["Vult"] },
  }),
  exandrian: () => ({
    months: monthsOf(
      "Horisal Misuthar Dualahei Thunsheer Unndilar Brussendar Sydenstar Fessuran Quen'pillar Cuersaar Duscar",
      [29, 30, 30, 31, 28, 31, 32, 29, 27, 29, 32],
    ),
    year: 812,
    era: "PD",
    weekdays: "Miresen Grissen Whelsen Conthsen Folsen Yulisen Da'leysen",
    began: [0, "Conthsen"],
    seasons: { Spring: ["Dualahei", 13], Summer: ["Unndilar", 26], Autumn: ["Fessuran", 3], Winter: ["Duscar", 2] },
  }),
};

export function presetCalendar(id: PresetId): Calendar {
  const { months, year, era, began, ...preset } = PRESETS[id]();
  const weekdays = preset.weekdays.split(" ");
  const seasons = Object.entries(preset.seasons).map(([name, [first, day = 1]]) => ({
    name,
    month: months.findIndex((month) => month.name === first) + 1,
    day,
  }));
  const calendar = { name: PRESET_NAMES[id], months, start: { year, month: 1, day: 1 }, weekdays, seasons, era };
  return withWeekday(calendar, { year: began[0], month: 1, day: 1 }, weekdays.indexOf(began[1]));
}
