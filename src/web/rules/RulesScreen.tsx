import { type ReactNode, useState } from "react";
import type { RulesView, RulingView } from "../../campaign/views/rules.ts";
import type { QueryTarget } from "../../host/host.ts";
import { Cards } from "../blocks/Cards.tsx";
import { useQuery } from "../state/query.ts";
import { go, hrefTo, useRoute } from "../state/route.ts";
import { useCampaignIfAny } from "../state/session.ts";
import { CalendarCard } from "../time/CalendarCard.tsx";
import { Empty, Pending } from "../ui/Notices.tsx";
import { CatalogList, CatalogMatches } from "./CatalogList.tsx";
import { RulesetPicker, useRulesTarget } from "./RulesetPicker.tsx";
import { Rulings } from "./Rulings.tsx";
import { Credits, ModulesCard, PackCard } from "./Settings.tsx";
import { type Matcher, matcher, matchingCards } from "./search.ts";
import "./rules.css";

interface Tab {
  id: string;
  label: string;
  /** The label of the search box, where it has one. */
  search?: string;
  content: ReactNode;
}

const isDoubt = ({ spec }: RulingView): boolean => spec.ruling !== undefined;

function matchingRulings(rulings: RulingView[], matches: Matcher): RulingView[] {
  return rulings.filter(({ spec, text }) =>
    matches(spec.label, spec.help, spec.ruling?.source, spec.ruling?.ours, text),
  );
}

function NothingFound(): ReactNode {
  return (
    <div className="nothing-found">
      <Empty title="Nothing matches">Try fewer words, or part of one.</Empty>
    </div>
  );
}

function Everything({
  rules,
  target,
  matches,
}: {
  rules: RulesView;
  target: QueryTarget;
  matches: Matcher;
}): ReactNode {
  const cards = matchingCards(rules.reference, matches);
  const rulings = matchingRulings(rules.rulings, matches);
  return (
    <>
      {cards.length > 0 && <Cards cards={cards} />}
      {rulings.length > 0 && <Rulings rulings={rulings} />}
      {rules.catalogs.map((catalog) => (
        <CatalogMatches key={catalog.id} {...{ catalog, target, matches }} />
      ))}
      <NothingFound />
    </>
  );
}

function tabsOf(rules: RulesView, target: QueryTarget, sought: string, gm: boolean, linked: string | undefined): Tab[] {
  const matches = matcher(sought);
  const rulingsTab = (id: string, label: string, all: RulingView[], lead: string): Tab[] => {
    const rulings = matchingRulings(all, matches);
    const content =
      rulings.length === 0 ? (
        <NothingFound />
      ) : (
        <>
          <p className="muted">
            {lead} {gm && "Change one to see what it does to your own animals before you save."}
          </p>
          <Rulings rulings={rulings} sought={linked} />
        </>
      );
    return all.length > 0 ? [{ id, label, search: `Search the ${id}`, content }] : [];
  };
  return [
    {
      id: "rules",
      label: "Look up",
      search: "Search every rule and table",
      content: sought.trim() ? <Everything {...{ rules, target, matches }} /> : <Cards cards={rules.reference} />,
    },
    ...rulingsTab(
      "rulings",
      "Rulings",
      rules.rulings.filter(isDoubt),
      "Where the source is silent or at odds with itself, we had to choose.",
    ),
    ...rulingsTab(
      "prices",
      "Prices and constants",
      rules.rulings.filter((one) => !isDoubt(one)),
      "The figures that the rules run on.",
    ),
    ...rules.catalogs.map((catalog) => ({
      id: `table-${catalog.id}`,
      label: catalog.label,
      search: `Search the ${catalog.label.toLowerCase()}`,
      content: <CatalogList {...{ catalog, target, matches }} />,
    })),
    ...(gm && rules.modules.length > 0
      ? [{ id: "more", label: "More rules", content: <ModulesCard rules={rules} /> }]
      : []),
    ...(gm
      ? [
          { id: "calendar", label: "Calendar", content: <CalendarCard /> },
          { id: "packs", label: "Packs", content: <PackCard rules={rules} /> },
        ]
      : []),
    { id: "credits", label: "Credits", content: <Credits rules={rules} /> },
  ];
}

function Tabs({
  rules,
  target,
  kept,
}: {
  rules: RulesView;
  target: QueryTarget;
  kept: Record<string, string>;
}): ReactNode {
  const { params } = useRoute();
  const gm = useCampaignIfAny()?.gm ?? false;
  const linked = rules.rulings.find(({ key, name }) => key === params.ruling || name === params.ruling);
  const wanted = linked ? (isDoubt(linked) ? "rulings" : "prices") : params.tab;
  // A search belongs to the place where it was typed, so it never hides what a link leads to.
  const place = `${wanted}/${params.ruling}`;
  const [search, setSearch] = useState({ place, text: "" });
  const sought = search.place === place ? search.text : "";
  const tabs = tabsOf(rules, target, sought, gm, linked?.key);
  const tab = tabs.find(({ id }) => id === wanted) ?? (tabs[0] as Tab);
  return (
    <>
      <nav className="rules-tabs" aria-label="Parts of the rules">
        {tabs.map(({ id, label }) => (
          <a
            key={id}
            href={hrefTo("rules", [], { ...kept, tab: id })}
            aria-current={id === tab.id ? "page" : undefined}
          >
            {label}
          </a>
        ))}
      </nav>
      {tab.search && (
        <input
          type="search"
          aria-label={tab.search}
          placeholder={tab.search}
          value={sought}
          onChange={({ target: box }) => setSearch({ place, text: box.value })}
        />
      )}
      <div key={tab.id} className="stack">
        {tab.content}
      </div>
    </>
  );
}

export default function RulesScreen(): ReactNode {
  const { params, campaign } = useRoute();
  const { target, ruleset } = useRulesTarget(params.rules);
  const { data, error } = useQuery("rules", {}, target);
  const kept: Record<string, string> = campaign ? {} : { rules: ruleset };
  return (
    <div className="screen">
      <div className="screen-head">
        <h1>Rules</h1>
        <div className="row rules-buttons">
          {!campaign && <RulesetPicker value={ruleset} onChange={(rules) => go(hrefTo("rules", [], { rules }))} />}
          <a className="button" href={hrefTo("print", [], { ...kept, layout: "reference" })}>
            Print
          </a>
        </div>
      </div>
      {data ? <Tabs key={ruleset} rules={data} {...{ target, kept }} /> : <Pending error={error} />}
    </div>
  );
}
