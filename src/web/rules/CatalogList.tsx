import { type ReactNode, useState } from "react";
import { count, number } from "../../basics/words.ts";
import { doing } from "../../campaign/contract/commands.ts";
import type { CatalogRow, RulesView } from "../../campaign/views/rules.ts";
import type { Target } from "../../host/host.ts";
import { useAct } from "../acting/act.ts";
import { Stats } from "../blocks/figures.tsx";
import { Segmented } from "../odds/Segmented.tsx";
import { useQuery } from "../state/query.ts";
import { hrefTo } from "../state/route.ts";
import { useCampaignIfAny } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Badge, Empty, Pending, Problem } from "../ui/Notices.tsx";
import { useShowMore } from "./ShowMore.tsx";
import type { Matcher } from "./search.ts";

type CatalogView = RulesView["catalogs"][number];

interface CatalogProps {
  catalog: CatalogView;
  target: Target;
}

const FILTERS = {
  all: { label: "All", keeps: (): boolean => true },
  open: { label: "Can be trained", keeps: ({ barred }: CatalogRow): boolean => !barred },
  house: { label: "House rules", keeps: ({ origin }: CatalogRow): boolean => origin !== "built-in" },
};

type Filter = keyof typeof FILTERS;

function Marks({ row: { barred, origin } }: { row: CatalogRow }): ReactNode {
  return (
    <>
      {origin !== "built-in" && <Badge tone="warn">{origin === "added" ? "House" : "Changed"}</Badge>}
      {barred && <Badge tone="bad">Cannot be trained</Badge>}
    </>
  );
}

function HouseButtons({
  catalog,
  row,
  onClose,
}: {
  catalog: CatalogView;
  row: CatalogRow;
  onClose(): void;
}): ReactNode {
  const { act, openForm } = useAct();
  const { name, origin } = row;
  const remove = (): void => {
    onClose();
    void act(doing("remove-house-rule", { kind: catalog.id, name }), { review: true });
  };
  const change = (): void => {
    onClose();
    openForm(catalog.action, { name }, { review: true });
  };
  return (
    <div className="actions">
      {origin !== "built-in" && (
        <button type="button" className="danger" onClick={remove}>
          {origin === "added" ? "Remove" : "Restore the built-in figures"}
        </button>
      )}
      <button type="button" className="primary" onClick={change}>
        Change
      </button>
    </div>
  );
}

function EntryDialog({
  catalog,
  target,
  row,
  onClose,
}: CatalogProps & { row: CatalogRow; onClose(): void }): ReactNode {
  const gm = useCampaignIfAny()?.gm;
  const { data, error } = useQuery("entry", { catalog: catalog.id, name: row.name }, target);
  return (
    <Dialog title={row.name} onClose={onClose}>
      <div className="stack">
        <p>
          <Marks row={row} /> {row.note}
        </p>
        <Problem>{error}</Problem>
        {data && <Stats block={{ type: "stats", items: data.map(({ label, text }) => ({ label, value: text })) }} />}
      </div>
      {gm && <HouseButtons {...{ catalog, row, onClose }} />}
    </Dialog>
  );
}

function Entries({ catalog, target, rows, page }: CatalogProps & { rows: CatalogRow[]; page?: number }): ReactNode {
  const [opened, setOpened] = useState<CatalogRow>();
  const { shown, more } = useShowMore(rows, page);
  return (
    <>
      <ul className="catalog-entries">
        {shown.map((row) => (
          <li key={row.name}>
            <button type="button" onClick={() => setOpened(row)}>
              <span className="catalog-name">
                <strong>{row.name}</strong> <Marks row={row} />
              </span>
              <span className="muted small">{row.note}</span>
            </button>
          </li>
        ))}
      </ul>
      {more}
      {opened && <EntryDialog {...{ catalog, target }} row={opened} onClose={() => setOpened(undefined)} />}
      {catalog.credit && <p className="muted small credit">{catalog.credit}</p>}
    </>
  );
}

function AddButtons({ catalog }: { catalog: CatalogView }): ReactNode {
  const { openForm } = useAct();
  const what = catalog.id.replaceAll("-", " ");
  return (
    <div className="row">
      <a className="button" href={hrefTo("import")}>
        Import
      </a>
      <button type="button" className="primary" onClick={() => openForm(catalog.action, {}, { review: true })}>
        Add {/^[aeiou]/.test(what) ? "an" : "a"} {what}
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
    .toSorted((a, b) => Number(a.origin === "built-in") - Number(b.origin === "built-in"));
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
      <Entries {...{ catalog, target, rows }} />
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
        <Entries {...{ catalog, target, rows }} page={12} />
      </section>
    )
  );
}
