import type { RawInput } from "../campaign/state/records.ts";

/** On the command line a picture is a file's name. */
export async function withPictureRead<Input extends RawInput | undefined>(input: Input): Promise<Input> {
  const file = input?.picture;
  if (typeof file !== "string" || file === "" || file.startsWith("data:")) return input;
  const { readPicture } = await import("../storage/picture-file.ts");
  return { ...input, picture: readPicture(file) };
}
