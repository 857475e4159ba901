import { type ImportOptions, prepareImport } from "../../src/formats/import.ts";
import type { Game } from "../support/game.ts";

/** Imports a text into a game, as the host does, and returns the preview. */
export async function bring(game: Game, text: string, options: ImportOptions = {}, name = "book.txt") {
  const { preview, command } = await prepareImport([{ name, text }], options, game.campaign);
  if (command) game.submit(JSON.parse(JSON.stringify(command)));
  return { ...preview, standings: Object.fromEntries(preview.rows.map((row) => [row.name, row.standing])) };
}
