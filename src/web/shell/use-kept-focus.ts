import { useEffect } from "react";

/** When the button that was pressed goes, the focus passes to the nearest part of the screen that is left. */
export function useKeptFocus(): void {
  useEffect(() => {
    let path: HTMLElement[] = [];
    function note(event: FocusEvent): void {
      const target = event.target as Element;
      if (target.closest("dialog")) return;
      path = target.matches("main button") ? event.composedPath().filter((part) => part instanceof HTMLElement) : [];
    }
    const observer = new MutationObserver(() => {
      if (document.activeElement !== document.body || path[0]?.isConnected !== false) return;
      const left = path.find((part) => part.isConnected && part.matches("section, main"));
      left?.setAttribute("tabindex", "-1");
      left?.focus({ preventScroll: true });
    });
    observer.observe(document.body, { childList: true, subtree: true });
    addEventListener("focusin", note);
    return () => {
      observer.disconnect();
      removeEventListener("focusin", note);
    };
  }, []);
}
