import { type ReactNode, useState } from "react";
import { listed } from "../../basics/words.ts";
import type { SourceFile } from "../../formats/import.ts";
import { go, hrefTo, useRoute } from "../state/route.ts";
import { Review } from "./Review.tsx";
import { Sources } from "./Sources.tsx";
import "./import.css";

function Importing(): ReactNode {
  const [files, setFiles] = useState<SourceFile[]>();
  const [done, setDone] = useState<string>();
  // Kept through a review, so that a fault in pasted text can be mended.
  const [text, setText] = useState("");
  // They came from adding an animal, and go back to it.
  const { owner, name = "" } = useRoute().params;
  const adding = owner !== undefined;
  const addFrom = (entry: string): void =>
    go(hrefTo("animals", [], { add: owner ?? "", name, entry }), { replace: true });
  const end = (title?: string): void => {
    setFiles(undefined);
    setDone(title);
    if (title) setText("");
  };
  if (files)
    return (
      <Review
        title={files.length > 3 ? `${files.length} files` : listed(files.map(({ name }) => name))}
        files={files}
        onEnd={end}
        onCreature={adding ? addFrom : undefined}
      />
    );
  return (
    <>
      {done && (
        <p className="banner good" role="status">
          <strong>{done}.</strong> One Undo takes it all back. See the <a href={hrefTo("animals")}>animals</a> or the{" "}
          <a href={hrefTo("rules")}>rules and tables</a>.
        </p>
      )}
      <Sources pasting={adding} text={text} onType={setText} onChoose={setFiles} />
    </>
  );
}

export default function ImportScreen(): ReactNode {
  return (
    <div className="screen">
      <h1>Import</h1>
      <Importing />
    </div>
  );
}
