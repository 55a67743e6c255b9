const SIGNALS = ["SIGINT", "SIGTERM"];

/** Resolves at the first request to stop. A second ends the process at once, as usual. */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    function stop() {
      for (const signal of SIGNALS) process.off(signal, stop);
      resolve();
    }
    for (const signal of SIGNALS) process.on(signal, stop);
  });
}
