import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";

/** Within 10 mm margins, A4 is the narrower paper (190 mm) and Letter the shorter (259 mm). A little is kept spare. */
const PAGE_RATIO = 254 / 190;
const LARGEST_ZOOM = 0.85;
/** Below this the type is too small to read, and a second page is the lesser evil. */
const SMALLEST_ZOOM = 0.46;

/** Paper at its true width, shrunk on screen to the room that there is. */
export function Paper({ children }: { children: ReactNode }): ReactNode {
  const tray = useRef<HTMLDivElement>(null);
  const paper = useRef<HTMLDivElement>(null);
  const [shrunk, setShrunk] = useState<Record<string, string>>();
  useEffect(() => {
    const [outer, inner] = [tray.current, paper.current];
    if (!outer || !inner) return;
    const observer = new ResizeObserver(() => {
      const scale = Math.min(1, outer.clientWidth / inner.offsetWidth);
      setShrunk({ "--scale": String(scale), "--height": `${inner.offsetHeight * scale}px` });
    });
    observer.observe(outer);
    observer.observe(inner);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={tray} className="paper-tray" style={shrunk}>
      <div ref={paper} className="paper">
        {children}
      </div>
    </div>
  );
}

/** Sets its content in the largest type at which it fits one page of either paper. */
export function OnePage({ children }: { children: ReactNode }): ReactNode {
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const resize = (): void => {
      const [frame, content] = [page.current, page.current?.firstElementChild];
      if (!frame || !(content instanceof HTMLElement)) return;
      let [fits, overflows] = [SMALLEST_ZOOM, LARGEST_ZOOM];
      while (overflows - fits > 0.005) {
        const zoom = (fits + overflows) / 2;
        content.style.zoom = String(zoom);
        if (frame.offsetHeight <= frame.offsetWidth * PAGE_RATIO) fits = zoom;
        else overflows = zoom;
      }
      content.style.zoom = String(fits);
    };
    resize();
    void document.fonts.ready.then(resize);
  });
  return (
    <div ref={page} className="page">
      {children}
    </div>
  );
}
