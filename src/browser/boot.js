// Follows a worker's own script, and starts it with the wasm that the page sends.
self.onmessage = ({ data: [wasm, lock] }) => {
  const start = () => wasm_bindgen({ module_or_path: wasm }).catch(reportError);
  if (!lock || !navigator.locks) return start();
  // The lock is held for life, so the page learns of any death at once.
  navigator.locks.request(lock, () => start().then(() => new Promise(() => {}))).catch(start);
};
