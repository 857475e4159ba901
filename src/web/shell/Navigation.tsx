import { type ReactNode, useState } from "react";
import { ActionMenu } from "../forms/deferred-forms.ts";
import { prefer, usePreference } from "../state/preferences.ts";
import { hrefTo, useRoute } from "../state/route.ts";
import { useCampaignIfAny, useConnection } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { deferred } from "../ui/deferred.tsx";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { SCREENS } from "./screens.tsx";
import { isDark, switchTheme } from "./theme.ts";

const ViewerDialog = deferred(() => import("./ViewerDialog.tsx"));

/** A phone's bar takes these first, then the modules' everyday pages, then the spare ones until it is full. */
const FIRST_TABS = ["animals", "table"];
const SPARE_TABS = ["story", "odds", "journal"];
const TABS = 4;

interface Place {
  id: string;
  href: string;
  label: string;
  icon: IconName;
  current: boolean;
  tab?: boolean;
  tool?: boolean;
  everyday?: boolean;
}

/** The tabs first. */
function withTabs(places: Place[]): Place[] {
  const named = (ids: string[]): Place[] => ids.flatMap((id) => places.find((place) => place.id === id) ?? []);
  const tabs = [...named(FIRST_TABS), ...places.filter(({ everyday }) => everyday), ...named(SPARE_TABS)].slice(
    0,
    TABS,
  );
  return [...tabs, ...places.filter((place) => !tabs.includes(place))].map((place, at) => ({
    ...place,
    tab: at < tabs.length,
  }));
}

function usePlaces(): Place[] {
  const { screen, rest } = useRoute();
  const opened = useCampaignIfAny();
  const screens = Object.entries(SCREENS)
    .filter(([, { gmOnly, standsAlone }]) => (opened ? opened.gm || !gmOnly : standsAlone))
    .map(([id, one]): Place => ({ ...one, id, href: hrefTo(id), current: id === screen, tab: !one.tool }));
  if (!opened)
    return [{ id: "", href: "#/", label: "Campaigns", icon: "animals", current: !screen, tab: true }, ...screens];
  const pages = opened.overview.pages.map(
    ({ id, label, icon, everyday }): Place => ({
      id,
      href: hrefTo("page", [id]),
      label,
      icon: icon ?? "page",
      everyday,
      current: screen === "page" && rest[0] === id,
    }),
  );
  return withTabs([...screens, ...pages]);
}

function Links({ places, onGo }: { places: Place[]; onGo?(): void }): ReactNode {
  return places.map(({ href, label, icon, current, tab }) => (
    <a key={href} href={href} className={tab ? "tab" : undefined} aria-current={current && "page"} onClick={onGo}>
      <Icon name={icon} />
      {label}
    </a>
  ));
}

type Opening = "more" | "actions" | "viewer" | undefined;

/** What a GM reaches for in play, and the way out. */
function Shortcuts({ open }: { open(what: Opening): void }): ReactNode {
  const { player } = useConnection();
  const opened = useCampaignIfAny();
  return (
    <>
      {opened?.gm && (
        <>
          <button type="button" onClick={() => open("actions")}>
            <Icon name="check" /> All actions
          </button>
          <button type="button" onClick={() => open("viewer")}>
            <Icon name="eye" /> Player's view
          </button>
        </>
      )}
      {opened && !player && (
        <a href="#/">
          <Icon name="back" /> Campaigns
        </a>
      )}
    </>
  );
}

function Switches(): ReactNode {
  const opened = useCampaignIfAny();
  const appRolls = usePreference("dice") === "app";
  usePreference("theme");
  return (
    <>
      {opened && (
        <button
          type="button"
          role="switch"
          aria-checked={appRolls}
          onClick={() => prefer("dice", appRolls ? "ask" : "app")}
        >
          <Icon name="die" /> Roll for me
        </button>
      )}
      <button type="button" role="switch" aria-checked={isDark()} onClick={switchTheme}>
        <Icon name="theme" /> Dark
      </button>
    </>
  );
}

/** A phone has tabs and a laptop a rail, which for a GM also has the other screens of play. The rest is under More. */
export function Navigation({ bare, onSkip }: { bare?: boolean; onSkip(): void }): ReactNode {
  const known = usePlaces();
  const places = bare ? [] : known;
  const [opening, open] = useState<Opening>();
  const close = (): void => open(undefined);
  const gm = useCampaignIfAny()?.gm;
  const onRail = places.filter(({ tab, tool }) => tab || (gm && !tool));
  const others = places.filter(({ tab }) => !tab);
  return (
    <>
      <nav className="rail no-print" aria-label="Screens">
        <button type="button" className="skip" onClick={onSkip}>
          Skip to the screen
        </button>
        <p className="brand">Menagerie</p>
        <div className="places">
          <Links places={onRail} />
          <button
            type="button"
            className="tab more"
            aria-current={others.some(({ current }) => current)}
            onClick={() => open("more")}
          >
            <Icon name="more" />
            More
          </button>
        </div>
        <div className="tools switches">
          <Shortcuts open={open} />
        </div>
      </nav>
      {opening === "more" && (
        <Dialog title="More" onClose={close}>
          <div className="more-places">
            <Links places={others} onGo={close} />
          </div>
          <div className="more-switches">
            <Switches />
            <Shortcuts open={open} />
          </div>
        </Dialog>
      )}

      {opening === "actions" && <ActionMenu title="All actions" onClose={close} />}
      {opening === "viewer" && <ViewerDialog onClose={close} />}
    </>
  );
}
