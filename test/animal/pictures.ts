import { PNG } from "pngjs";

type Rgba = [number, number, number, number];

export function pixels(width: number, height: number, colourAt: (x: number, y: number) => Rgba) {
  const data = Buffer.alloc(width * height * 4);
  for (let at = 0; at < width * height; at++) data.set(colourAt(at % width, Math.floor(at / width)), at * 4);
  return { width, height, data };
}

export const pngOf = (image: ReturnType<typeof pixels>) => PNG.sync.write(Object.assign(new PNG(image), image));

/** A small picture as a campaign takes it, a different one for each shade. */
export const picture = (shade: number) =>
  `data:image/png;base64,${pngOf(pixels(16, 16, (x, y) => [shade, x * y, 0, 255])).toString("base64")}`;
