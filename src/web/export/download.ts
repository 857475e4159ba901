/** Hands the browser a file to save. */
export function download(filename: string, content: BlobPart, mediaType: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: mediaType }));
  link.download = filename;
  link.click();
  // Some browsers read the file only once the user has said where to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
