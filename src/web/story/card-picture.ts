import { COLOURS } from "../../animal/portraits/colours.ts";
import type { Keepsake } from "../../animal/story/keepsake.ts";
import { iconHref } from "../pictures/Portrait.tsx";

// An animal's card as one picture, for a chat. It is light in any theme, and as tall as what it has to say.

const WIDTH = 900;
const MARGIN = 48;
const COLUMN = WIDTH - 2 * MARGIN;
const PORTRAIT_HEIGHT = 640;
const MOST = { figureLines: 4, rolls: 3, story: 3 };
const INK = { paper: "#f4efe4", card: "#fffdf8", line: "#ddd5c1", text: "#221f1a", muted: "#675f52", pale: "#fffdf8" };

const serif = (size: number): string => `600 ${size}px Fraunces, Georgia, serif`;
const sans = (size: number, weight = 400): string => `${weight} ${size}px "Source Sans 3", system-ui, sans-serif`;

type Pen = CanvasRenderingContext2D;

/** So many of its letters as fit. */
function fitting(pen: Pen, letters: string[], width: number): number {
  let count = 1;
  while (count < letters.length && pen.measureText(letters.slice(0, count + 1).join("")).width <= width) count++;
  return count;
}

/** Broken at spaces where it can be, and cut short with an ellipsis after `most` lines. */
function wrapped(pen: Pen, text: string, width: number, most: number): string[] {
  const rest = [...text.replace(/\s+/g, " ")];
  const lines: string[] = [];
  while (rest.length > 0 && lines.length < most) {
    const fits = fitting(pen, rest, width);
    const last = lines.length === most - 1;
    const space = rest.lastIndexOf(" ", fits);
    const taken = rest.splice(0, fits === rest.length ? fits : last ? fits - 2 : space > 0 ? space + 1 : fits);
    lines.push(taken.join("").trim() + (last && rest.length > 0 ? "…" : ""));
  }
  return lines;
}

async function outlineOf(icon: string): Promise<Path2D> {
  const sprite = await (await fetch(iconHref(icon))).text();
  const shape = new DOMParser().parseFromString(sprite, "image/svg+xml").getElementById(icon);
  return new Path2D(shape?.getAttribute("d") ?? "");
}

async function drawPortrait(pen: Pen, { image, icon, colour }: Keepsake): Promise<void> {
  pen.fillStyle = COLOURS[colour].ground;
  pen.fillRect(0, 0, WIDTH, PORTRAIT_HEIGHT);
  if (image) {
    const picture = Object.assign(new Image(), { src: image });
    await picture.decode();
    const scale = Math.min(picture.width / WIDTH, picture.height / PORTRAIT_HEIGHT);
    const [width, height] = [WIDTH * scale, PORTRAIT_HEIGHT * scale];
    pen.imageSmoothingQuality = "high";
    pen.drawImage(
      picture,
      (picture.width - width) / 2,
      (picture.height - height) * 0.4,
      width,
      height,
      0,
      0,
      WIDTH,
      PORTRAIT_HEIGHT,
    );
  } else {
    const outline = await outlineOf(icon);
    pen.fillStyle = COLOURS[colour].ink;
    pen.setTransform(0.85, 0, 0, 0.85, (WIDTH - 512 * 0.85) / 2, 40);
    pen.fill(outline);
    pen.resetTransform();
  }
  const shade = pen.createLinearGradient(0, PORTRAIT_HEIGHT * 0.55, 0, PORTRAIT_HEIGHT);
  shade.addColorStop(0, "#17120f00");
  shade.addColorStop(1, "#17120fe6");
  pen.fillStyle = shade;
  pen.fillRect(0, 0, WIDTH, PORTRAIT_HEIGHT);
}

/** Writes from `top` down, and returns where it ended. */
function write(pen: Pen, top: number, text: string, font: string, colour: string, most = 1): number {
  Object.assign(pen, { font, fillStyle: colour, textAlign: "left", textBaseline: "top" });
  const leading = Number(/(\d+)px/.exec(font)?.[1]) * 1.28;
  const lines = wrapped(pen, text, COLUMN, most);
  for (const [row, line] of lines.entries()) pen.fillText(line, MARGIN, top + row * leading);
  return top + lines.length * leading;
}

function drawFigures(pen: Pen, top: number, figures: Keepsake["figures"]): number {
  const gap = 16;
  const width = (COLUMN + gap) / figures.length - gap;
  const isLong = (text: string): boolean => text.length > 7;
  // A flier's speeds take more than one line.
  pen.font = serif(30);
  const values = figures.map(({ text }) => (isLong(text) ? wrapped(pen, text, width - 20, MOST.figureLines) : [text]));
  const height = 88 + 36 * Math.max(1, ...values.map((lines) => lines.length));
  for (const [place, { label, text }] of figures.entries()) {
    const left = MARGIN + place * (width + gap);
    Object.assign(pen, { fillStyle: INK.card, strokeStyle: INK.line, lineWidth: 2, textAlign: "center" });
    pen.beginPath();
    pen.roundRect(left, top, width, height, 20);
    pen.fill();
    pen.stroke();
    const centred = (words: string, y: number, font: string, fillStyle: string): void => {
      Object.assign(pen, { font, fillStyle });
      pen.fillText(wrapped(pen, words, width - 20, 1).join(""), left + width / 2, top + y);
    };
    centred(label, 16, sans(26), INK.muted);
    for (const [row, line] of (values[place] as string[]).entries())
      centred(line, isLong(text) ? 62 + 36 * row : 54, serif(isLong(text) ? 30 : 46), INK.text);
  }
  return figures.length > 0 ? top + height + 28 : top;
}

function drawWords(pen: Pen, keepsake: Keepsake): number {
  const { name, caption, remarks, figures, rolls, knows, story, dateline, image } = keepsake;
  const large = name.length <= 16;
  write(pen, PORTRAIT_HEIGHT - (large ? 168 : 138), name, serif(large ? 84 : 52), INK.pale);
  write(pen, PORTRAIT_HEIGHT - 70, caption, sans(34), INK.pale);
  let y = PORTRAIT_HEIGHT + 32;
  for (const remark of remarks) y = write(pen, y, remark, serif(34), INK.text, 2);
  y = drawFigures(pen, y + (remarks.length > 0 ? 20 : 0), figures);
  for (const { label, text } of rolls.slice(0, MOST.rolls))
    y = write(pen, y, `${label}  ${text}`, sans(32, 600), INK.text) + 6;
  if (knows.length > 0) y = write(pen, y, `Knows ${knows.join(", ")}`, sans(32), INK.text, 2) + 6;
  for (const { date, text } of story.slice(0, MOST.story)) {
    y = write(pen, y + 18, date, sans(25), INK.muted);
    y = write(pen, y, text, sans(32), INK.text, 2);
  }
  y = write(pen, y + 32, `${dateline} · Menagerie`, sans(23), INK.muted);
  return (image ? y : write(pen, y, "Icon from game-icons.net (CC BY 3.0)", sans(20), INK.muted)) + 28;
}

export async function cardPicture(keepsake: Keepsake): Promise<HTMLCanvasElement> {
  await Promise.allSettled(
    [serif(20), sans(20)].map((font) => document.fonts.load(font, keepsake.name + keepsake.caption)),
  );
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH });
  const pen = canvas.getContext("2d") as Pen;
  // The words are written once only to be measured: a new height clears the canvas.
  canvas.height = Math.ceil(drawWords(pen, keepsake));
  pen.fillStyle = INK.paper;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  await drawPortrait(pen, keepsake);
  drawWords(pen, keepsake);
  return canvas;
}
