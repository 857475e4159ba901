import {
  type Animal,
  type Block,
  block,
  button,
  type Card,
  type Handler,
  type Printed,
  SHARED,
  type Stat,
} from "../../kit.ts";
import { saveTemplate, setFigure, setRoll, setTrack, setUpkeep } from "./editing.ts";
import { otherRolls, ownRollText } from "./rolls.ts";
import { type Custom, FIGURES, LISTS, type Row, type Template, TRACKS } from "./state.ts";
import { trackBlocks } from "./tracks.ts";

const LONGEST_STAT = 18;
const FORM = { form: true };

function figureBlocks(figures: readonly Row<"figures">[]): Block[] {
  const isLong = ({ value }: Row<"figures">): boolean => value.length > LONGEST_STAT;
  const stats = figures.filter((one) => !isLong(one)).map(({ name, value }): Stat => ({ label: name, value }));
  return [block.stats(stats), ...figures.filter(isLong).map(({ name, value }) => block.text(`${name}: ${value}`))];
}

export function animalSheet(animal: Animal<Custom>): Card[] {
  const { custom } = animal;
  const its = { animal: animal.name };
  const isBare = LISTS.every((list) => custom[list].length === 0);
  const buttons = [
    button("Add a figure", setFigure, its, FORM),
    button("Add a track", setTrack, its, FORM),
    button("Add a roll", setRoll, its, FORM),
    button("Add upkeep", setUpkeep, its, FORM),
    button(isBare ? "Hit points and more" : "Change them", SHARED.set, its, FORM),
    !isBare && button("Save as a template", saveTemplate, its, FORM),
  ];
  const advice = block.text("Give it whatever your game counts or rolls.", { public: false });
  const blocks = [...(isBare ? [advice] : figureBlocks(custom.figures)), block.gmButtons(buttons)];
  const tiles = block.buttons(otherRolls(animal), { scores: true });
  return [
    { title: "Other rolls", order: -25, public: FIGURES, blocks: [tiles] },
    { title: "Tracks", order: -5, public: TRACKS, blocks: trackBlocks(animal) },
    { title: "Its own figures", order: 20, public: FIGURES, blocks },
  ];
}

export function handlerSheet({ name, custom }: Handler<Custom>): Card[] {
  const adding = block.gmButtons([button("Add a figure", setFigure, { handler: name }, FORM)]);
  return [{ title: "Their own figures", order: 20, public: true, blocks: [...figureBlocks(custom.figures), adding] }];
}

/** A template as a stat block. */
export function printed({ hp, figures, tracks, rolls, upkeep }: Template): Printed[] {
  const under = (heading: string, lines: Printed[]): Printed[] => (lines.length > 0 ? [{ heading }, ...lines] : []);
  return [
    ...(hp ? [{ label: "Hit points", text: String(hp) }] : []),
    ...figures.map(({ name, value }) => ({ label: name, text: value })),
    ...under(
      "Tracks",
      tracks.map(({ name, value, of }) => ({ label: name, text: `${value} of ${of}` })),
    ),
    ...under(
      "Rolls",
      rolls.map((roll) => ({ label: roll.name, text: [ownRollText(roll), roll.note].filter(Boolean).join(". ") })),
    ),
    ...under(
      "Upkeep a day",
      upkeep.map(({ name, cost, amount }) => ({ label: name, text: cost ? `costs ${cost}` : amount })),
    ),
  ];
}
