// The page's side of sketching: see sketcher.js.
/* exported sketch */

const sketch = (() => {
  /** @type {Worker | undefined} */
  let sketcher;
  /** @type {Promise<void> | undefined} */
  let hired;
  let ready = false;
  let count = 0;
  /** @type {Map<number, HTMLCanvasElement>} */
  const covers = new Map();
  /** @type {SketchOrder[]} */
  const orders = [];

  /**
   * A frame's orders travel together, so that its figures change together.
   * @param {SketchOrder} order
   */
  function send(order) {
    if (orders.push(order) > 1) return;
    queueMicrotask(() => {
      const batch = orders.splice(0);
      sketcher?.postMessage({ orders: batch }, batch.flatMap((one) => (one.kind === "take" ? one.canvas : [])));
    });
  }

  const rules = () => [...document.styleSheets].flatMap((sheet) => (sheet.href ? [] : [...sheet.cssRules]));

  /** @type {string[] | undefined} */
  let variables;

  /** The page's variables as they now stand, which name its inks and fonts. */
  function theme() {
    const look = getComputedStyle(document.documentElement);
    variables ??= rules().flatMap((rule) => (rule instanceof CSSStyleRule && rule.selectorText === ":root" ? [...rule.style] : []));
    return Object.fromEntries(variables.map((name) => [name, look.getPropertyValue(name)]));
  }

  /** The page's own rules for the fonts that labels use. */
  function faces() {
    const { "--sans": sans, "--variable": variable, "--symbol": symbol } = theme();
    const families = [sans, variable, symbol].join().split(/\s*,\s*/);
    return rules().filter((rule) => rule instanceof CSSFontFaceRule).map(({ style }) => {
      const [family, source, slant, weight, range] = ["font-family", "src", "font-style", "font-weight", "unicode-range"].map((name) => style.getPropertyValue(name));
      return {
        family: family.replaceAll('"', ""),
        address: new URL(source.split('"')[1], location.href).href,
        descriptors: { style: slant, weight, unicodeRange: range || undefined },
      };
    }).filter(({ family }) => families.includes(family));
  }

  async function hire() {
    if (!("transferControlToOffscreen" in HTMLCanvasElement.prototype)) return;
    sketcher = new Worker(document.documentElement.dataset.sketcher ?? "");
    sketcher.onmessage = () => (ready = true);
    sketcher.onerror = () => (ready = false);
    sketcher.postMessage({ faces: faces() });
  }

  /**
   * A canvas lasts as long as its SVG, since a new one stalls the worker for several frames.
   * @param {Element} holder
   */
  function coverOf(holder) {
    for (const [id, cover] of covers) {
      if (cover.parentElement === holder) return id;
      if (!cover.isConnected && covers.delete(id)) send({ kind: "discard", id });
    }
    const cover = holder.appendChild(document.createElement("canvas"));
    cover.style.width = holder.children[0].getAttribute("width") + "px";
    covers.set(++count, cover);
    send({ kind: "take", id: count, canvas: cover.transferControlToOffscreen() });
    return count;
  }

  /**
   * Covers a figure with a canvas, which shows an SVG and then the patches to it.
   * There is none until the worker has shown that it can draw.
   * @param {Element} holder
   */
  return function sketch(holder) {
    // A sandboxed frame may have no workers.
    hired ??= hire().catch(() => {});
    if (!ready) return;
    const id = coverOf(holder);
    holder.toggleAttribute("data-sketched", true);
    return {
      /** @param {string} svg */
      begin: (svg) => send({ kind: "begin", id, svg, theme: theme(), scale: devicePixelRatio }),
      /** @param {string} changes */
      change: (changes) => send({ kind: "change", id, changes }),
      end() {
        holder.toggleAttribute("data-sketched", false);
        send({ kind: "end", id });
      },
    };
  };
})();
