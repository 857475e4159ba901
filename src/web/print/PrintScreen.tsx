import type { ReactNode } from "react";
import { number } from "../../basics/words.ts";
import { RULESETS } from "../../rulesets/list.ts";
import { VersionPicker } from "../export/VersionPicker.tsx";
import { RulesetPicker, useRulesTarget } from "../rules/RulesetPicker.tsx";
import { useQuery } from "../state/query.ts";
import { go, hrefTo, useRoute } from "../state/route.ts";
import { useCampaignIfAny } from "../state/session.ts";
import { Empty } from "../ui/Notices.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { AnimalPages } from "./AnimalPages.tsx";
import { BlankPage, ReferencePage } from "./RulesetPages.tsx";
import { ScreenPage } from "./ScreenPage.tsx";
import "./print.css";
import "./blanks.css";

const OF_THE_RULES = { reference: "Rules", blank: "Blank" };
const OF_ANIMALS = { card: "Card", sheet: "Full sheet" };

/** Hundreds of sheets at once would keep the page blank for many seconds. */
const IN_A_BATCH = 40;

export default function PrintScreen(): ReactNode {
  const { rest, params } = useRoute();
  const campaign = useCampaignIfAny();
  const { target, ruleset } = useRulesTarget(params.rules);
  const roster = useQuery("roster", {}).data;
  const pages = campaign?.overview.pages ?? [];
  const layouts: Record<string, string> = campaign
    ? { ...OF_ANIMALS, ...Object.fromEntries(pages.map(({ id, label }) => [id, label])), ...OF_THE_RULES }
    : OF_THE_RULES;
  const offered = Object.keys(layouts);
  const layout = offered.find((one) => one === params.layout) ?? (offered[0] as string);
  const ofScreen = pages.some(({ id }) => id === layout);
  const ofAnimals = layout === "card" || layout === "sheet";
  const secrets = campaign?.gm === true && params.version === "gm";
  const [name] = rest;
  const animals = roster?.animals ?? [];
  const meant = animals.filter((animal) => (name ? animal.name === name : !animal.gone));
  const known = meant.filter(({ hidden }) => secrets || !hidden);
  const isHandler = roster?.handlers.some((handler) => handler.name === name);
  const starts = known.flatMap((_, index) => (index % IN_A_BATCH === 0 ? index : []));
  const start = starts.find((one) => String(one) === params.from) ?? 0;
  const names = name && isHandler ? [name] : known.slice(start, start + IN_A_BATCH).map((animal) => animal.name);
  const show = (changes: Record<string, string>, whom: string[] = rest): void =>
    go(hrefTo("print", whom, { ...params, ...changes }), { replace: true });

  return (
    <div className="screen printing">
      <div className="screen-head no-print">
        <h1>Print</h1>
        <button type="button" className="primary" onClick={() => print()}>
          Print or save as PDF
        </button>
      </div>
      <div className="print-choices no-print">
        {!campaign && <RulesetPicker value={ruleset} onChange={(rules) => show({ rules })} />}
        <Segmented label="Layout" options={layouts} value={layout} onChange={(picked) => show({ layout: picked })} />
        {ofAnimals && (
          <select
            aria-label="Animal"
            value={name ?? ""}
            onChange={({ target: { value } }) => show({}, value ? [value] : [])}
          >
            <option value="">Every animal</option>
            {isHandler && <option>{name}</option>}
            {animals.map((animal) => (
              <option key={animal.name}>{animal.name}</option>
            ))}
          </select>
        )}
        {ofAnimals && starts.length > 1 && (
          <select aria-label="Batch" value={start} onChange={({ target: { value } }) => show({ from: value })}>
            {starts.map((one) => (
              <option key={one} value={one}>
                {number(one + 1)} to {number(Math.min(one + IN_A_BATCH, known.length))} of {number(known.length)}
              </option>
            ))}
          </select>
        )}
        {(ofAnimals || ofScreen) && campaign?.gm && (
          <VersionPicker value={secrets ? "gm" : "players"} onChange={(version) => show({ version })} />
        )}
      </div>
      {ofScreen && <ScreenPage key={`${layout} ${secrets}`} id={layout} secrets={secrets} />}
      {layout === "reference" && <ReferencePage target={target} title={RULESETS[ruleset].name} />}
      {layout === "blank" && <BlankPage target={target} title={RULESETS[ruleset].name} />}
      {ofAnimals && names.length > 0 && <AnimalPages {...{ names, layout, secrets }} />}
      {ofAnimals && roster && names.length === 0 && (
        <Empty title="Nothing to print" icon="print">
          {meant.length > 0
            ? "Players do not know of a hidden animal, so only the GM's version has it."
            : "Pick or add an animal, or print a blank sheet."}
        </Empty>
      )}
    </div>
  );
}
