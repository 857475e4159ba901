import fc from "fast-check";
import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { picturesOf, portraitsOf } from "../../src/animal/portraits/showing.ts";
import { InputError } from "../../src/basics/errors.ts";
import { doing } from "../../src/campaign/contract/commands.ts";
import { linesOf } from "../../src/campaign/journal/lines.ts";
import { readPicture } from "../../src/storage/picture-file.ts";
import { parted } from "../merge/copies.ts";
import { Game } from "../support/game.ts";
import { fifth } from "../support/rulesets.ts";
import { picture, pixels, pngOf } from "./pictures.ts";

function stable() {
  const game = new Game(fifth);
  for (const name of ["Kestrel", "Vex"]) game.do("add-handler", { name });
  game.do("add-animal", { name: "Ash", creature: "wolf", owner: "Kestrel" });
  return game;
}

const portraitOf = (game: Game, name: string, as?: string) =>
  portraitsOf(game.world(as)).find((one) => one.name === name)!;

const imageOf = (game: Game, name: string) =>
  picturesOf(game.campaign, game.world(), [portraitOf(game, name).picture!])[0];

describe("a picture", () => {
  test("is in the file once, however the story is played on and corrected, and in no view", () => {
    const game = stable();
    game.do("hurt", { animal: "Ash", points: 1 });
    game.do("set-picture", { animal: "Ash", picture: picture(1) });
    game.do("hurt", { animal: "Ash", points: 2 });
    game.submit({ type: "fix", entry: 4, input: { points: 3 } });
    expect([...linesOf(game.campaign)].join("").split(picture(1))).toHaveLength(2);
    expect(JSON.stringify([game.standing(), game.query("journal"), game.query("snapshot")])).not.toContain("base64");
    expect(imageOf(game.reopened(), "Ash")).toBe(picture(1));
  });

  test("comes with a new animal or handler, and follows Undo and Fix", () => {
    const game = stable();
    game.do("add-handler", { name: "Tobin", picture: picture(2) });
    game.do("add-animal", { name: "Fern", picture: picture(3) });
    game.do("set-picture", { animal: "Fern", picture: picture(4) });
    game.undo();
    expect([imageOf(game, "Tobin"), imageOf(game, "Fern")]).toEqual([picture(2), picture(3)]);
    game.submit({ type: "fix", entry: 5, input: { name: "Moss" } });
    expect(imageOf(game, "Moss")).toBe(picture(3));
    game.submit({ type: "fix", entry: 5, input: { picture: picture(5) } });
    expect(imageOf(game, "Moss")).toBe(picture(5));
  });

  test("comes along when copies are merged", () => {
    const [laptop, phone] = parted(stable());
    laptop.do("hurt", { animal: "Ash", points: 2 });
    phone.do("set-picture", { animal: "Ash", picture: picture(6) }, { as: "Kestrel" });
    expect(laptop.merge(phone).status).toBe("done");
    expect(imageOf(laptop.reopened(), "Ash")).toBe(picture(6));
    laptop.submit({ type: "undo" }, { as: "Kestrel" });
    expect([portraitOf(laptop, "Ash").picture, laptop.record("Ash").damage]).toEqual([undefined, 2]);
  });

  test("is hidden with its animal, even from a player who has seen it", () => {
    const game = stable();
    game.do("set-picture", { animal: "Ash", picture: picture(1) });
    const id = portraitOf(game, "Ash", "Vex").picture!;
    game.do("conceal", { animal: "Ash", secret: "existence" });
    expect(portraitOf(game, "Ash", "Vex")).toBeUndefined();
    expect(picturesOf(game.campaign, game.world("Vex"), [id])).toEqual([null]);
  });

  test("gives way to an icon, which is named as a creature is", () => {
    const game = stable();
    game.do("set-picture", { animal: "Ash", picture: picture(1), colour: "gold" });
    game.do("set-picture", { animal: "Ash", icon: "Fox" });
    expect(portraitOf(game, "Ash")).toEqual({ name: "Ash", icon: "fox-head", colour: "gold" });
    expect(() => game.do("set-picture", { animal: "Ash", icon: "rabit" })).toThrow(/Did you mean.*rabbit/);
    game.do("set-picture", { animal: "Ash", reset: true });
    expect(portraitOf(game, "Ash")).toEqual(portraitOf(stable(), "Ash"));
  });

  test.each([
    ["an address on the web", "https://example.com/wolf.png", /not a picture/],
    ["an SVG", `data:image/svg+xml;base64,${btoa("<svg/>")}`, /not a picture/],
    ["text under a picture's name", `data:image/png;base64,${btoa("hello there")}`, /not a picture/],
    ["one that is cut short", picture(1).slice(0, -24), /not a picture/],
    ["one past the limit", `data:image/jpeg;base64,${"A".repeat(400_000)}`, /at most 256 kB/],
  ])("is never %s", (_, given, message) => {
    expect(stable().attempt(doing("set-picture", { animal: "Ash", picture: given }))).toMatchObject({
      status: "invalid",
      field: "picture",
      message: expect.stringMatching(message),
    });
  });
});

