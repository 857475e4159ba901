import type { ReactNode } from "react";
import { Portrait } from "../pictures/Portrait.tsx";
import { usePortraits } from "../pictures/PortraitsProvider.tsx";
import { go, hrefTo, useRoute } from "../state/route.ts";
import { Empty, Pending, Problem } from "../ui/Notices.tsx";
import { StoryTools } from "./StoryTools.tsx";
import { Timeline, useStory } from "./Timeline.tsx";

/** More than this are picked from a list. */
const MOST_FACES = 24;

function Whose({ name }: { name?: string }): ReactNode {
  const animals = [...(usePortraits()?.byName.values() ?? [])].filter(({ handler }) => !handler);
  if (animals.length > MOST_FACES)
    return (
      <select
        aria-label="Whose story"
        value={name ?? ""}
        onChange={({ target: { value } }) => go(hrefTo("story", value ? [value] : []))}
      >
        <option value="">Everyone</option>
        {animals.map((one) => (
          <option key={one.name}>{one.name}</option>
        ))}
      </select>
    );
  return (
    animals.length > 0 && (
      <nav className="faces no-print" aria-label="Whose story">
        <a href={hrefTo("story")} aria-current={!name && "page"}>
          Everyone
        </a>
        {animals.map((one) => (
          <a key={one.name} href={hrefTo("story", [one.name])} aria-current={one.name === name && "page"}>
            <Portrait name={one.name} size="small" /> {one.name}
          </a>
        ))}
      </nav>
    )
  );
}

function Story({ asked }: { asked?: string }): ReactNode {
  const { data: story, error, showMore } = useStory(asked);
  if (!story || error) return error ? <Problem>{error}</Problem> : <Pending />;
  const { name, kind, together, epitaph, lines } = story;
  return (
    <>
      <div className="story-head">
        {name && (
          <a href={hrefTo("animals", [name])} aria-label={`${name}'s card`}>
            <Portrait name={name} kind={kind} size="large" />
          </a>
        )}
        <div>
          <h1>{name ? `${name}'s story` : "The story so far"}</h1>
          {together && <p className="muted">{together}</p>}
          {epitaph && <p className="muted">{epitaph}</p>}
        </div>
      </div>
      {(name || lines.length > 0) && <StoryTools name={name} />}
      {lines.length > 0 ? (
        <Timeline story={story} onMore={showMore} />
      ) : (
        <Empty title="Nothing has happened yet" icon="story">
          <a href={hrefTo("animals")}>It begins with an animal</a>
        </Empty>
      )}
    </>
  );
}

export default function StoryScreen(): ReactNode {
  const [name] = useRoute().rest;
  return (
    <div className="screen story">
      <Whose name={name} />
      <Story key={name} asked={name} />
    </div>
  );
}
