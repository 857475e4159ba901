import { capitalised, count, field, number } from "../../../kit.ts";
import { encumbrance, LEVEL, STONE } from "../../breeds/inputs.ts";
import { AT_LIMIT, BAND_NAMES, type LoadBand } from "../../breeds/rules/load.ts";
import { breedOfMover, isCreature, mobilityOf, moverField, PERSON, titleOf } from "../chase/runners.ts";
import { skillSpeed } from "../mobility.ts";
import { bandsWorking } from "../questions.ts";
import { actionsFor, gaitName, PERSON_STRIDE } from "../rules/movement.ts";
import { SKILL_FEET, SKILLS, type Skill } from "../rules/skills.ts";
import {
  clockText,
  feetPerRound,
  ladenMiles,
  marathon,
  meanCost,
  minutesForMile,
  minutesUntil,
  mphOf,
  SPEEDS,
} from "../rules/speeds.ts";
import { kit } from "../state.ts";
import { enduranceCells, MARATHON_COLUMNS, marathonRows, SKILL_COLUMNS, skillRow } from "./page.ts";

const dexMod = field.integer("DEX modifier", { min: -10, max: 10 });

const pace = kit.question({
  label: "A person's pace",
  summary: "Feet a round and miles an hour, on average.",
  fields: { gait: field.choice("Gait", SPEEDS), dexMod: dexMod.or(0) },
  example: { gait: "sprint", dexMod: 0 },
  answer(input) {
    const actions = actionsFor(input.dexMod);
    const round = feetPerRound(input.gait, { actions, stride: PERSON_STRIDE });
    return {
      summary: `That is ${number(round, 1)} feet a round, or ${number(mphOf(round))} mph.`,
      figures: { feetPerRound: round, mph: mphOf(round), mileMinutes: minutesForMile(round) },
      working: [
        `${count(actions, "action")} a round, and ${number(meanCost(input.gait), 3)} for each move on average.`,
        "Our rulings: a move may borrow actions from the next round, and nobody has fewer than one.",
      ],
    };
  },
});

const calibration = kit.question({
  label: "Speeds and endurance",
  summary: "Speeds, race times and endurance for any character or breed, computed from the rules.",
  fields: {
    who: moverField("Who").or(PERSON),
    dexMod: dexMod.optional(),
    encumbrance: encumbrance.optional(),
    load: field.number("Load (stone)", STONE).optional(),
    level: field.integer("Skill level", LEVEL).optional().help("For a person's Sneak, Swim and Climb."),
  },
  example: { who: "Person", dexMod: 0 },
  answer({ who, level, ...given }, { rules, world }) {
    const own = mobilityOf(who, rules, world);
    const mobility = {
      ...own,
      actions: given.dexMod === undefined ? own.actions : actionsFor(given.dexMod),
      encumbrance: given.encumbrance ?? own.encumbrance,
      load: given.load ?? own.load,
    };
    const breed = breedOfMover(who, rules);
    const miles = ladenMiles(mobility, breed, rules.rulings);
    const skillFeet = (skill: Skill): number => {
      if (world && isCreature(who) && (breed || level === undefined)) return skillSpeed(who, skill, world);
      return breed ? (skill === "swim" ? breed.swim : 0) : (level ?? 1) * SKILL_FEET[skill];
    };
    const skills = SKILLS.filter((skill) => skillFeet(skill) > 0);
    const speeds = SPEEDS.map((speed) => [speed, feetPerRound(speed, mobility)] as const);
    const [sprints, fights] = [minutesUntil("sprint", mobility), minutesUntil("fight", mobility)];

    const tables = [
      {
        title: "Speeds",
        columns: ["Gait", "Feet a round", "mph", "A mile"],
        rows: speeds.map(([speed, round]) => [
          capitalised(speed === "top" ? "top speed" : gaitName(speed, mobility.flies)),
          number(round, 1),
          number(mphOf(round)),
          `${clockText(minutesForMile(round))} min`,
        ]),
      },
      {
        title: "A marathon",
        columns: MARATHON_COLUMNS,
        rows: mobility.flies ? [] : marathonRows(miles, rules.rulings),
      },
      {
        title: "Mean time until",
        columns: ["Load band", "Sprinting", "Fighting"],
        rows: ([1, 2, AT_LIMIT] as LoadBand[]).map((band) => [BAND_NAMES[band], ...enduranceCells(mobility, band)]),
      },
      {
        title: "Skills",
        columns: SKILL_COLUMNS,
        rows: skills.map((skill) => skillRow(capitalised(skill), skillFeet(skill))),
      },
    ];
    const fastest = number(mphOf(feetPerRound("sprint", mobility)), 1);
    return {
      summary: `${capitalised(titleOf(who))} ${mobility.flies ? "flies" : "sprints"} at ${fastest} mph, and reaches the limit after ${count(sprints, "minute")} of it.`,
      figures: {
        ...Object.fromEntries(speeds.map(([speed, round]) => [`${speed}Mph`, mphOf(round)])),
        ...(!mobility.flies && { marathonHours: marathon("march", miles, rules.rulings).hours }),
        sprintMinutes: sprints,
        fightMinutes: fights,
      },
      tables: tables.filter(({ rows }) => rows.length > 0),
      working: [
        `${count(mobility.actions, "action")} a round, and ${mobility.stride} feet a move.`,
        bandsWorking(mobility.encumbrance),
      ],
    };
  },
});

export const calc = { pace, calibration };
