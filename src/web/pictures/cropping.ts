import { checkPictureFile, checkPixels, notAPicture, PICTURE_SIDE } from "../../animal/portraits/picture.ts";

/** A square of a photograph: its middle, in the photograph's pixels, and how many times it fits into the shorter side. */
export interface Crop {
  x: number;
  y: number;
  zoom: number;
}

type Size = Pick<ImageBitmap, "width" | "height">;

export const MOST_ZOOM = 5;
const QUALITY = 0.78;
/** Behind what is see-through, where the browser writes only JPEG. */
const BACKING = "#f4efe4";

/** Upright, as its camera meant it. */
export async function photographIn(file: File): Promise<ImageBitmap> {
  checkPictureFile(file.name, file.size);
  const photograph = await createImageBitmap(file).catch(() => undefined);
  if (!photograph) throw notAPicture(file.name);
  checkPixels(file.name, photograph.width, photograph.height);
  return photograph;
}

export const wholeOf = ({ width, height }: Size): Crop => ({ x: width / 2, y: height / 2, zoom: 1 });

export const sideOf = ({ width, height }: Size, { zoom }: Crop): number => Math.min(width, height) / zoom;

const between = (least: number, value: number, most: number): number => Math.min(Math.max(least, value), most);

/** The nearest crop that lies wholly on the photograph. */
export function within(size: Size, crop: Crop): Crop {
  const zoom = between(1, crop.zoom, MOST_ZOOM);
  const half = sideOf(size, { ...crop, zoom }) / 2;
  return { x: between(half, crop.x, size.width - half), y: between(half, crop.y, size.height - half), zoom };
}

export function paint(canvas: HTMLCanvasElement, photograph: ImageBitmap, crop: Crop): CanvasRenderingContext2D {
  Object.assign(canvas, { width: PICTURE_SIDE, height: PICTURE_SIDE });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const side = sideOf(photograph, crop);
  context.imageSmoothingQuality = "high";
  context.drawImage(photograph, crop.x - side / 2, crop.y - side / 2, side, side, 0, 0, PICTURE_SIDE, PICTURE_SIDE);
  return context;
}

/** The picture as a campaign keeps it. Drawing it anew leaves behind the camera's tags, such as where it was taken. */
export function pictureOf(photograph: ImageBitmap, crop: Crop): string {
  const canvas = document.createElement("canvas");
  const context = paint(canvas, photograph, crop);
  const webp = canvas.toDataURL("image/webp", QUALITY);
  if (webp.startsWith("data:image/webp")) return webp;
  Object.assign(context, { globalCompositeOperation: "destination-over", fillStyle: BACKING });
  context.fillRect(0, 0, PICTURE_SIDE, PICTURE_SIDE);
  return canvas.toDataURL("image/jpeg", QUALITY);
}
