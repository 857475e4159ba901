import { type KeyboardEvent, type PointerEvent, type ReactNode, useLayoutEffect, useRef } from "react";
import { type Crop, MOST_ZOOM, paint, sideOf, within } from "./cropping.ts";

/** As a share of what is in sight. */
const NUDGE = 0.05;
const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface CropperProps {
  photograph: ImageBitmap;
  crop: Crop;
  onChange(change: (crop: Crop) => Crop): void;
}

/** Drag or use the arrow keys to move the photograph; pinch or use the slider to zoom. */
export function Cropper({ photograph, crop, onChange }: CropperProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const fingers = useRef(new Map<number, { x: number; y: number }>()).current;
  useLayoutEffect(() => void (canvas.current && paint(canvas.current, photograph, crop)), [photograph, crop]);

  const move = (right: number, down: number, times = 1): void =>
    onChange((was) => {
      const side = sideOf(photograph, was);
      return within(photograph, { x: was.x - right * side, y: was.y - down * side, zoom: was.zoom * times });
    });

  function drag({ pointerId, clientX: x, clientY: y, currentTarget }: PointerEvent): void {
    const from = fingers.get(pointerId);
    if (!from) return;
    const other = [...fingers.values()].find((finger) => finger !== from);
    const times = other && Math.hypot(x - other.x, y - other.y) / (Math.hypot(from.x - other.x, from.y - other.y) || 1);
    const across = currentTarget.clientWidth * fingers.size;
    move((x - from.x) / across, (y - from.y) / across, times);
    fingers.set(pointerId, { x, y });
  }

  function nudge(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    move(arrow[0] * NUDGE, arrow[1] * NUDGE);
  }

  return (
    <div className="cropper">
      <button
        type="button"
        aria-label="Move the picture with the arrow keys"
        data-repeats
        onKeyDown={nudge}
        onPointerDown={({ pointerId, clientX: x, clientY: y, currentTarget }) => {
          currentTarget.setPointerCapture(pointerId);
          fingers.set(pointerId, { x, y });
        }}
        onPointerMove={drag}
        onLostPointerCapture={({ pointerId }) => fingers.delete(pointerId)}
      >
        <canvas ref={canvas} />
      </button>
      <label className="check">
        Zoom
        <input
          type="range"
          min={1}
          max={MOST_ZOOM}
          step={0.05}
          value={crop.zoom}
          onChange={({ target: { valueAsNumber: zoom } }) => onChange((was) => within(photograph, { ...was, zoom }))}
        />
      </label>
    </div>
  );
}
