/** The parts of Plot that the charts use. It is large, so `Chart` loads this when first drawn. */
export { areaY, barY, cell, dot, lineY, plot, pointerX, rectY, ruleY, text, tip } from "@observablehq/plot";
