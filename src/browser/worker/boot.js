// Follows a worker's own script. This listener is added first, so that the wasm never hears "late".
addEventListener("message", (event) => {
  if (event.data !== "late") return;
  event.stopImmediatePropagation();
  // If this fails, it is tried again when the code is needed.
  if (typeof lateCode === "object") lateCode.load().catch(() => {});
});

self.onmessage = ({ data: [wasm, lock, site] }) => {
  Object.assign(self, { site });
  const start = async () => wasm_bindgen({ module_or_path: await wasm.arrayBuffer() }).catch(reportError);
  if (!lock || !navigator.locks) return start();
  // The lock is held for life, so the page learns of any death.
  navigator.locks.request(lock, () => start().then(() => new Promise(() => {}))).catch(start);
};
