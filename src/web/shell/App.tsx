import { type ReactNode, useEffect } from "react";
import type { Connection } from "../connection/connection.ts";
import { prefer, preference } from "../state/preferences.ts";
import { campaignHref, currentRoute, go, routeOf, useRoute } from "../state/route.ts";
import { ConnectionContext } from "../state/session.ts";
import { deferred } from "../ui/deferred.tsx";
import { TapShield } from "../ui/TapShield.tsx";
import { CampaignShell } from "./CampaignShell.tsx";
import { Frame } from "./Frame.tsx";
import { SCREENS } from "./screens.tsx";

const CampaignsScreen = deferred(() => import("../campaigns/CampaignsScreen.tsx"));

/** With no address of its own, the app opens where it was left. A player has only the one campaign. */
export async function resumePlace({ host, player }: Connection): Promise<void> {
  const { campaign, screen } = currentRoute();
  if (campaign || (screen && !player)) return;
  const place = preference("place") ?? "";
  const left = routeOf(place).campaign;
  if (player) go(left === player.campaign ? place : campaignHref(player.campaign), { replace: true });
  else if (left && (await host.campaigns()).some(({ key }) => key === left)) go(place, { replace: true });
}

export function App({ connection }: { connection: Connection }): ReactNode {
  const route = useRoute();
  const campaign = connection.player?.campaign ?? route.campaign;
  useEffect(() => {
    if (campaign && route.campaign !== campaign) go(campaignHref(campaign), { replace: true });
    else prefer("place", location.hash);
  }, [campaign, route]);

  const screen = SCREENS[route.screen];
  const View = screen?.standsAlone ? screen.View : CampaignsScreen;
  return (
    <ConnectionContext value={connection}>
      {campaign ? (
        <CampaignShell key={campaign} campaign={campaign} />
      ) : (
        <Frame>
          <View />
        </Frame>
      )}
      <TapShield />
    </ConnectionContext>
  );
}
