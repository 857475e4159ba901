import { type ReactNode, useState } from "react";
import { listed } from "../../basics/words.ts";
import { ARCHIVE_STATES, type CampaignListing } from "../../host/repository.ts";
import { RULESETS, type RulesetId } from "../../rulesets/list.ts";
import { Portrait } from "../pictures/Portrait.tsx";
import { messageOf, useFetched } from "../state/query.ts";
import { campaignHref } from "../state/route.ts";
import { useConnection } from "../state/session.ts";
import { deferred } from "../ui/deferred.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Problem } from "../ui/Notices.tsx";
import type { MovedCampaign } from "./CampaignMenu.tsx";

const CampaignMenu = deferred(() => import("./CampaignMenu.tsx"));

const ARCHIVE_LABELS = { archived: "Archived", deleted: "Deleted" };

interface TileProps {
  campaign: CampaignListing;
  /** Another campaign has its name. */
  twin: boolean;
  mascot: string;
  onMenu(): void;
}

function Tile({ campaign, twin, mascot, onMenu }: TileProps): ReactNode {
  const { files, home } = useConnection();
  const { key, name, ruleset, changed, problem, shelf } = campaign;
  const { data: glance } = useFetched(problem || shelf ? undefined : `${key} ${changed}`, () => files.glance(key));
  const { animals = [], more = 0, date } = glance ?? {};
  const face = (
    <>
      <Portrait kind={animals[0]?.kind ?? mascot} />
      <div>
        <h3>{name}</h3>
        <p className="small">{[date, RULESETS[ruleset as RulesetId]?.name ?? ruleset].filter(Boolean).join(" · ")}</p>
        {!shelf && !problem && (
          <p className="small tile-animals">
            {glance &&
              (listed([...animals.map((one) => one.name), ...(more > 0 ? [`${more} more`] : [])]) || "No animals yet")}
          </p>
        )}
        <p className="muted small">
          {new Date(changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
          {twin && home === "server" && ` · ${key}`}
        </p>
        {problem && <p className="bad small">{problem}</p>}
      </div>
    </>
  );
  return (
    <li className="campaign">
      {shelf === "deleted" ? (
        <div className="card tile">{face}</div>
      ) : (
        <a className="card tile" href={campaignHref(key)}>
          {face}
        </a>
      )}
      <button
        type="button"
        className="quiet square"
        aria-label="Manage"
        aria-description={name}
        title={`Manage ${name}`}
        onClick={onMenu}
      >
        <Icon name="more" />
      </button>
    </li>
  );
}

interface ListProps {
  campaigns: CampaignListing[];
  mascotOf(ruleset: string): string;
  onChange(): void;
}

/** The campaigns in play, and those that are put away. */
export function CampaignList({ campaigns, mascotOf, onChange }: ListProps): ReactNode {
  const { files } = useConnection();
  const [managed, setManaged] = useState<CampaignListing>();
  const [lastMoved, setLastMoved] = useState<MovedCampaign>();
  const [problem, setProblem] = useState<string>();
  const on = (shelf: CampaignListing["shelf"]): CampaignListing[] => campaigns.filter((one) => one.shelf === shelf);
  const tiles = (some: CampaignListing[]): ReactNode => (
    <ul className="tiles">
      {some.map((campaign) => (
        <Tile
          key={campaign.key}
          campaign={campaign}
          twin={some.some((other) => other !== campaign && other.name === campaign.name)}
          mascot={mascotOf(campaign.ruleset)}
          onMenu={() => setManaged(campaign)}
        />
      ))}
    </ul>
  );
  function changed(moved?: MovedCampaign): void {
    setManaged(undefined);
    setProblem(undefined);
    setLastMoved(moved);
    onChange();
  }
  const putBack = ({ key, from }: MovedCampaign): void =>
    void files.setArchiveState(key, from).then(
      () => changed(),
      (fault) => setProblem(messageOf(fault)),
    );

  return (
    <>
      {campaigns.length > 0 && <h2>Your campaigns</h2>}
      {lastMoved && (
        <p className="banner good shelved" role="status">
          <span>
            <b>{lastMoved.name}</b> was {lastMoved.to}.
          </span>
          <button type="button" className="small" onClick={() => putBack(lastMoved)}>
            Undo
          </button>
        </p>
      )}
      <Problem>{problem}</Problem>
      {on(undefined).length > 0 && tiles(on(undefined))}
      {ARCHIVE_STATES.filter((shelf) => on(shelf).length > 0).map((shelf) => (
        <details key={shelf} className="put-away">
          <summary>
            {ARCHIVE_LABELS[shelf]} ({on(shelf).length})
          </summary>
          {tiles(on(shelf))}
        </details>
      ))}
      {managed && (
        <CampaignMenu campaign={managed} all={campaigns} onDone={changed} onClose={() => setManaged(undefined)} />
      )}
    </>
  );
}
