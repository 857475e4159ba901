import type { PlotOptions } from "@observablehq/plot";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { script } from "../connection/scripts.ts";
import "./charts.css";

export type Plot = typeof import("./plot.ts");

/** The colours of set-ups A and B. */
export const SERIES_COLOURS = ["var(--good-fill)", "var(--second-fill)"];

/** A tick on an axis of chances. */
export function percentTick(chance: number): string {
  return `${Number((chance * 100).toPrecision(3))}%`;
}

interface ChartProps {
  /** Read out in place of the marks. */
  label: string;
  height: number;
  draw(plot: Plot, width: number): PlotOptions;
}

/** A chart as wide as its place. Assistive technology gets its label, and the table that stands beside it. */
export function Chart({ label, height, draw }: ChartProps): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const [plot, setPlot] = useState<Plot>();
  const [width, setWidth] = useState(0);

  useEffect(() => {
    void script(() => import("./plot.ts")).then(setPlot);
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)));
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (!plot || width === 0) return;
    const figure = plot.plot({ width, height, marginLeft: 46, marginBottom: 42, ...draw(plot, width) });
    // The content security policy forbids Plot's own style element; charts.css stands in for it.
    figure.querySelector("style")?.remove();
    figure.setAttribute("aria-hidden", "true");
    place.current?.replaceChildren(figure);
  }, [plot, width, height, draw]);

  return <div ref={place} className="chart" role="img" aria-label={label} style={{ height }} />;
}
