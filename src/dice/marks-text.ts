import { count } from "../basics/words.ts";
import { termsOf } from "./expression.ts";
import { faceRulesText } from "./faces.ts";
import { parseDice } from "./notation.ts";

/** How each term's marks were read: "4d6dl1: 3 dice are kept, the highest.". */
export function marksText(notation: string): string[] {
  return termsOf(parseDice(notation)).flatMap(({ text, faces, explodes, count: thrown, keep, keepsLowest, target }) => {
    const read = [
      ...(faces ? faceRulesText(faces) : []),
      explodes && "a die on its top face is rolled again and added",
      keep < thrown && `${count(keep, "die is", "dice are")} kept, the ${keepsLowest ? "lowest" : "highest"}`,
      target !== undefined && `each die that reaches ${target} counts 1`,
    ].filter(Boolean);
    return read.length > 0 ? `${text}: ${read.join("; ")}.` : [];
  });
}
