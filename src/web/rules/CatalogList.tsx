import { type ReactNode, useState } from "react";
import { count, number, withArticle } from "../../basics/words.ts";
import type { CatalogRow } from "../../campaign/views/rules.ts";
import { useAct } from "../acting/act.ts";
import { useQuery } from "../state/query.ts";
import { hrefTo } from "../state/route.ts";
import { useCampaignIfAny } from "../state/session.ts";
import { Empty, Pending } from "../ui/Notices.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { CatalogEntries, type CatalogProps, type CatalogView } from "./CatalogEntries.tsx";
import type { Matcher } from "./search.ts";

const FILTERS = {
  all: { label: "All", keeps: (): boolean => true },
  open: { label: "Can be trained", keeps: ({ barred }: CatalogRow): boolean => !barred },
  house: { label: "House rules", keeps: ({ origin }: CatalogRow): boolean => origin !== "built-in" },
};

type Filter = keyof typeof FILTERS;

/** House entries come first, and those that the rules turn down last. */
const rank = ({ origin, barred }: CatalogRow): number => (origin === "built-in" ? 1 + Number(Boolean(barred)) : 0);

function AddButtons({ catalog }: { catalog: CatalogView }): ReactNode {
  const { openForm } = useAct();
  const what = catalog.id.replaceAll("-", " ");
  return (
    <div className="row">
      <a className="button" href={hrefTo("import")}>
        Import
      </a>
      <button type="button" className="primary" onClick={() => openForm(catalog.action, {}, { review: true })}>
        Add {withArticle(what)}
      </button>
    </div>
  );
}

/** One table of species, breeds, tricks or the like, with the GM's forms for it. */
export function CatalogList({ catalog, target, matches }: CatalogProps & { matches: Matcher }): ReactNode {
  const gm = useCampaignIfAny()?.gm;
  const { data, error } = useQuery("catalog", { id: catalog.id }, target);
  const [picked, setPicked] = useState<Filter>("all");
  if (!data) return <Pending error={error} />;

  const narrowing = Object.entries(FILTERS).filter(
    ([key, { keeps }]) => key === "all" || (data.some(keeps) && !data.every(keeps)),
  );
  const filters = Object.fromEntries(narrowing.map(([key, { label }]) => [key, label])) as Record<Filter, string>;
  const filter = picked in filters ? picked : "all";
  const rows = data
    .filter((row) => FILTERS[filter].keeps(row) && matches(row.name, row.note))
    .toSorted((a, b) => rank(a) - rank(b));
  return (
    <section className="stack" aria-label={catalog.label}>
      <div className="catalog-head">
        <div className="row">
          {narrowing.length > 1 && (
            <Segmented<Filter> label="Which" options={filters} value={filter} onChange={setPicked} />
          )}
          <span className="muted" role="status">
            {rows.length < data.length && `${number(rows.length)} of `}
            {count(data.length, "entry", "entries")}
          </span>
        </div>
        {gm && <AddButtons catalog={catalog} />}
      </div>
      {rows.length === 0 && (
        <Empty title={data.length === 0 ? "Nothing here yet" : "Nothing matches"}>
          {data.length > 0 && "Try fewer words. "}
          {gm && "You can add your own, or import a spreadsheet of them."}
        </Empty>
      )}
      <CatalogEntries {...{ catalog, target, rows }} />
    </section>
  );
}

/** A table's part in a search of everything. */
export function CatalogMatches({ catalog, target, matches }: CatalogProps & { matches: Matcher }): ReactNode {
  const { data = [] } = useQuery("catalog", { id: catalog.id }, target);
  const rows = data.filter(({ name, note }) => matches(name, note));
  return (
    rows.length > 0 && (
      <section className="stack">
        <h2>{catalog.label}</h2>
        <CatalogEntries {...{ catalog, target, rows }} page={12} />
      </section>
    )
  );
}
