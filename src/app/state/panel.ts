import { create } from "zustand";

/** What stands beside the editor. */
export type Panel = "verdicts" | "inside" | "accuracy";

export const usePanel = create<Panel>(() => "verdicts");
