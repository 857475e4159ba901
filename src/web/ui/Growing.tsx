import { type ReactNode, useEffect, useRef } from "react";

/** Ends a long list that is drawn in parts. It asks for the next part when pressed, or when scrolled into sight. */
export function Growing({ label, onMore }: { label: string; onMore(): void }): ReactNode {
  const element = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(([entry]) => entry?.isIntersecting && onMore());
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  });
  return (
    <button ref={element} type="button" className="quiet" onClick={onMore}>
      {label}
    </button>
  );
}
