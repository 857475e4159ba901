import type { ReactNode } from "react";
import type { SheetView } from "../../campaign/views/sheet.ts";
import { Cards } from "../blocks/Cards.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Pending } from "../ui/Notices.tsx";
import { StoryTools } from "./StoryTools.tsx";
import { Timeline, useStory } from "./Timeline.tsx";

/** Stands in for the working sheet of an animal that has died or left. */
export default function Memorial({ sheet }: { sheet: SheetView }): ReactNode {
  const { name, status, cards } = sheet;
  const [memorial, ...others] = cards;
  const { data: story, error, showMore } = useStory(name);
  if (!story) return <Pending error={error} />;
  return (
    <div className="stack story">
      <section className="card memorial">
        <Icon name={status === "died" ? "tamed" : "departed"} />
        <h2>{memorial?.title}</h2>
        <p>{story.epitaph}</p>
        {story.together && <p className="muted">{story.together}</p>}
      </section>
      <StoryTools name={name} />
      <Timeline story={story} onMore={showMore} />
      <details>
        <summary>Its sheet, as it was</summary>
        <Cards cards={others} />
      </details>
    </div>
  );
}
