import { memo, type ReactNode, useEffect, useMemo, useReducer } from "react";
import type { Seat } from "../../host/host.ts";
import { ActingProvider } from "../acting/ActingProvider.tsx";
import { FileNotices } from "../backup/FileNotices.tsx";
import type { Connection } from "../connection/connection.ts";
import { ActionForm, ActionMenu, HealthPad } from "../forms/deferred-forms.ts";
import { keepBlankForms } from "../forms/use-form.ts";
import { PortraitsProvider } from "../pictures/PortraitsProvider.tsx";
import { Requests } from "../sharing/deferred-requests.ts";
import { prefer, usePreference } from "../state/preferences.ts";
import { useFetched } from "../state/query.ts";
import { hrefTo, useRoute } from "../state/route.ts";
import { CampaignContext, useCampaign, useConnection } from "../state/session.ts";
import { UnfinishedAdvance } from "../time/UnfinishedAdvance.tsx";
import { deferred, preloadAll } from "../ui/deferred.tsx";
import { Empty, Loading, Problem } from "../ui/Notices.tsx";
import { DecisionList } from "./DecisionList.tsx";
import { Frame } from "./Frame.tsx";
import { Header } from "./Header.tsx";
import { SCREENS } from "./screens.tsx";

const PageScreen = deferred(() => import("../table/PageScreen.tsx"));

/** Once the first screen is up, what the next tap is likely to want is fetched; and from a server, which a cut can take away, all the rest. */
const PRELOAD_AFTER_MS = 1_500;

async function preload(connection: Connection, seat: Seat): Promise<void> {
  await Promise.allSettled(
    [connection, ActionForm, ActionMenu, HealthPad, SCREENS.table?.View, SCREENS.journal?.View].map((one) =>
      one?.preload?.(),
    ),
  );
  if (connection.home !== "server") return;
  await keepBlankForms(connection.host, seat).catch(() => undefined);
  await preloadAll();
}

function CurrentScreen(): ReactNode {
  const { screen: name } = useRoute();
  const { gm } = useCampaign();
  const screen = SCREENS[name];
  if (name === "page") return <PageScreen />;
  if (screen?.View && (gm || !screen.gmOnly)) return <screen.View />;
  return (
    <div className="screen">
      <h1>Not here</h1>
      <Empty title={screen?.gmOnly ? "This screen is the GM's" : "There is no such screen"}>
        <a href={hrefTo("animals")}>Go to the animals</a>
      </Empty>
    </div>
  );
}

function Unopened({ error, seat }: { error: string; seat: Seat }): ReactNode {
  const { player } = useConnection();
  return (
    <div className="screen">
      <h1>This campaign cannot be opened</h1>
      <Problem>{error}</Problem>
      {!player && (
        <div className="row">
          <a className="button" href="#/">
            All campaigns
          </a>
          {seat.as && (
            <button type="button" onClick={() => prefer(`viewer:${seat.campaign}`, undefined)}>
              Back to the GM's view
            </button>
          )}
        </div>
      )}
    </div>
  );
}

/** An open campaign, kept up with every change. A change of viewer starts afresh, so that nothing of the GM's lingers. */
export const CampaignShell = memo(function CampaignShell({ campaign }: { campaign: string }): ReactNode {
  const connection = useConnection();
  const { host, player } = connection;
  const { screen } = useRoute();
  const turnedTo = usePreference(`viewer:${campaign}`);
  const as = player?.as ?? turnedTo;
  const seat = useMemo(() => ({ campaign, as }), [campaign, as]);
  const [revision, refresh] = useReducer((count: number) => count + 1, 0);
  const { data: overview, error } = useFetched(`${revision} ${as}`, () => host.query(seat, "overview", {}), as);
  const opened = useMemo(() => overview && { seat, overview, gm: !seat.as, revision }, [seat, overview, revision]);

  useEffect(() => prefer("turned", turnedTo), [turnedTo]);

  const readable = overview !== undefined;
  useEffect(() => {
    if (!readable) return undefined;
    const watching = host.watch(campaign, refresh);
    return () => void watching.then((stop) => stop());
  }, [host, campaign, readable]);
  useEffect(() => {
    if (!readable) return undefined;
    const preloading = setTimeout(() => preload(connection, seat), PRELOAD_AFTER_MS);
    return () => clearTimeout(preloading);
  }, [connection, seat, readable]);

  if (!opened) return <Frame bare>{error ? <Unopened error={error} seat={seat} /> : <Loading />}</Frame>;
  return (
    <CampaignContext value={opened}>
      <PortraitsProvider>
        <ActingProvider key={as} refresh={refresh}>
          <Frame
            header={<Header />}
            notices={
              <>
                <Problem>{error}</Problem>
                {!as && <FileNotices />}
                {(player || !as) && screen !== "table" && <Requests />}
                {!as && <UnfinishedAdvance />}
                <DecisionList />
              </>
            }
          >
            <CurrentScreen />
          </Frame>
        </ActingProvider>
      </PortraitsProvider>
    </CampaignContext>
  );
});
