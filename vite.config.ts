import { readFileSync } from "node:fs";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { licences } from "./scripts/licences.ts";
import { PAGE_POLICY } from "./src/server/page-policy.ts";

/** A static host sends no headers of ours, so the page carries the policy itself. */
const pagePolicy: Plugin = {
  name: "page-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: PAGE_POLICY }, injectTo: "head-prepend" },
  ],
};

/** Fonts and the service worker are shipped without passing through a bundle. */
const otherLicences: Plugin = {
  name: "other-licences",
  generateBundle() {
    for (const name of ["@fontsource-variable/fraunces", "@fontsource-variable/source-sans-3", "workbox-core"]) {
      const source = readFileSync(`node_modules/${name}/LICENSE`);
      this.emitFile({ type: "asset", fileName: `licences/${name.split("/").at(-1)}.txt`, source });
    }
  },
};

export default defineConfig({
  root: "src/web",
  base: "./",
  publicDir: "connection/public",
  // See src/web/shell/like-react.ts.
  resolve: { alias: { react: "preact/compat", "react-dom": "preact/compat" } },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    // The page reads the list for its names. Only a worker loads the rules.
    rolldownOptions: { external: (_, importer) => importer?.endsWith("/rulesets/list.ts") },
  },
  worker: {
    format: "es",
    plugins: () => [licences("app-worker")],
    // What every campaign needs compresses better as one file than in the pieces that a forecast would share.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "engine", test: /src[\\/](kit|host[\\/]host)\.ts/ }] } },
    },
  },
  plugins: [
    react(),
    pagePolicy,
    licences("app"),
    otherLicences,
    VitePWA({
      injectRegister: false,
      registerType: "prompt",
      workbox: {
        globPatterns: ["**/*.{html,js,css,woff2,svg,png,json}"],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
      manifest: {
        name: "Menagerie",
        short_name: "Menagerie",
        description: "Tame, train and keep animal companions at the table, with exact odds.",
        start_url: "./",
        scope: "./",
        display: "standalone",
        background_color: "#f4efe3",
        theme_color: "#20352a",
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: "image/png",
          purpose: size === 512 ? "any maskable" : "any",
        })),
      },
    }),
  ],
});
