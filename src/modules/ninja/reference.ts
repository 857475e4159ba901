import { type Block, block, type Card, type Rules, referenceCard, tableOf, titled } from "../../kit.ts";
import { ATTRIBUTE_NAMES, ATTRIBUTES } from "./attributes.ts";
import { species } from "./catalogs.ts";
import { FALLING_OBJECTS, weightsOf } from "./falling.ts";
import type { Ninja } from "./state.ts";

const ours = (text: string, ruling?: keyof Ninja["rulings"]): Block => block.text(`Our ruling: ${text}`, { ruling });

export function reference(rules: Rules<Ninja>): Card[] {
  const { weightGaps, newOwner, staminaRefills } = rules.rulings;
  const attributes = ATTRIBUTE_NAMES.map((name) => `${titled(name)} (${ATTRIBUTES[name].short})`).join(", ");
  const chart = FALLING_OBJECTS.map((row) => [weightsOf(row), row.dice]);
  const dice = rules.entries(species).map((kind) => [kind.name, ...ATTRIBUTE_NAMES.map((name) => kind[name])]);
  const table = tableOf(["Species", ...ATTRIBUTE_NAMES.map((name) => ATTRIBUTES[name].short)], dice);
  const subtitle = "The source gives none. The species that come with Menagerie are our placeholders.";
  return [
    referenceCard("Keeping a pet", [
      "A character may buy, find, steal or otherwise get an animal. Its care falls to them until they part.",
      `An animal's scores are rolled when it is first met: ${attributes}. Characters have all but the last.`,
      "Play a pet as one more character: it moves, fights and is hurt by the same rules.",
      ours("the GM says what becomes of a pet with no Health left. Until it is healed it takes no commands."),
    ]),
    referenceCard("Commands", [
      "Every command takes 1 Stamina from the owner, who can give none without it.",
      "Until it is fully trained, a pet obeys only on an Odds & Evens roll. A success earns 1 Obedience point.",
      ours("Odds & Evens is a d4. The player calls odd or even, and odd if they do not say."),
      ours(
        `Stamina refills each ${staminaRefills}. A turn is ${rules.ruleset.timing.seconds} seconds.`,
        "staminaRefills",
      ),
    ]),
    referenceCard("Training and skills", [
      "Obedience sets how long a pet takes to become a companion. Our copy of the text breaks off there.",
      ours("a pet is fully trained when the points earned reach its Obedience. Commands then need no roll."),
      ours("those commands still cost Stamina and still earn points, which buy skills of the GM's making."),
      ours(`a new owner ${newOwner === "afresh" ? "starts from no points" : "takes over the points"}.`, "newOwner"),
    ]),
    referenceCard("Falls and falling objects", [
      "A fall takes 1 Health for each foot. A falling object deals the same, and more for its weight.",
      tableOf(["Weight (CAR)", "Added damage"], chart),
      ours(`the die is rolled once. A weight between two rows uses the ${weightGaps} one.`, "weightGaps"),
    ]),
    referenceCard("Attribute dice", [table], { subtitle, wide: true }),
  ];
}
