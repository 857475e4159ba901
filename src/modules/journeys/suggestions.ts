import {
  type Animal,
  addTo,
  allOptional,
  block,
  button,
  type Card,
  choice,
  field,
  listed,
  naming,
  number,
  type Phrase,
  type Play,
  say,
  theSubject,
  type World,
} from "../../kit.ts";
import { figureOf, figuresFor, givenFigure, hasOwnTravel, type TravelFigure } from "./figures.ts";
import type { Party } from "./party.ts";
import { type Journeys, kit, type Traveller } from "./state.ts";

const POUNDS = { min: 0, max: 100_000 };
const MOST_NAMES = 6;
export const TRAVEL_FIGURES = "travel-figures";

const fields = allOptional({
  pace: field.number("Miles a day", { min: 1, max: 1_000 }),
  capacity: field.number("Most it can carry (lb)", { ...POUNDS, min: 1 }),
  feed: field.number("Feed a day (lb)", POUNDS).help("For an animal to which these rules give no rations."),
  weight: field.number("Weight in the saddle (lb)", POUNDS).help("For a handler, before their gear."),
});

const UNITS = { pace: "miles a day", capacity: "lb at most", feed: "lb of feed a day", weight: "lb in the saddle" };

const figuresText = (who: Traveller, names: TravelFigure[], world: World<Journeys>): string =>
  listed(names.map((name) => `${number(figureOf(who, name, world))} ${UNITS[name]}`));

export const setTravel = kit.action({
  name: "set-travel",
  label: "Set how it travels",
  summary: "Its pace, the most that it can carry, and its feed.",
  gmOnly: true,
  fields: { animal: kit.animal().optional(), handler: kit.handler().optional(), ...fields },
  available: (world) => !hasOwnTravel(world),
  form(world, { animal, handler }) {
    const who = animal ?? handler;
    return {
      derived: who && Object.fromEntries(figuresFor(who, world).map((name) => [name, figureOf(who, name, world)])),
    };
  },
  guards: (world) => [hasOwnTravel(world) && "This game has its own figures for the road."],
  run(play, { animal, handler, capacity, ...figures }) {
    const who = theSubject({ animal, handler });
    who.loadLimit = capacity ?? who.loadLimit;
    Object.assign(who.journeys, figures);
    play.settle(undefined, TRAVEL_FIGURES);
    play.tell(TRAVEL_FIGURES, say`On the road, ${who} has ${figuresText(who, figuresFor(who, play), play)}.`);
  },
});

/** The journal names them all. */
function whose(group: Traveller[]): Phrase {
  if (group.length <= MOST_NAMES) return say`${group}`;
  const named = group.slice(0, MOST_NAMES - 1).flatMap((who) => say`${who}, `);
  return say`${{ phrase: named }}and ${group.length - MOST_NAMES + 1} more`;
}

/** Takes the suggestion for each figure that this journey needs and nobody has given, and asks the GM about them. */
export function suggestFigures(play: Play<Journeys>, { members, marchers, riderOf }: Party, goods: number): void {
  if (hasOwnTravel(play)) return;
  const groups = new Map<string, Traveller[]>();
  for (const [index, who] of members.entries()) {
    const { onFoot, bears } = marchers[index] ?? {};
    const needed = { pace: onFoot, capacity: riderOf.has(who.id) || (bears && goods > 0), feed: true, weight: !onFoot };
    const lacking = figuresFor(who, play).filter((name) => needed[name] && givenFigure(who, name, play) === undefined);
    for (const name of lacking) {
      if (name === "capacity") who.loadLimit = figureOf(who, name, play);
      else who.journeys[name] = figureOf(who, name, play);
    }
    const text = figuresText(who, lacking, play);
    if (text) addTo(groups, text, who);
  }
  for (const [text, group] of groups)
    play.tell(TRAVEL_FIGURES, say`Suggested for ${group}: ${text}.`, { tone: "warn" });
  if (groups.size === 0) return;
  const each = [...groups].flatMap(([text, group]) => say` For ${{ phrase: whose(group) }}: ${text}.`);
  play.ask({
    topic: TRAVEL_FIGURES,
    question: say`These rules leave out some figures for the road, so we suggest these.${{ phrase: each }} Will they do?`,
    choices: [{ label: "They will do" }, choice("Change one", setTravel, {}, { form: true })],
  });
}

export function travelCard(who: Traveller, world: World<Journeys>): Card[] {
  if (hasOwnTravel(world) || (who as Animal).gone) return [];
  const items = figuresFor(who, world).map((name) => ({
    label: fields[name].spec.label,
    value: number(figureOf(who, name, world)),
    note: givenFigure(who, name, world) === undefined ? "our suggestion" : undefined,
  }));
  const change = button("Change these", setTravel, naming(who), { form: true });
  return [{ title: "On the road", order: 40, blocks: [block.stats(items), block.buttons([change])] }];
}
