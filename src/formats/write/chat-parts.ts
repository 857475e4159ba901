/** The longest message that Discord takes from a free account. */
export const CHAT_LIMIT = 2_000;

/** Leaves room for a repeated heading. */
const LONGEST_LINE = CHAT_LIMIT - 400;

/** Breaks at a space if there is one, and never within an escape or a character. */
function wrapped(line: string): string[] {
  const pieces: string[] = [];
  let rest = line;
  while (rest.length > LONGEST_LINE) {
    const opening = rest.slice(0, LONGEST_LINE);
    const piece =
      opening.lastIndexOf(" ") > LONGEST_LINE / 2
        ? opening.slice(0, opening.lastIndexOf(" "))
        : opening.replace(/(?<=.)(?:\\{1,100}|[\ud800-\udbff])$/, "");
    pieces.push(piece);
    rest = rest.slice(piece.length).trimStart();
  }
  return [...pieces, rest];
}

/** A recap in messages. A day is kept whole where it can be, and where it cannot, its heading is repeated. */
export function chatParts(text: string): string[] {
  const parts: string[] = [];
  const add = (piece: string, gap: string, heading: string = ""): void => {
    const last = parts.at(-1);
    if (last !== undefined && last.length + gap.length + piece.length <= CHAT_LIMIT)
      parts[parts.length - 1] += gap + piece;
    else parts.push(heading + piece);
  };
  for (const paragraph of text.trimEnd().split("\n\n")) {
    if (paragraph.length <= CHAT_LIMIT) {
      add(paragraph, "\n\n");
      continue;
    }
    const [heading = "", first = "", ...lines] = paragraph.split("\n").flatMap(wrapped);
    const repeated = heading.length < CHAT_LIMIT - LONGEST_LINE ? `${heading}\n` : "";
    if (repeated) add(repeated + first, "\n\n");
    else lines.unshift(heading, first);
    for (const line of lines) add(line, "\n", repeated);
  }
  return parts;
}
