// What the page tells the sketcher about the canvas with an id.

type SketchOrder = { id: number } & (
  | { kind: "take"; canvas: OffscreenCanvas }
  | { kind: "begin"; svg: string; theme: Record<string, string>; scale: number }
  | { kind: "change"; changes: string }
  | { kind: "end" | "discard" }
);
