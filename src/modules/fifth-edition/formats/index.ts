import { type Animal, type Formats, InputError, type World } from "../../../kit.ts";
import { creatures } from "../bestiary.ts";
import { STAT_BLOCK, statBlockOf } from "../sheet.ts";
import type { FifthEdition, StatBlock } from "../state.ts";
import { loadWording, withWording } from "../wording.ts";

/** Under the animal's own name. */
function exported(animal: Animal<FifthEdition>, world: World<FifthEdition>): StatBlock {
  if (!world.sees(animal, "figures"))
    throw new InputError(`The players do not know the figures of ${animal.name}.`, "name");
  const { creature, notes } = statBlockOf(animal, world);
  const formulas = Object.entries({
    "armor class": creature.acFormula,
    "hit points": creature.hpFormula,
    "hit dice": creature.hitDiceFormula,
  })
    .flatMap(([figure, formula]) => (formula ? `${figure} ${formula}` : []))
    .join("; ");
  const scaling = formulas ? [{ name: "Grows with its owner", text: `These figures are for today: ${formulas}.` }] : [];
  return { creature: { ...withWording(creature), name: animal.name }, notes: [...scaling, ...notes] };
}

const MARKDOWN = { extension: "md", mediaType: "text/markdown" };

export const formats: Formats<FifthEdition> = {
  reader: {
    catalog: creatures,
    sources:
      "from Foundry VTT, 5etools, Open5e, 5e-database, Improved Initiative, Tetra-cube, Obsidian or Homebrewery, or as text from a PDF or a page: one, or a whole book.",
    remedy: {
      label: "Take them all as unaligned, for a file whose alignments are missing or wrong",
      option: "alignment",
      value: "unaligned",
    },
    load: async () => (await import("./read/read.ts")).reader,
    async print(creature) {
      const [{ printed }] = await Promise.all([import("./write/stat-block.ts"), loadWording()]);
      return printed({ creature: withWording(creature), notes: [] });
    },
  },
  writers: {
    foundry: {
      label: "Foundry VTT actor",
      summary: "A dnd5e NPC, with any bonuses from its training.",
      extension: "json",
      mediaType: "application/json",
      async write(animal, world) {
        const { foundryActor } = await import("./write/foundry.ts");
        return `${JSON.stringify(foundryActor(exported(animal, world)), null, 2)}\n`;
      },
    },
    statblock: {
      label: "Fantasy Statblocks note",
      summary: "A stat block for Obsidian.",
      ...MARKDOWN,
      write: async (animal, world) =>
        (await import("./write/fantasy-statblock.ts")).fantasyStatblock(exported(animal, world)),
    },
    homebrewery: {
      label: "Homebrewery",
      summary: "A monster block for a brew.",
      ...MARKDOWN,
      write: async (animal, world) => (await import("./write/stat-block.ts")).homebrewery(exported(animal, world)),
    },
  },
  loadText: (animal) => loadWording(animal?.fifthEdition.creature),
  async sheet(animal, world) {
    if (!world.sees(animal, "figures")) return undefined;
    const { markdownStatBlock } = await import("./write/stat-block.ts");
    const block = exported(animal, world);
    const creature = { format: "menagerie-creature", ...block.creature };
    return {
      cards: [STAT_BLOCK, "Traits", "Actions", "Rolls", "Checks and saves", "Skills"],
      markdown: markdownStatBlock(block),
      data: { creature },
    };
  },
};
