import { type ReactNode, useEffect, useRef, useState } from "react";

interface FloatingProps {
  className: string;
  /** Milliseconds before it shows. */
  after?: number;
  children: ReactNode;
}

const HAS_POPOVERS = "showPopover" in HTMLElement.prototype;

/** A status that is in sight wherever the page is scrolled. As a popover, where there are any, it lies above a dialog too. */
export function Floating({ className, after = 0, children }: FloatingProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), after);
    return () => clearTimeout(timer);
  }, [after]);
  useEffect(() => {
    if (shown && HAS_POPOVERS) element.current?.showPopover();
  }, [shown]);
  return (
    shown && (
      <div
        ref={element}
        className={`floating no-print ${className}`}
        popover={HAS_POPOVERS ? "manual" : undefined}
        role="status"
      >
        {children}
      </div>
    )
  );
}
