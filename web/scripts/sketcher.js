// Draws figures on canvases while a slow device is dragged, which spares the page's
// thread their style, layout and painting. It reads the SVG and the patches that
// internal/figure writes, and no more of SVG than that.

/** @typedef {Record<string, string>} Look An element's attributes and style, with those it inherits. */
/** @typedef {{text: string, look: Look, font: string, x: number, y: number}} Run */
/** @typedef {{style: string, d: string, at: string, text: string, look?: Look, path?: Path2D, runs?: Run[]}} Child */
/** @typedef {{look: Look, children: Child[]}} Group */
/** @typedef {{pen: OffscreenCanvasRenderingContext2D, theme: Look, groups: Group[]}} Sheet */

const studio = /** @type {DedicatedWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {Map<number, Sheet>} */
const sheets = new Map();
/** @type {Set<Sheet>} */
const due = new Set();

/** @param {string} tag */
const attributes = (tag) => Object.fromEntries([...tag.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, name, value]) => [name, value]));

/**
 * @param {Look} theme
 * @param {string} style
 * @returns {Look}
 */
const declared = (theme, style = "") => Object.fromEntries(style.split(";").map((one) => one.replace(/var\((.*)\)/, (_, name) => theme[name]).split(":")));

/**
 * @param {string} markup
 * @returns {Child[]}
 */
function children(markup) {
  return [...markup.matchAll(/<path([^>]*)>|<text([^>]*)>(.*?)<\/text>/gs)].map(([, path, label, text = ""]) => {
    const { style, d = "", x, y } = attributes(path ?? label);
    return { style, d, at: x + " " + y, text };
  });
}

/**
 * Sets a label's spans in a row, about its anchor.
 * @param {Sheet} sheet
 * @param {string} markup
 * @param {Look} outer
 */
