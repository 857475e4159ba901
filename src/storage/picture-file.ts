import { readFileSync, statSync } from "node:fs";
import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import {
  checkedPicture,
  checkPictureFile,
  checkPixels,
  notAPicture,
  PICTURE_SIDE,
} from "../animal/portraits/picture.ts";
import { InputError } from "../basics/errors.ts";
import { LIMITS } from "../basics/limits.ts";
import { explained } from "./disk.ts";

// What the app does with a canvas, for the command and the library.

/** Four bytes a pixel, row by row. */
interface Pixels {
  width: number;
  height: number;
  data: Uint8Array;
  exifBuffer?: Uint8Array;
}

const QUALITY = 80;
const MOST_MEMORY_MB = 2_048;

function decoded(name: string, bytes: Buffer): Pixels {
  try {
    if (bytes.toString("latin1", 1, 4) === "PNG") {
      checkPixels(name, bytes.readUInt32BE(16), bytes.readUInt32BE(20));
      return PNG.sync.read(bytes);
    }
    const limits = { maxResolutionInMP: LIMITS.picturePixels / 1e6, maxMemoryUsageInMB: MOST_MEMORY_MB };
    return jpeg.decode(bytes, { useTArray: true, ...limits });
  } catch (fault) {
    if (fault instanceof InputError) throw fault;
    if (/maxResolutionInMP/.test(String(fault))) checkPixels(name, LIMITS.picturePixels, 2);
    throw notAPicture(name);
  }
}

/** Exif's Orientation, from 1 to 8: the tag 0x0112, of one short number, in either byte order. */
function orientationOf({ exifBuffer = new Uint8Array() }: Pixels): number {
  const exif = Buffer.from(exifBuffer);
  const little = exif.toString("latin1", 1, 3) === "II";
  const at = exif.indexOf(little ? "1201030001000000" : "0112000300000001", 0, "hex");
  return (at > 0 && exif[at + (little ? 8 : 9)]) || 1;
}

/** The middle square, upright and no larger than a picture is kept. Each pixel is the mean of those that it covers. */
function squared(source: Pixels): Pixels {
  const { width, height, data } = source;
  const whole = Math.min(width, height);
  const [left, top, side] = [(width - whole) >> 1, (height - whole) >> 1, Math.min(whole, PICTURE_SIDE)];
  const edge = (cell: number): number => Math.floor((cell * whole) / side);
  const turn = orientationOf(source);
  const [mirrored, upended] = [[2, 3, 6, 7].includes(turn), [3, 4, 7, 8].includes(turn)];
  const square = Buffer.alloc(side * side * 4);
  for (let row = 0; row < side; row++)
    for (let column = 0; column < side; column++) {
      let [red, green, blue, alpha, covered] = [0, 0, 0, 0, 0];
      for (let y = edge(row); y < edge(row + 1); y++)
        for (let x = edge(column); x < edge(column + 1); x++, covered++) {
          const at = ((top + y) * width + left + x) * 4;
          const opacity = data[at + 3] as number;
          red += (data[at] as number) * opacity;
          green += (data[at + 1] as number) * opacity;
          blue += (data[at + 2] as number) * opacity;
          alpha += opacity;
        }
      const [x, y] = turn >= 5 ? [row, column] : [column, row];
      const at = ((upended ? side - 1 - y : y) * side + (mirrored ? side - 1 - x : x)) * 4;
      square.set([red / alpha, green / alpha, blue / alpha, alpha / covered].map(Math.round), at);
    }
  return { width: side, height: side, data: square };
}

const addressOf = (format: string, bytes: Buffer): string => `data:image/${format};base64,${bytes.toString("base64")}`;

/** One that is partly see-through, such as a token, stays so if it fits the limit. */
function encoded(square: Pixels): string {
  const { data } = square;
  if (data.some((byte, at) => at % 4 === 3 && byte < 255)) {
    const png = PNG.sync.write(Object.assign(new PNG(square), { data }));
    if (png.length < LIMITS.pictureBytes) return addressOf("png", png);
    for (let at = 0; at < data.length; at++)
      if (at % 4 < 3) data[at] = 255 - ((255 - (data[at] as number)) * (data[at | 3] as number)) / 255;
  }
  return addressOf("jpeg", jpeg.encode(square, QUALITY).data);
}

const WEBP_HEADER = 12;
/** The chunks that draw a picture. The rest are tags, which can tell where a photograph was taken. */
const WEBP_DRAWING = ["VP8X", "VP8 ", "VP8L", "ALPH", "ICCP", "ANIM", "ANMF"];
const EXIF_AND_XMP_FLAGS = 0b1100;

function untaggedWebp(name: string, bytes: Buffer): Buffer {
  const kept = [bytes.subarray(0, WEBP_HEADER)];
  let at = WEBP_HEADER;
  while (at + 8 <= bytes.length) {
    const size = bytes.readUInt32LE(at + 4);
    const end = at + 8 + size + (size % 2);
    if (WEBP_DRAWING.includes(bytes.toString("latin1", at, at + 4))) kept.push(bytes.subarray(at, end));
    at = end;
  }
  if (at !== bytes.readUInt32LE(4) + 8 || at !== bytes.length || kept.length === 1) throw notAPicture(name);
  const webp = Buffer.concat(kept);
  webp.writeUInt32LE(webp.length - 8, 4);
  if (webp.toString("latin1", WEBP_HEADER, WEBP_HEADER + 4) === "VP8X")
    (webp[WEBP_HEADER + 8] as number) &= ~EXIF_AND_XMP_FLAGS;
  return webp;
}

function bytesIn(path: string): Buffer {
  try {
    checkPictureFile(path, statSync(path).size);
    return readFileSync(path);
  } catch (fault) {
    throw explained(fault, "open", path);
  }
}

/** A picture is rid of its tags. A JPEG or PNG is also cropped and shrunk. */
export function readPicture(file: string | Uint8Array): string {
  const [name, bytes] = typeof file === "string" ? [file, bytesIn(file)] : ["That", Buffer.from(file)];
  checkPictureFile(name, bytes.length);
  const isWebp = bytes.toString("latin1", 8, 12) === "WEBP";
  return checkedPicture(isWebp ? addressOf("webp", untaggedWebp(name, bytes)) : encoded(squared(decoded(name, bytes))));
}
