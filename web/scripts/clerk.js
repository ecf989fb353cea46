// Runs the Go program in a worker, for a lab's tables. The first message is the
// compiled program and the lab's name; the rest are for Go.
/* global Go, link */

const office = /** @type {DedicatedWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {Promise<void> | undefined} */
let started;
let working = false;

/** @param {{program: WebAssembly.Module[], lab: string}} first */
async function start({ program, lab }) {
  const go = new Go();
  go.exit = () => office.postMessage(["failed", "the worker stopped, perhaps for lack of memory"]);
  office.lab = lab;
  go.run(await link(program, go));
}

// Each slice is its own task, so that new orders arrive in between.
function work() {
  working = office.clerk.work();
  if (working) setTimeout(work);
}

office.addEventListener("message", async ({ data }) => {
  if (!started) return void (started = start(data).catch((cause) => office.postMessage(["failed", String(cause)])));
  await started;
  office.clerk.receive(data);
  if (!working) setTimeout(work);
  working = true;
});