function typeset({ pen, theme }, markup, outer) {
  /** @type {Run[]} */
  const runs = [];
  const open = [outer];
  let [x, y] = [0, 0];
  for (const [piece] of markup.trim().replace(/ +/g, " ").matchAll(/<[^>]*>|[^<]+/g)) {
    if (piece === "</tspan>") {
      open.shift();
    } else if (piece[0] === "<") {
      const { style, dx = "0", dy = "0" } = attributes(piece);
      open.unshift({ ...open[0], ...declared(theme, style) });
      x += parseFloat(dx) * (dx.endsWith("em") ? parseFloat(open[0]["font-size"]) : 1);
      y += Number(dy);
    } else {
      const [look] = open;
      const text = piece.replace(/&(\w+|#\d+);/g, (_, name) => ({ amp: "&", lt: "<", gt: ">", "#34": '"', "#39": "'" })[String(name)] ?? "");
      const font = (pen.font = [look["font-style"], look["font-weight"], look["font-size"], look["font-family"]].join(" "));
      runs.push({ text, look, font, x, y });
      x += pen.measureText(text).width;
    }
  }
  const before = x * ["start", "middle", "end"].indexOf(outer["text-anchor"]) / 2;
  return runs.map((run) => ({ ...run, x: run.x - before }));
}

/**
 * Readies the pen to fill or to stroke, and reports whether there is any ink for that.
 * @param {OffscreenCanvasRenderingContext2D} pen
 * @param {Look} look
 * @param {"fill" | "stroke"} way
 */
function dip(pen, look, way) {
  if (!look[way] || look[way] === "none") return false;
  pen[way === "fill" ? "fillStyle" : "strokeStyle"] = look[way];
  pen.globalAlpha = Number(look[way + "-opacity"] ?? 1);
  if (way === "fill") return true;
  pen.lineCap = /** @type {CanvasLineCap} */ (look["stroke-linecap"] ?? "butt");
  pen.lineJoin = /** @type {CanvasLineJoin} */ (look["stroke-linejoin"]);
  pen.setLineDash(look["stroke-dasharray"]?.split(" ").map(Number) ?? []);
  return (pen.lineWidth = Number(look["stroke-width"])) > 0;
}

/** @param {Sheet} sheet */
function draw(sheet) {
  const { pen, theme, groups } = sheet;
  dip(pen, { fill: theme["--paper"] }, "fill");
  pen.fillRect(0, 0, 9999, 9999);
  for (const group of groups) {
    for (const child of group.children) {
      const look = (child.look ??= { ...group.look, ...declared(theme, child.style) });
      if (child.text) {
        const [x, y] = child.at.split(" ").map(Number);
        for (const run of (child.runs ??= typeset(sheet, child.text, look))) {
          pen.font = run.font;
          if (dip(pen, run.look, "stroke")) pen.strokeText(run.text, x + run.x, y + run.y);
          if (dip(pen, run.look, "fill")) pen.fillText(run.text, x + run.x, y + run.y);
        }
      } else if (child.d) {
        child.path ??= new Path2D(child.d);
        if (dip(pen, look, "fill")) pen.fill(child.path);
        if (dip(pen, look, "stroke")) pen.stroke(child.path);
      }
    }
  }
}

/**
 * @param {Sheet} sheet
 * @param {{svg: string, theme: Look, scale: number}} order
 */
function begin(sheet, { svg, theme, scale }) {
  const { pen } = sheet;
  const root = attributes(svg.slice(0, svg.indexOf(">")));
  for (const side of /** @type {const} */ (["width", "height"])) {
    const pixels = Math.round(Number(root[side]) * scale);
    if (pen.canvas[side] !== pixels) pen.canvas[side] = pixels;
  }
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  pen.textRendering = "geometricPrecision";
  sheet.theme = theme;
  sheet.groups = [...svg.matchAll(/<g([^>]*)>(.*?)<\/g>/gs)].map(([, tag, content]) => {
    const look = attributes(tag);
    return { look: { ...look, ...declared(theme, look.style) }, children: children(content) };
  });
}

/**
 * @param {Sheet} sheet
 * @param {string} changes
 */
function change({ groups }, changes) {
  for (const line of changes.slice(0, -1).split("\n")) {
    const [number, index, what, value] = line.split("\t");
    const [list, at] = [groups[Number(number)].children, Number(index)];
    if (what === "add") list.splice(at, 0, ...children(value));
    else if (what === "drop") list.splice(at, Number(value));
    else if (what === "at") list[at].at = value;
    else if (what === "d") Object.assign(list[at], { d: value, path: undefined });
    else Object.assign(list[at], { [what]: value, look: undefined, runs: undefined });
  }
}

/** @param {{family: string, address: string, descriptors: FontFaceDescriptors}[]} faces */
async function prepare(faces) {
  const fonts = faces.map(({ family, address, descriptors }) => new FontFace(family, `url("${address}")`, descriptors));
  for (const font of await Promise.all(fonts.map((font) => font.load()))) studio.fonts.add(font);
  if (new OffscreenCanvas(1, 1).getContext("2d")) requestAnimationFrame(() => studio.postMessage("ready"));
}

/** @param {SketchOrder} order */
function obey(order) {
  const sheet = /** @type {Sheet} */ (sheets.get(order.id));
  switch (order.kind) {
    case "take":
      return sheets.set(order.id, { pen: /** @type {OffscreenCanvasRenderingContext2D} */ (order.canvas.getContext("2d")), theme: {}, groups: [] });
    case "begin":
      begin(sheet, order);
      return due.add(sheet);
    case "change":
      change(sheet, order.changes);
      return due.add(sheet);
    case "end":
      // The SVG shows through until the next sketch has been drawn.
      sheet.pen.clearRect(0, 0, 9999, 9999);
      return due.delete(sheet);
    case "discard":
      // Its pixels are freed now, and not whenever it is collected.
      sheet.pen.canvas.width = 0;
      return sheets.delete(order.id);
  }
}

function drawDue() {
  due.forEach(draw);
  due.clear();
}

studio.addEventListener("message", ({ data: { faces, orders } }) => {
  if (faces) return void prepare(faces);
  if (!due.size) requestAnimationFrame(drawDue);
  orders.forEach(obey);
});
