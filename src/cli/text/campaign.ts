import { capitalised } from "../../basics/words.ts";
import type { AgendaItem } from "../../campaign/views/agenda.ts";
import type { ActionRow } from "../../campaign/views/forms.ts";
import type { AnimalRow, DecisionView, Overview, Roster } from "../../campaign/views/overview.ts";
import type { CatalogRow, RulesView, RulingView } from "../../campaign/views/rules.ts";
import type { SceneView } from "../../campaign/views/scene.ts";
import type { SheetView } from "../../campaign/views/sheet.ts";
import type { TableRow } from "../../campaign/views/table-rows.ts";
import { styled } from "../terminal.ts";
import { buttonLines, cardLines, decisionLines, secretMark } from "./cards.ts";
import { andMore, columns, commandLine, section } from "./layout.ts";

function animalLines(animals: readonly AnimalRow[]): string[] {
  return columns(
    animals.map(({ name, kind, badge, owner, place, conditions, hidden }) => [
      name,
      kind,
      badge,
      [owner, place, ...conditions, hidden && "hidden"].filter(Boolean).join(" · "),
    ]),
  );
}

export function campaignLines({
  name,
  ruleset,
  viewer,
  date,
  purseText,
  purses,
  handlers,
  animals,
  stores,
  pages,
  decisions,
}: Overview & Roster): string[] {
  const next = handlers.length === 0 ? "add-handler" : animals.length === 0 && "add-animal";
  return [
    [styled("bold", name), ruleset, date, `purse ${purseText}`, viewer && `as ${viewer} sees it`]
      .filter(Boolean)
      .join(" · "),
    ...section("Handlers", columns(handlers.map((handler) => [handler.name, handler.line]))),
    ...section("Purses", columns(purses.map((purse) => [purse.name, purse.text]))),
    ...section("Animals", animalLines(animals)),
    ...section(
      "Stores",
      columns(
        stores.map(({ supply, text, runsOut }) => [capitalised(supply), text, runsOut && `runs out on ${runsOut}`]),
      ),
    ),
    ...section("Pages", columns(pages.map(({ id, label }) => [label, `page ${id}`]))),
    ...decisionLines(decisions),
    ...(next ? ["", `Next: menagerie do ${next} --help`] : []),
  ];
}

export function sheetLines({ name, kind, badge, tone, line, looks, owner, decisions, cards }: SheetView): string[] {
  const facts = [kind && !line.startsWith(kind) && kind, line, owner && `owner: ${owner}`, looks];
  return [
    `${styled("bold", name)}${badge ? ` · ${styled(tone, badge)}` : ""}`,
    facts.filter(Boolean).join(" · "),
    ...decisionLines(decisions),
    ...cardLines(cards),
  ];
}

function rowLines(rows: readonly TableRow[]): string[] {
  return columns(
    rows.map(({ name, kind, badge, health, defence, conditions, hidden, roll }) => [
      name,
      kind,
      badge,
      health && `${health.current}/${health.maximum}`,
      defence && `${defence.label} ${defence.value}`,
      [...conditions, hidden && "hidden"].filter(Boolean).join(", "),
      roll && `→ ${roll.label}: ${commandLine(roll)}`,
    ]),
  );
}

export function sceneLines({ unit, round, rows, moreRows, controls, decisions, cards }: SceneView): string[] {
  return [
    styled("bold", round ? `${capitalised(unit)} ${round}` : "No scene is under way."),
    ...buttonLines(controls),
    ...section(round ? "Present" : "With the party", [...rowLines(rows), ...andMore(moreRows, "which --all shows")]),
    ...decisionLines(decisions),
    ...cardLines(cards),
  ];
}

export function actionLines({ actions, decisions }: { actions: ActionRow[]; decisions: DecisionView[] }): string[] {
  const width = Math.max(...actions.map(({ name }) => name.length));
  const groups = [...new Set(actions.map(({ group }) => group))];
  return [
    'Each is "menagerie do ACTION"; add --help for its flags. "do --all" lists those that do not apply just now.',
    ...groups.flatMap((group) =>
      section(
        group,
        actions
          .filter((action) => action.group === group)
          .map(({ name, label, summary }) => `  ${name.padEnd(width)}  ${label}. ${summary}`),
      ),
    ),
    ...decisionLines(decisions),
  ];
}

export function agendaLines({ agenda }: { agenda: AgendaItem[] }): string[] {
  if (agenda.length === 0) return ["Nothing is due."];
  return columns(
    agenda.map(({ date, wait, about, label, secret }) => [date, `in ${wait}`, about, label + secretMark(secret)]),
  );
}

export function rulingLines({ rulings }: { rulings: RulingView[] }): string[] {
  return rulings.flatMap(({ name, spec, value, text, defaultText }) => [
    `${styled("bold", name)} = ${spec.options ? String(value) : text}${spec.options ? ` (${spec.options.map((option) => option.value).join(", ")})` : ""}`,
    `  ${spec.label}: ${text}${text === defaultText ? "" : `; by default, ${defaultText}`}.`,
    ...(spec.ruling ? [`  The source: ${spec.ruling.source}`, `  Our ruling: ${spec.ruling.ours}`] : []),
  ]);
}

export function rulesLines(rules: RulesView): string[] {
  return [rules.credit, ...cardLines(rules.reference), ...section("Rulings and prices", rulingLines(rules))];
}

export function catalogLines({ entries }: { entries: readonly CatalogRow[] }): string[] {
  if (entries.length === 0) return ["Nothing matches."];
  return columns(entries.map(({ name, note, origin }) => [name, origin === "built-in" ? "" : origin, note]));
}
