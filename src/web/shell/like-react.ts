import { options, type VNode } from "preact";

// The app is written for React and shipped on Preact, which is an eighth of its size. These are the differences that it would meet.

// Effects fetch views and listen for keys, so they do not wait for the next frame.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);

const CONTROLS = new Set<unknown>(["input", "select", "textarea"]);
const SETTLED = "settled";

type Controlled = { value?: string | number; checked?: boolean };

function restore(control: HTMLInputElement, { value, checked }: Controlled): void {
  if (checked !== undefined) control.checked = checked;
  else if (value !== undefined && control.value !== String(value)) control.value = String(value);
}

// A control shows what it is given, even after a change that was refused and so drew nothing anew.
const earlier = options.vnode;
options.vnode = (node: VNode) => {
  earlier?.(node);
  if (!CONTROLS.has(node.type)) return;
  const onSettled = ({ target }: Event): void => restore(target as HTMLInputElement, node.props as Controlled);
  Object.assign(node.props, { onSettled });
};

addEventListener("input", ({ target }) => setTimeout(() => target?.dispatchEvent(new Event(SETTLED))));
