import { type ReactNode, useEffect, useRef, useState } from "react";
import { messageOf } from "../state/query.ts";
import { Icon } from "../ui/Icon.tsx";
import { Problem } from "../ui/Notices.tsx";
import { photographIn } from "./cropping.ts";
import { photoInput } from "./photo-input.ts";
import "./pictures.css";

/** The ways in for a photograph: a file, the camera, a paste or a drop. */
export function PhotoSources(props: { first?: File; onPhotograph(photograph: ImageBitmap): void }): ReactNode {
  const { first, onPhotograph } = props;
  const [problem, setProblem] = useState<string>();
  const take = useRef((_: File | undefined) => {});
  take.current = (file) => {
    if (!file) return;
    setProblem(undefined);
    photographIn(file).then(onPhotograph, (fault) => setProblem(messageOf(fault)));
  };

  useEffect(() => take.current(first), [first]);
  useEffect(() => {
    const listening = new AbortController();
    const catchFile = (event: Event, data: DataTransfer | null): void => {
      if (!data?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type !== "dragover") take.current(data.files[0]);
    };
    addEventListener("paste", (event) => catchFile(event, event.clipboardData), listening);
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, (event) => catchFile(event, event.dataTransfer), listening);
    return () => listening.abort();
  }, []);

  const input = photoInput((file) => take.current(file));
  return (
    <>
      <div className="row photo-sources">
        <label className="button">
          <input {...input} /> Choose a picture
        </label>
        <label className="button with-camera">
          <input {...input} capture="environment" /> <Icon name="camera" /> Take a photo
        </label>
        <span className="muted small with-mouse">or paste or drop one here</span>
      </div>
      <Problem>{problem}</Problem>
    </>
  );
}
