import { parse } from "yaml";
import { builtInCreatures } from "../src/modules/fifth-edition/bestiary.ts";
import type { Creature } from "../src/modules/fifth-edition/creature.ts";
import { readCreatures } from "../src/modules/fifth-edition/formats/read/read.ts";
import { fantasyStatblock } from "../src/modules/fifth-edition/formats/write/fantasy-statblock.ts";
import { foundryActor } from "../src/modules/fifth-edition/formats/write/foundry.ts";
import { homebrewery } from "../src/modules/fifth-edition/formats/write/stat-block.ts";
import type { StatBlock } from "../src/modules/fifth-edition/state.ts";
import { measure, type Row } from "./measure.ts";

const CREATURES = 3_000;

export function bookOfCreatures(): StatBlock[] {
  const bestiary: Creature[] = builtInCreatures();
  return Array.from({ length: CREATURES }, (_, index) => {
    const creature = bestiary[index % bestiary.length] as Creature;
    return { creature: { ...creature, name: `${creature.name} ${index}` }, notes: [] };
  });
}

/** From bytes to creatures, for a book of 3,000. Where a library parses the format, that parse alone is the peer. */
export function formatRows(): Row[] {
  const book = bookOfCreatures();
  const columns = ["name", "size", "type", "cr", "hitDice", "int", "wis", "cha", "languages", "alignment"] as const;
  const sheet = [columns, ...book.map(({ creature }) => columns.map((column) => `"${creature[column]}"`))].join("\n");
  const actors = JSON.stringify(book.map(foundryActor));
  const notes = book.map(fantasyStatblock);

  return [
    rowFor("CSV", sheet),
    rowFor("Homebrewery Markdown", book.map(homebrewery).join("\n")),
    rowFor("Foundry JSON", actors, ["JSON.parse", () => JSON.parse(actors)]),
    rowFor("Fantasy Statblocks", notes.join("\n"), [
      "yaml",
      () => notes.map((note) => parse(note.split(/^```.*$/m)[1] ?? "")),
    ]),
  ];
}

function rowFor(format: string, text: string, peer?: [name: string, work: () => unknown]): Row {
  const files = [{ name: "book", bytes: new TextEncoder().encode(text) }];
  const read = (): void => {
    const { length } = readCreatures(files).creatures;
    if (length !== CREATURES) throw new Error(`${format} gave ${length} creatures.`);
  };
  const [ours = 0, theirs = 0] = measure(peer ? [read, peer[1]] : [read]);
  return { name: `reading 3,000 creatures: ${format}`, ours, peer: peer && { name: peer[0], microseconds: theirs } };
}
