/** A sentence whose names are kept as ids, so that it follows a rename and can be withheld with a hidden animal. */
export type Phrase = (string | [id: string])[];

type Part = string | number | { id: string } | readonly { id: string }[] | { phrase: Phrase };

/** say`${handler} tames ${animal}.` A list of records reads "Ash, Rook and Wren". */
export function say(texts: TemplateStringsArray, ...parts: Part[]): Phrase {
  const phrase: Phrase = [];
  const add = (piece: Phrase[number]): void => {
    const last = phrase.at(-1);
    if (typeof piece === "string" && typeof last === "string") phrase[phrase.length - 1] = last + piece;
    else if (piece !== "") phrase.push(piece);
  };
  texts.forEach((text, index) => {
    add(text);
    const part = parts[index];
    if (part === undefined) return;
    if (typeof part !== "object") add(String(part));
    else if ("id" in part) add([part.id]);
    else if ("phrase" in part) part.phrase.forEach(add);
    else
      part.forEach(({ id }, place) => {
        if (place > 0) add(place === part.length - 1 ? " and " : ", ");
        add([id]);
      });
  });
  return phrase;
}

export function idsIn(phrase: Phrase): string[] {
  return phrase.filter((piece) => typeof piece !== "string").map(([id]) => id);
}

export function worded(phrase: Phrase, nameOf: (id: string) => string): string {
  return phrase.map((piece) => (typeof piece === "string" ? piece : nameOf(piece[0]))).join("");
}