describe("with no picture", () => {
  test("the members of a pack differ, and so do the handlers", () => {
    const game = stable();
    game.do("add-animal", { creature: "mule", count: 12 });
    const looks = portraitsOf(game.world()).map(({ icon, colour }) => `${icon} ${colour}`);
    expect(new Set(looks).size).toBe(looks.length);
  });

  test("a hidden member takes no colour from the others", () => {
    const [plain, haunted] = [stable(), stable()];
    haunted.do("add-animal", { name: "Lurker", creature: "wolf", hidden: true });
    for (const game of [plain, haunted]) game.do("add-animal", { name: "Rook", creature: "wolf" });
    expect(portraitsOf(haunted.world("Vex"))).toEqual(portraitsOf(plain.world("Vex")));
  });
});

describe("a picture's file", () => {
  const bytesOf = (address: string) => Buffer.from(address.split(",")[1]!, "base64");

  test("is cropped to its middle and shrunk", () => {
    const wide = pixels(1800, 600, (x) => (x >= 600 && x < 1200 ? [0, 200, 0, 255] : [200, 0, 0, 255]));
    const { width, height, data } = jpeg.decode(bytesOf(readPicture(pngOf(wide))));
    expect([width, height]).toEqual([512, 512]);
    expect(data.every((byte, at) => at % 4 > 0 || byte < 20)).toBe(true);
  });

  test("stays see-through", () => {
    const token = pixels(40, 40, (x) => [9, 9, 9, x < 20 ? 0 : 255]);
    expect(PNG.sync.read(bytesOf(readPicture(pngOf(token)))).data[3]).toBe(0);
  });

  // Where the stored top right corner belongs, as [right, bottom].
  test.each([
    [1, 1, 0],
    [2, 0, 0],
    [3, 0, 1],
    [4, 1, 1],
    [5, 0, 1],
    [6, 1, 1],
    [7, 1, 0],
    [8, 0, 0],
  ])("is turned upright from orientation %i, and loses its tags", (orientation, right, bottom) => {
    const corner = pixels(32, 32, (x, y) => (x >= 16 && y < 16 ? [255, 255, 255, 255] : [0, 0, 0, 255]));
    const tiff = `4d4d002a00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`.replaceAll(" ", "");
    const tagged = { ...corner, exifBuffer: Buffer.concat([Buffer.from("Exif\0\0"), Buffer.from(tiff, "hex")]) };
    const kept = bytesOf(readPicture(jpeg.encode(tagged, 90).data));
    expect(jpeg.decode(kept).data[((8 + 16 * bottom) * 32 + 8 + 16 * right) * 4]).toBeGreaterThan(200);
    expect(kept.includes("Exif")).toBe(false);
  });

  test("as a WebP loses the camera's tags, and keeps all else", () => {
    const chunk = (name: string, body: string) => {
      const size = Buffer.alloc(4);
      size.writeUInt32LE(body.length);
      return `${name}${size.toString("latin1")}${body}${body.length % 2 ? "\0" : ""}`;
    };
    const webp = (flags: string, ...rest: string[]) =>
      Buffer.from(chunk("RIFF", `WEBP${chunk("VP8X", flags.padEnd(10, "\0"))}${rest.join("")}`), "latin1");
    const image = chunk("VP8L", "the pixels!");
    const tagged = webp("\x1c", image, chunk("EXIF", "51.5 N, 0.1 W"), chunk("XMP ", "At home"), chunk("MINE", "?"));
    expect(bytesOf(readPicture(tagged))).toEqual(webp("\x10", image));
    expect(() => readPicture(tagged.subarray(0, 44))).toThrow(InputError);
  });

  test("past a limit is refused before it is unpacked", () => {
    const vast = pngOf(pixels(1, 1, () => [0, 0, 0, 255]));
    for (const at of [16, 20]) vast.writeUInt32BE(30_000, at);
    expect(() => readPicture(vast)).toThrow(/limit of 64 megapixels/);
    expect(() => readPicture(new Uint8Array(31 * 2 ** 20))).toThrow(/limit of 30 MB/);
  });

  test("that is cut short or is something else gets a plain error", () => {
    const image = pixels(24, 24, (x, y) => [x * 9, y * 9, 0, 255]);
    const cut = fc.tuple(fc.constantFrom(pngOf(image), jpeg.encode(image).data), fc.nat(60));
    const broken = fc.oneof(
      fc.uint8Array(),
      cut.map(([file, length]) => file.subarray(0, length)),
    );
    fc.assert(fc.property(broken, (bytes) => void expect(() => readPicture(bytes)).toThrow(InputError)));
  });
});
