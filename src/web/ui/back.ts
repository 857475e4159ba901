// Back closes the dialog on top. While one is open the history has a second entry for the same address. If the dialog
// closes some other way that entry stays, since taking it out would race with a link that is being followed; Back then
// passes over it.

const open: (() => void)[] = [];

function guard(): void {
  if (history.state === "dialog") return;
  history.replaceState("beneath", "");
  history.pushState("dialog", "");
}

addEventListener("popstate", ({ state }) => {
  if (state !== "beneath") return;
  history.replaceState(null, "");
  const close = open.at(-1);
  if (!close) return history.back();
  close();
  if (open.length > 1) guard();
});

/** Returns the way to stop. */
export function closeOnBack(close: () => void): () => void {
  open.push(close);
  guard();
  return () => void open.splice(open.indexOf(close), 1);
}
