import { reloadWhenIdle } from "./scripts.ts";
import { report } from "./status.ts";

/** Stores the whole app for use with no signal. A new version waits until it is asked for, in this tab or another. */
export async function keepForOffline(): Promise<void> {
  addEventListener("beforeinstallprompt", (offered) => {
    const install = (): void => {
      report({ install: undefined });
      (offered as Event & { prompt(): void }).prompt();
    };
    report({ install });
  });
  // Plain HTTP has no service workers.
  if (!("serviceWorker" in navigator) || import.meta.env.DEV) return;
  // Once a new version has been let in, the scripts that this page has yet to fetch are gone.
  let controlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (controlled) void reloadWhenIdle();
    controlled = true;
  });
  const registration = await navigator.serviceWorker.register("./sw.js").catch(() => undefined);
  if (!registration) return;

  void navigator.serviceWorker.ready.then(() => report({ offline: true }));

  const offer = (): void => {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    report({
      update() {
        // Another tab may have let it in already.
        if (waiting.state !== "installed") return location.reload();
        waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
        waiting.postMessage({ type: "SKIP_WAITING" });
      },
    });
  };
  const follow = (): void => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();
}
