// Starts the Go program, and looks after the page until it is running.
/* global Go, keepOffline, link, services, sketch, tables */

const page = document.documentElement;

/** What the reader did to the prerendered controls, in order.
 * @type {Map<string, [id: string, value: string, byHand: boolean]>} */
const early = new Map();
let pressed = false;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Passes a control's value to the program, or keeps it until there is one.
 * @param {Event} event */
function noteInput({ type, target, isTrusted }) {
  const input = /** @type {HTMLInputElement} */ (target);
  if (!input.id) return;
  const value = input.type === "checkbox" ? String(input.checked) : input.value;
  if (window.liveLemmas.onInput) return window.liveLemmas.onInput(input.id, value, isTrusted, type === "change");
  early.delete(input.id);
  early.set(input.id, [input.id, value, isTrusted]);
  page.classList.add("stale");
  const field = input.closest(".control")?.querySelector(".field");
  if (field instanceof HTMLInputElement && field !== input) field.value = input.dataset.param ? String(Number(Number(value).toPrecision(2))) : "…";
}

function fail() {
  page.dataset.state = "failed";
  page.classList.add("stranded");
  element("unloaded").hidden = false;
}

/** @param {Promise<WebAssembly.Module[]>} program */
async function run(program) {
  const go = new Go();
  go.exit = fail;
  const instance = await link(await program, go);
  // Go would grow its heap a little in each frame of the first drag. This is 32 MB.
  /** @type {WebAssembly.Memory} */ (instance.exports.mem).grow(512);
  // Swapping the controls would drop a slider from under the reader's finger.
  while (pressed) await new Promise((resume) => setTimeout(resume, 50));
  await go.run(instance);
}

window.liveLemmas = {
  ...services,
  sketch,
  tables,

  /** @param {HTMLElement} live */
  adopt(live) {
    const still = /** @type {HTMLElement} */ (document.querySelector("main #stage"));
    const focus = document.activeElement?.id;
    live.querySelector("details")?.toggleAttribute("open", still.querySelector("details")?.open ?? false);
    const pasted = still.querySelector("textarea")?.value;
    tables.early.push(...(/** @type {HTMLInputElement | null} */ (still.querySelector("[type=file]"))?.files ?? []), ...(pasted ? [new Blob([pasted])] : []));
    still.replaceWith(live);
    if (focus) element(focus).focus({ preventScroll: true });
    page.classList.remove("waiting", "stale", "veiled");
    setTimeout(keepOffline, 300);
    return [...early.values()];
  },

  /**
   * @param {string} name
   * @param {string} value
   */
  mark(name, value) {
    if (value) page.dataset[name] = value;
    else delete page.dataset[name];
    if (name === "mode") window.applyTheme();
  },
};

document.querySelector("[data-action=theme]")?.addEventListener("click", () => {
  const other = page.dataset.theme === "dark" ? "light" : "dark";
  services.remember("theme", other);
  window.applyTheme(other);
});

if (location.protocol === "file:") {
  document.getElementById("on-disk")?.removeAttribute("hidden");
  page.dataset.state = "failed";
  page.classList.add("stranded");
  for (const anchor of document.links) {
    if (anchor.protocol === "file:" && anchor.pathname.endsWith("/")) anchor.pathname += "index.html";
  }
} else if (window.program) {
  for (const type of ["input", "change"]) addEventListener(type, noteInput, true);
  element("stage").addEventListener("pointerdown", ({ target }) => (pressed = target instanceof HTMLInputElement));
  for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, () => (pressed = false));
  run(window.program).catch(fail);
} else {
  keepOffline();
}
