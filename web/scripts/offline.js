// The page's side of working offline: see worker.js.
/* exported keepOffline */

async function keepOffline() {
  const root = document.documentElement;
  const status = /** @type {HTMLElement} */ (document.getElementById("offline"));
  try {
    const workers = navigator.serviceWorker;
    const ask = () => workers.ready.then(({ active }) => active?.postMessage("is everything here?"));
    workers.addEventListener("message", ({ data }) => {
      if (!data.complete) return;
      const newer = [loaderAddress, ...window.programFiles].some((address) => !data.assets.includes(new URL(address, location.href).href));
      root.dataset.offline = "ready";
      status.textContent = "The whole course is saved on this device and works offline." + (newer ? " Another release is saved; reload when it suits you." : "");
    });
    workers.startMessages();
    workers.addEventListener("controllerchange", ask);
    addEventListener("online", ask);
    ask();
    await workers.register(root.dataset.root + "worker.js", { updateViaCache: "none" });
  } catch {
    // There are no workers over plain http, or where storage is blocked.
  }
}

const loaderAddress = /** @type {HTMLScriptElement} */ (document.currentScript).src;
