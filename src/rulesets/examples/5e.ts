import type { Example } from "../../kit.ts";

export const example: Example = { name: "To be ported", script: () => [] };
