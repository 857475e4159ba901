import { Catalog, count, field, listed, type Values } from "../../kit.ts";

const dc = field.integer("DC", { min: 0, max: 60 }).or(15);

const trickFields = {
  name: field.name(),
  dc,
  effect: field.text("What it does").optional(),
  scent: field.flag("Needs scent").optional(),
  includes: field.name("Includes the trick").optional().advanced().help("It then counts as both."),
};
export type Trick = Values<typeof trickFields>;

export const tricks = new Catalog<Trick>({
  id: "animal-trick",
  label: "Animal tricks",
  public: "all",
  fields: trickFields,
  builtIn: () => [
    { name: "Attack", dc: 20, effect: "Goes for people, giants and animals that you point out." },
    { name: "Attack anything", dc: 20, includes: "Attack", effect: "Goes for the undead and the unnatural too." },
    { name: "Come", dc: 15, effect: "Comes when called, even against its will." },
    { name: "Defend", dc: 20, effect: "Protects you unbidden, or someone whom you name." },
    { name: "Down", dc: 15, effect: "Leaves off a fight." },
    { name: "Fetch", dc: 15, effect: "Brings what you point at." },
    { name: "Guard", dc: 20, effect: "Holds a spot against all comers." },
    { name: "Heel", dc: 15, effect: "Keeps at your side, wherever you go." },
    { name: "Perform", dc: 15, effect: "Begs, rolls over and the like." },
    { name: "Seek", dc: 15, effect: "Searches a place for anything that moves." },
    { name: "Stay", dc: 15, effect: "Waits for you, and lets others pass." },
    { name: "Track", dc: 20, scent: true, effect: "Follows a scent that you give it." },
    { name: "Work", dc: 15, effect: "Hauls a medium or heavy load." },
  ],
  describe: (trick) => ({ note: [`DC ${trick.dc}`, trick.effect].filter(Boolean).join(" · ") }),
});

const purposeFields = {
  name: field.name(),
  dc,
  weeks: field.integer("Weeks", { min: 1, max: 52 }),
  tricks: field.list(field.name("Trick"), "Tricks"),
  replaces: field.name("Can replace the purpose").optional().advanced(),
  weeksReplacing: field.integer("Weeks, when it does", { min: 1, max: 52 }).optional().advanced(),
};
export type Purpose = Values<typeof purposeFields>;

const COMBAT_RIDING = ["Attack", "Come", "Defend", "Down", "Guard", "Heel"];

export const purposes = new Catalog<Purpose>({
  id: "purpose",
  label: "Purposes",
  public: "all",
  fields: purposeFields,
  builtIn: () => [
    { name: "Combat riding", dc: 20, weeks: 6, tricks: COMBAT_RIDING, replaces: "Riding", weeksReplacing: 3 },
    { name: "Fighting", dc: 20, weeks: 3, tricks: ["Attack", "Down", "Stay"] },
    { name: "Guarding", dc: 20, weeks: 4, tricks: ["Attack", "Defend", "Down", "Guard"] },
    { name: "Heavy labor", dc: 15, weeks: 2, tricks: ["Come", "Work"] },
    { name: "Hunting", dc: 20, weeks: 6, tricks: ["Attack", "Down", "Fetch", "Heel", "Seek", "Track"] },
    { name: "Performance", dc: 15, weeks: 5, tricks: ["Come", "Fetch", "Heel", "Perform", "Stay"] },
    { name: "Riding", dc: 15, weeks: 3, tricks: ["Come", "Heel", "Stay"] },
  ],
  describe: (one) => ({ note: `DC ${one.dc} · ${count(one.weeks, "week")} · ${listed(one.tricks)}` }),
});
