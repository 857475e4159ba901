import type { Plugin } from "rolldown";
import license from "rollup-plugin-license";

/** Writes the licences of the libraries in a bundle to dist/licences, as they require of whoever passes them on. */
export function licences(bundle: string): Plugin {
  return license({ thirdParty: { output: `dist/licences/${bundle}.txt` } }) as Plugin;
}
