import { titled } from "../../basics/words.ts";
import { type Block, type Card, tableOf } from "../../campaign/contract/sheet.ts";
import type { Rules } from "../../campaign/contract/world.ts";
import { species } from "./catalogs.ts";
import { FALLING_OBJECTS, weightsOf } from "./falling.ts";
import { ATTRIBUTE_NAMES, ATTRIBUTES, type Ninja, TURN_SECONDS } from "./shape.ts";

function rule(text: string): Block {
  return { type: "text", text };
}

function ours(text: string, ruling?: string): Block {
  return { type: "text", text: `Our ruling: ${text}`, ruling };
}

export function reference(rules: Rules<Ninja>): Card[] {
  const { weightGaps, newOwner } = rules.rulings;
  const attributes = ATTRIBUTE_NAMES.map((name) => `${titled(name)} (${ATTRIBUTES[name]})`).join(", ");
  const cards: Card[] = [
    {
      title: "Keeping a pet",
      blocks: [
        rule(
          "A character may buy, find or steal an animal, or get it some other way. From then until they part, its care falls to them.",
        ),
        rule(`An animal's scores are rolled when it is first met: ${attributes}. Characters have all but the last.`),
        rule("Play a pet as one more character: it moves, fights and is hurt by the same rules."),
        ours("the GM says what becomes of a pet with no Health left. Until it is healed it takes no commands."),
      ],
    },
    {
      title: "Commands",
      blocks: [
        rule("Every command takes 1 Stamina from the owner, who can give none without it."),
        rule(
          "Until the pet is fully trained, roll Odds & Evens. On a success it does as told and the owner gains 1 Obedience point. On a failure the Stamina is wasted.",
        ),
        ours("Odds & Evens is a d4. The player calls odd or even, and odd if they do not say."),
        ours(
          `Stamina is an allowance for one turn, and refills on the next. The clock counts a turn as ${TURN_SECONDS} seconds.`,
        ),
      ],
    },
    {
      title: "Training and skills",
      blocks: [
        rule(
          "Obedience sets how long a pet takes to become a companion. Our copy of the text breaks off as its section on training begins.",
        ),
        ours(
          "a pet is fully trained when the points earned reach its Obedience. Commands then need no roll, but still cost Stamina and still earn points, to be spent on skills of the GM's making.",
        ),
        ours(
          newOwner === "afresh" ? "a new owner starts from no points." : "a new owner takes over the points earned.",
          "newOwner",
        ),
      ],
    },
    {
      title: "Falls and falling objects",
      blocks: [
        rule("A fall takes 1 Health for each foot. A falling object deals the same, and more for its weight."),
        tableOf(
          ["Weight (CAR)", "Added damage"],
          FALLING_OBJECTS.map((row) => [weightsOf(row), row.dice]),
        ),
        ours(`the die is rolled once. A weight between two rows uses the ${weightGaps} one.`, "weightGaps"),
      ],
    },
    {
      title: "Attribute dice",
      subtitle: "The source gives none. The species that come with Menagerie are our placeholders.",
      wide: true,
      blocks: [
        tableOf(
          ["Species", ...Object.values(ATTRIBUTES)],
          rules.entries(species).map((kind) => [kind.name, ...ATTRIBUTE_NAMES.map((name) => kind[name])]),
        ),
      ],
    },
  ];
  return cards.map((card) => ({ ...card, public: true }));
}
