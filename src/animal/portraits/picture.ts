import { checksumOf } from "../../basics/checksum.ts";
import { InputError } from "../../basics/errors.ts";
import { LIMITS } from "../../basics/limits.ts";
import { Field } from "../../campaign/contract/field.ts";

// A picture is a `data:` address. It is stored once, in the command that gave it; a record holds only its id.

/** In pixels. Whatever reads a picture from a file crops and shrinks it to this square. */
export const PICTURE_SIDE = 512;

const ADDRESS = /^data:image\/(png|jpeg|webp);base64,([A-Za-z0-9+/]+={0,2})$/;

export const notAPicture = (what: string): InputError =>
  new InputError(`${what} is not a picture that can be read. Use a JPEG, PNG or WebP file.`, "picture");

/** Before it is read, and shrunk. */
export function checkPictureFile(name: string, bytes: number): void {
  if (bytes > LIMITS.pictureFileBytes)
    throw new InputError(
      `${name} is past the limit of ${LIMITS.pictureFileBytes / 2 ** 20} MB for a picture.`,
      "picture",
    );
}

export function checkPixels(name: string, width: number, height: number): void {
  if (width * height > LIMITS.picturePixels)
    throw new InputError(
      `${name} is past the limit of ${LIMITS.picturePixels / 1e6} megapixels for a picture.`,
      "picture",
    );
}

/** Whether it begins as its format does, and is not cut short. `bytes` has a character for each byte. */
const IS_WHOLE: Record<string, (bytes: string) => boolean> = {
  png: (bytes) => bytes.startsWith("\x89PNG\r\n\x1a\n") && bytes.slice(-8, -4) === "IEND",
  jpeg: (bytes) => bytes.startsWith("\xff\xd8\xff") && bytes.endsWith("\xff\xd9"),
  webp(bytes) {
    const stated = [4, 5, 6, 7].reduceRight((sum, at) => sum * 256 + bytes.charCodeAt(at), 0);
    return bytes.startsWith("RIFF") && bytes.startsWith("WEBP", 8) && stated === bytes.length - 8;
  },
};

export function checkedPicture(given: unknown): string {
  const text = typeof given === "string" ? given : "";
  if (text.startsWith("data:") && (text.length - text.indexOf(",") - 1) * 0.75 > LIMITS.pictureBytes)
    throw new InputError(
      `A campaign keeps pictures of at most ${LIMITS.pictureBytes / 1024} kB. Shrink this one.`,
      "picture",
    );
  const [, format = "", encoded = ""] = ADDRESS.exec(text) ?? [];
  if (encoded.length % 4 > 0 || !IS_WHOLE[format]?.(atob(encoded))) throw notAPicture("That");
  return text;
}

/** The same for the same picture, in any copy of any campaign. */
export const idOfPicture = (image: string): string =>
  [image.length, image.length >> 1].map((length) => checksumOf(image, length)).join("-");

/** What the journal keeps as an input's value. */
export interface StoredPicture {
  image: string;
}

export const pictureField: Field<string, string> = new Field(
  { kind: "picture", label: "Picture", required: true },
  (raw) => checkedPicture((raw as Partial<StoredPicture>).image ?? raw),
  (image: string): StoredPicture => ({ image }),
);
