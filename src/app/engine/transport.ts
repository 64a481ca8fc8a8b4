import { type Transport, WorkerCrashed } from "../../analysis/supervisor/supervised-worker.ts";

export const transportOf = (worker: Worker): Transport => ({
  endpoint: worker,
  terminate: () => worker.terminate(),
  onCrash: (listener) =>
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      const cause = event.message?.replace(/^Uncaught (Error: )?/, "");
      listener(new WorkerCrashed(cause || "Its code could not be loaded. Check your connection."));
    }),
});
