import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { closeOnBack } from "./back.ts";
import { Icon } from "./Icon.tsx";
import { TapShield } from "./TapShield.tsx";

interface DialogProps {
  title: string;
  subtitle?: string;
  wide?: boolean;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is mounted. Focus starts on whatever is marked `data-autofocus`, and returns when it closes. */
export function Dialog({ title, subtitle, wide, onClose, children }: DialogProps): ReactNode {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => closeOnBack(() => close.current()), []);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      className={wide ? "wide" : undefined}
      aria-labelledby={heading}
      onCancel={(event) => {
        // A file input's cancel bubbles, and so does that of a dialog within this one.
        if (event.target !== element.current) return;
        event.preventDefault();
        onClose();
      }}
    >
      <div className="dialog-head">
        <div>
          <h2 id={heading}>{title}</h2>
          {subtitle && <p className="muted small">{subtitle}</p>}
        </div>
        <button type="button" className="quiet square" aria-label="Close" onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      <div className="dialog-body">{children}</div>
      <TapShield />
    </dialog>
  );
}
