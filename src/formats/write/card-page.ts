import { escapeUTF8 as text } from "entities/escape";
import { COLOURS } from "../../animal/portraits/colours.ts";
import type { Fact, Keepsake } from "../../animal/story/keepsake.ts";
import type { StoryLine } from "../../animal/story/timeline.ts";
import { ICON_SHAPES } from "./icon-shapes.generated.ts";

/** Should anything ever slip through as markup, it can neither run nor call out. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

const STYLE = `
:root { color-scheme: light dark; --paper: #f4efe4; --card: #fffdf8; --ink: #221f1a; --muted: #675f52; --line: #ddd5c1; --accent: #2e6646; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #171d19; --card: #212a25; --ink: #eee8da; --muted: #b0b5a8; --line: #37433c; --accent: #7fcb9d; }
}
body { max-width: 40rem; margin: 0 auto; padding: 1rem; background: var(--paper); color: var(--ink); font: 1rem / 1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2, dd, .tamed { font-family: Georgia, serif; font-weight: 600; }
h1 { margin: 0.5rem 0 0; font-size: 2.4rem; line-height: 1.1; }
h2 { margin: 0 0 0.4rem; font-size: 1.15rem; }
p { margin: 0.3rem 0; white-space: pre-line; }
header { text-align: center; }
.portrait { width: min(18rem, 70vw); aspect-ratio: 1; border-radius: 50%; object-fit: cover; print-color-adjust: exact; }
small, dt, footer { color: var(--muted); font-size: 0.85rem; }
section, dl > div { padding: 0.8rem 1rem; border: 1px solid var(--line); border-radius: 0.8rem; background: var(--card); }
section, footer { margin-top: 0.8rem; }
dl { display: flex; flex-wrap: wrap; gap: 0.5rem; margin-bottom: 0; text-align: center; }
dl > div { flex: 1 1 auto; }
dd { margin: 0; font-size: 1.3rem; }
.brief { display: inline-block; min-width: 31%; margin: 0.15rem 0.5rem 0.15rem 0; }
ol { margin: 0; padding: 0; list-style: none; }
li { padding: 0.3rem 0 0.3rem 0.9rem; border-left: 3px solid var(--line); break-inside: avoid; }
li p { margin: 0; }
li.tamed { border-color: var(--accent); }
li small { font-family: system-ui, sans-serif; font-weight: 400; }
`;

const ICON_CREDIT = "Icon from game-icons.net (CC BY 3.0).";

function portraitIn({ name, image, icon, colour }: Keepsake): string {
  const { ground, ink } = COLOURS[colour];
  const shared = `class="portrait" style="background: ${ground}"`;
  if (image) return `<img ${shared} src="${text(image)}" alt="${text(name)}">`;
  return `<svg ${shared} viewBox="-110 -110 732 732" aria-hidden="true"><path fill="${ink}" d="${ICON_SHAPES[icon] ?? ""}"/></svg>`;
}

/** Figures as short as this stand side by side. */
const BRIEF = 24;

function factHtml({ label, text: words }: Fact): string {
  if (!label) return `<p>${text(words)}</p>`;
  return `<p${label.length + words.length <= BRIEF ? ' class="brief"' : ""}><b>${text(label)}</b> ${text(words)}</p>`;
}

const storyHtml = ({ sign, date, text: words, detail }: StoryLine): string =>
  `<li class="${sign}"><small>${text(date)}</small><p>${text(words)}</p>${detail ? `<small>${text(detail)}</small>` : ""}</li>`;

const section = (title: string, parts: string[]): string =>
  `<section><h2>${text(title)}</h2>\n${parts.join("\n")}\n</section>`;

/** One page that needs nothing else: no server, no script and no other file. */
export function cardPage(keepsake: Keepsake): string {
  const { name, caption, remarks, figures, sections, story, dateline, credits, image } = keepsake;
  const paragraphs = (lines: string[]): string => lines.map((line) => factHtml({ text: line })).join("");
  const tiles = figures.map(({ label, text: value }) => `<div><dt>${text(label)}</dt><dd>${text(value)}</dd></div>`);
  const parts = [
    "<!doctype html>",
    '<html lang="en">',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${text(name)}</title>`,
    `<style>${STYLE}</style>`,
    `<header>${portraitIn(keepsake)}<h1>${text(name)}</h1>${paragraphs([caption, ...remarks])}</header>`,
    "<main>",
    tiles.length > 0 && `<dl>${tiles.join("")}</dl>`,
    story.length > 0 && section("Its story", ["<ol>", ...story.toReversed().map(storyHtml), "</ol>"]),
    ...sections.map(({ title, facts }) => section(title, facts.map(factHtml))),
    "</main>",
    `<footer>${paragraphs([`${dateline} · Kept with Menagerie`, ...credits, ...(image ? [] : [ICON_CREDIT])])}</footer>`,
    "</html>",
  ];
  return `${parts.filter(Boolean).join("\n")}\n`;
}
