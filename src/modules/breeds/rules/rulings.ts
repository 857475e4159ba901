import { field, type Values } from "../../../kit.ts";

const WEIGHT = { min: 0, max: 100 };

export const rulings = {
  saves: field
    .choice("Saves of 16", { over: "Roll 16 or more", under: "Roll 16 or less" })
    .or("over")
    .ruling(
      "Saves are 16, but it does not say which way the die is read.",
      "A d20 with bonuses must reach 16, and a 20 is nothing special. That gives a horse about 30 years, and a dog about 17.",
    ),
  watchHours: field
    .integer("Hours in a Watch", { min: 1, max: 12 })
    .or(4)
    .ruling("It counts marches in Watches and never gives their length.", "Four hours, so a day has six."),
  doubleTime: field
    .choice("Exhaustion from double time", { "two-an-hour": "2 stone an hour", "one-a-turn": "1 stone a Turn" })
    .or("two-an-hour")
    .ruling(
      "Double time costs a stone a Turn, yet its marathon of 3¼ hours costs only 7.",
      "Two stone an hour, which fits the marathon.",
    ),
  pasture: field
    .choice("What pasture covers", { all: "Fodder and water", fodder: "Fodder only" })
    .or("all")
    .ruling(
      "Each Watch of good grazing meets a third of an animal's upkeep.",
      "Grass feeds grazers only, so meat is always due. Three Watches cover the rest.",
    ),
  masteringDays: field
    .integer("Days to become an animal's master", { min: 1, max: 3_650 })
    .or(30)
    .ruling("It takes a full month together.", "A month is 30 days."),
  fodderPrice: field.amount("Price of a ration of fodder (sp)").or(1),
  meatPrice: field
    .amount("Price of a ration of meat (sp)")
    .or(1)
    .ruling("It gives meat no price.", "The same as fodder, until the GM says otherwise."),
  waterPrice: field.amount("Price of a ration of water (sp)").or(0).ruling("It gives water no price.", "It is free."),
  ironRationPrice: field
    .amount("Price of a day's iron rations (sp)")
    .or(2)
    .ruling("It gives iron rations no price.", "Twice the price of fodder, until the GM says otherwise."),
  fodderWeight: field.amount("Weight of a ration of fodder (stone)", WEIGHT).or(1),
  meatWeight: field
    .amount("Weight of a ration of meat, or of iron rations (stone)", WEIGHT)
    .or(0)
    .ruling("It gives meat no weight.", "Too light to count, until the GM says otherwise."),
  waterWeight: field
    .amount("Weight of a ration of water (stone)", WEIGHT)
    .or("1/3")
    .ruling("It gives water no weight.", "Three rations to the stone. It is carried only on a journey marked dry."),
  riderWeight: field
    .number("Weight of a rider (stone)", WEIGHT)
    .or(12)
    .ruling("It gives people no weight.", "Twelve stone and their gear, unless a character's own weight is entered."),
};

export type Rulings = Values<typeof rulings>;
