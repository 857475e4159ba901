import type { ReactNode, Ref } from "react";

interface FormProps {
  children: ReactNode;
  /** The engine checks the inputs, and words their errors. */
  noValidate?: boolean;
  formRef?: Ref<HTMLFormElement>;
  className?: string;
  /** It has been sent and not yet answered, so it cannot be sent again. */
  busy?: boolean;
  onSubmit(): unknown;
}

/** A form that the app handles itself, without leaving the page. */
export function Form({ className = "stack", busy, onSubmit, formRef, ...rest }: FormProps): ReactNode {
  return (
    <form
      {...rest}
      ref={formRef}
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) onSubmit();
      }}
    />
  );
}
