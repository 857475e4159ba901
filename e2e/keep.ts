import type { Menagerie } from "./support/menagerie.ts";

export const KEEP = "keep.menagerie";

/** Makes a Realm of Strife campaign in which Bran holds four dogs by Affection. Resolves to a way to do more in it. */
export async function makeKeep(menagerie: Menagerie) {
  const act = (words: string) => menagerie.run("-c", KEEP, "do", ...words.split(" "));
  await menagerie.run("new", KEEP, "--rules", "strife");
  await act("add-handler --name Bran --charm 13 --strength 11");
  await act("add-animal --name Dog --count 4 --species hunting-dog --owner Bran --trained Hunting --control affection");
  return act;
}
