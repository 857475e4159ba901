import { type ReactNode, useState } from "react";
import { count, measured, number, signed } from "../../basics/words.ts";
import type { LedgerLine } from "../../campaign/views/ledger.ts";
import { useAct } from "../acting/act.ts";
import { Filters, useFilter } from "../forms/Filters.tsx";
import { useQuery } from "../state/query.ts";
import { hrefTo, useRoute } from "../state/route.ts";
import { useCampaign } from "../state/session.ts";
import { ExportButton } from "../ui/ExportButton.tsx";
import { keyed } from "../ui/keyed.ts";
import { Empty, Pending } from "../ui/Notices.tsx";
import { Totals } from "./Totals.tsx";
import "./ledger.css";

const PAGE = 100;
const MONEY = ["income", "spend", "move-money", "set-payer"];
const STORES = ["buy-supplies", "take-supplies", "when-empty"];
const SOURCES = { stores: "from the stores", bought: "bought", "went without": "gone without" };

function Dealings({ names }: { names: string[] }): ReactNode {
  const { openForm } = useAct();
  const rows = useQuery("actions", useCampaign().gm ? {} : undefined).data ?? [];
  return (
    <div className="row no-print">
      {rows
        .filter(({ name, offered }) => offered && names.includes(name))
        .map(({ name, label }) => (
          <button key={name} type="button" onClick={() => openForm(name)}>
            {label}
          </button>
        ))}
    </div>
  );
}

function Stores(): ReactNode {
  const { overview, gm } = useCampaign();
  const stocked = useQuery("actions", {}).data?.some(({ name }) => STORES.includes(name));
  if (overview.stores.length === 0 && !(gm && stocked)) return undefined;
  return (
    <section className="card">
      <h2>Stores</h2>
      {overview.stores.length === 0 && <p className="muted">Nothing is stocked, so upkeep is bought day by day.</p>}
      <dl className="stores">
        {overview.stores.map(({ supply, amount, text, perDay, runsOut, whenEmpty }) => (
          <div key={supply}>
            <dt>{supply}</dt>
            <dd className="amount">{text}</dd>
            <dd className={amount === 0 ? "bad small" : "muted small"}>
              {perDay > 0 ? `${number(perDay)} a day` : "none is being used"}
              {runsOut && `; runs out on ${runsOut}`}
              {perDay > 0 && (whenEmpty === "buy" ? "; when empty, bought daily" : "; when empty, they go without")}
            </dd>
          </div>
        ))}
      </dl>
      <Dealings names={STORES} />
    </section>
  );
}

function workingOf({ days, amountPerDay, quantity, unit, source, payer }: LedgerLine, coin: string): string {
  const used = quantity !== undefined && quantity < 0;
  const goods = quantity && unit && measured(Math.abs(quantity), unit);
  return [
    goods && (used && source ? `${goods} ${SOURCES[source]}` : `${signed(quantity).charAt(0)}${goods}`),
    days > 1 &&
      (amountPerDay ? `${days} days at ${number(-amountPerDay, amountPerDay > -0.1 ? 4 : 2)} ${coin}` : `${days} days`),
    payer && `${payer}'s purse`,
  ]
    .filter(Boolean)
    .join(", ");
}

function Lines(): ReactNode {
  const { coin } = useCampaign().overview;
  const { about, ...days } = useFilter();
  const { payer } = useRoute().params;
  const [last, setLast] = useState(PAGE);
  const { data, error } = useQuery("ledger", { animal: about, payer, ...days, last });
  if (!data || error) return <Pending error={error} />;
  if (data.lines.length === 0 && (about || payer || days.from || days.to))
    return (
      <Empty title="Nothing matches" icon="ledger">
        Widen the days, or choose everyone.
      </Empty>
    );
  if (data.lines.length === 0)
    return (
      <Empty title="No coin has moved" icon="ledger">
        Upkeep is entered as the days pass, beside every purchase and sale.
      </Empty>
    );
  return (
    <>
      <div className="cards">
        <Totals title="By animal" totals={data.byAnimal} filter="about" unnamed="For no animal" />
        <Totals title="By payer" totals={data.byPayer} filter="payer" unnamed="The party" />
      </div>
      <section className="card" aria-label="Entries">
        <table className="data ledger">
          <thead>
            <tr>
              <th>When</th>
              <th>What</th>
              <th className="num">Amount</th>
            </tr>
          </thead>
          <tbody>
            {keyed(data.lines.toReversed(), ({ day, what, animal }) => day + what + animal).map(([key, line]) => (
              <tr key={key}>
                <td className="muted small">{line.when}</td>
                <td>
                  {line.what}
                  {line.animal && (
                    <>
                      {" for "}
                      <a href={hrefTo("animals", [line.animal])}>{line.animal}</a>
                    </>
                  )}{" "}
                  <span className="muted small">{workingOf(line, coin)}</span>
                </td>
                <td className={line.amount > 0 ? "num good" : "num"}>
                  {line.amount > 0 && "+"}
                  {line.amount !== 0 && line.amountText}
                </td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th colSpan={2}>In all{data.earlier > 0 && `, with ${count(data.earlier, "earlier line")}`}</th>
              <td className="num">{data.totalText}</td>
            </tr>
          </tfoot>
        </table>
        {data.earlier > 0 && (
          <button type="button" className="no-print" onClick={() => setLast(last + PAGE * 2)}>
            Earlier lines
          </button>
        )}
      </section>
    </>
  );
}

export default function LedgerScreen(): ReactNode {
  const { overview, gm } = useCampaign();
  return (
    <div className="screen accounts">
      <div className="screen-head">
        <h1>Ledger</h1>
        {gm && (
          <a className="button" href={hrefTo("forecast")}>
            Forecast
          </a>
        )}
        <ExportButton what="ledger" />
      </div>
      <div className="cards">
        <section className="card">
          <h2>Purse</h2>
          <p className={overview.purse < 0 ? "figure debt" : "figure"}>{overview.purseText}</p>
          {overview.purses.length > 0 && (
            <dl className="totals">
              {overview.purses.map(({ name, amount, text }) => (
                <div key={name}>
                  <dt>{name}'s own</dt>
                  <dd className={amount < 0 ? "bad" : undefined}>{text}</dd>
                </div>
              ))}
            </dl>
          )}
          <Dealings names={MONEY} />
        </section>
        <Stores />
      </div>
      <Filters of="ledger" />
      <Lines />
    </div>
  );
}
