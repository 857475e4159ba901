// All that a module needs of the core, published as "menagerie-rpg/kit". A module imports this and the modules that it needs.

export { array, optional, picklist, strictObject } from "valibot";
export { NOBODY, UNKNOWN_KIND } from "./animal/adding.ts";
export * from "./animal/answers.ts";
export { Bonds } from "./animal/bonds.ts";
export { conditionButtons, endConditions, setConditions } from "./animal/conditions.ts";
export { formulaField, namesIn } from "./animal/formulas/formula.ts";
export * from "./animal/formulas/formula-roll.ts";
export { figureNamed, neededFigure, numberIn, type Pair, setFigureNamed } from "./animal/formulas/named-figures.ts";
export { sharingAmong } from "./animal/gear/balance.ts";
export { firstOf, leftWithGear, loadsBlock } from "./animal/gear/cards.ts";
export { cargoOf, gearOf, isInUse, setCargo, weightOfAll } from "./animal/gear/items.ts";
export { DRAUGHT, leadOf, overloadOn, withinLimits } from "./animal/gear/load.ts";
export { HAIR, ownWeight, shownWeight, weightText } from "./animal/gear/units.ts";
export {
  damageField,
  heal,
  healthBlocks,
  healthOf,
  hurt,
  isDown,
  mend,
  rollPoints,
  setDamage,
} from "./animal/health.ts";
export { asksHandler, Kit, type Paired } from "./animal/kit.ts";
export { apart, isTravelling, moveTo, notWithParty } from "./animal/place.ts";
export { isPaused } from "./animal/projects/actions.ts";
export { dayName, projectBadge, projectCard } from "./animal/projects/card.ts";
export { rivalsOf, waitText } from "./animal/projects/rivals.ts";
export { hoursInDay } from "./animal/projects/schedule.ts";
export * from "./animal/projects/timing.ts";
export * from "./animal/projects/work.ts";
export { isStarving, notReady } from "./animal/readiness.ts";
export * from "./animal/shorthand.ts";
export * from "./basics/errors.ts";
export * from "./basics/exact.ts";
export { addTo } from "./basics/grouping.ts";
export { LIMITS } from "./basics/limits.ts";
export { onDemand } from "./basics/on-demand.ts";
export { remembered } from "./basics/remembered.ts";
export * from "./basics/words.ts";
export { theSubject } from "./campaign/actions/shared.ts";
export { purseName, pursePhrase, whosePurse } from "./campaign/actions/whose-purse.ts";
export { ageOf, ageUntil, birthdayAt, birthdayName, setAge } from "./campaign/calendar/ages.ts";
export type { Present } from "./campaign/calendar/calendar.ts";
export { yearLength } from "./campaign/calendar/dates.ts";
export type * from "./campaign/contract/action.ts";
export * from "./campaign/contract/blocks.ts";
export * from "./campaign/contract/catalog.ts";
export * from "./campaign/contract/commands.ts";
export * from "./campaign/contract/field.ts";
export * from "./campaign/contract/fields.ts";
export * from "./campaign/contract/figures.ts";
export * from "./campaign/contract/forecast-bars.ts";
export type * from "./campaign/contract/formats.ts";
export type * from "./campaign/contract/gear.ts";
export type * from "./campaign/contract/migration.ts";
export type * from "./campaign/contract/module.ts";
export * from "./campaign/contract/places.ts";
export type * from "./campaign/contract/project.ts";
export * from "./campaign/contract/question.ts";
export * from "./campaign/contract/reasons.ts";
export type * from "./campaign/contract/road.ts";
export type { Example } from "./campaign/contract/ruleset.ts";
export * from "./campaign/contract/shared-actions.ts";
export * from "./campaign/contract/sheet.ts";
export type * from "./campaign/contract/world.ts";
export { suppliesOf } from "./campaign/play/needs.ts";
export { prospectOf } from "./campaign/play/prospects.ts";
export { NO_NAMES } from "./campaign/play/rule-book.ts";
export { onceWhileUnchanged } from "./campaign/play/unchanging.ts";
export { isWithParty } from "./campaign/play/whereabouts.ts";
export { copied } from "./campaign/state/patch.ts";
export { type Phrase, say } from "./campaign/state/phrase.ts";
export * from "./campaign/state/records.ts";
export { entriesOf, figure, flag, type Held, type Schema, schemaOf, text } from "./campaign/state/schema.ts";
export * from "./campaign/state/time.ts";
export { rangeOf } from "./dice/notation.ts";
export * from "./dice/roller.ts";
export { diceText } from "./dice/wording.ts";
export { exactSolver } from "./odds/exact.ts";
export type * from "./odds/process.ts";
export { inTime, sampled } from "./odds/sample.ts";
export { simulatedSolver } from "./odds/simulate.ts";
export * from "./odds/spread.ts";
