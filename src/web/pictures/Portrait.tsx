import { type CSSProperties, memo, type ReactNode, useCallback, useReducer } from "react";
import { COLOURS, type Colour } from "../../animal/portraits/colours.ts";
import { iconOf } from "../../animal/portraits/icons.ts";
import sprite from "../ui/portraits.generated.svg?url";
import { fetchedPictures, usePortraits } from "./PortraitsProvider.tsx";
import "./portrait.css";

export interface PortraitProps {
  /** An animal or a handler of the open campaign, whose own picture or colour is then shown. */
  name?: string;
  /** For its icon until then. With no kind, a handler's. */
  kind?: string;
  /** A cover fills its parent, behind whatever else is there. */
  size?: "small" | "large" | "cover";
}

export const iconHref = (icon: string): string => `${sprite}#${icon}`;

const waiting = new WeakMap<Element, () => void>();
let watcher: IntersectionObserver | undefined;

/** Calls back once the element is nearly in sight, so that a long list fetches only the pictures that it shows. */
function whenNear(element: Element, arrived: () => void): () => void {
  watcher ??= new IntersectionObserver(
    (sightings) => {
      for (const { target, isIntersecting } of sightings) if (isIntersecting) waiting.get(target)?.();
    },
    { rootMargin: "50%" },
  );
  waiting.set(element, arrived);
  watcher.observe(element);
  return () => watcher?.unobserve(element);
}

export function colourStyle(colour: Colour | undefined): CSSProperties | undefined {
  return colour && ({ "--cameo": COLOURS[colour].ground, "--cameo-ink": COLOURS[colour].ink } as CSSProperties);
}

export const Portrait = memo(function Portrait({ name = "", kind = "handler", size }: PortraitProps): ReactNode {
  const { byName, fetchPicture } = usePortraits() ?? {};
  const { icon = iconOf(kind), colour, picture } = byName?.get(name) ?? {};
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const image = picture && fetchedPictures.get(picture);
  const awaitPicture = useCallback(
    (element: Element | null) => {
      if (!element || !picture) return undefined;
      const load = (): void => void fetchPicture?.(picture).then(redraw);
      // A large one may be for a printed page, which never scrolls into sight.
      return size === "large" || size === "cover" ? load() : whenNear(element, load);
    },
    [picture, fetchPicture, size],
  );
  const shared = { className: `portrait ${size ?? ""}`, style: colourStyle(colour) };
  if (image) return <img {...shared} src={image} alt="" decoding="async" draggable={false} />;
  return (
    <svg
      {...shared}
      ref={awaitPicture}
      // A cover's icon stands clear of the camera button on its right.
      viewBox={size === "cover" ? "0 -70 710 652" : "-110 -110 732 732"}
      preserveAspectRatio={size === "cover" ? "xMaxYMid" : undefined}
      aria-hidden="true"
    >
      {!picture && <use href={iconHref(icon)} />}
    </svg>
  );
});
