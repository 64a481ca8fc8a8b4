interface Adapter {
  info?: { isFallbackAdapter?: boolean; architecture?: string };
}

type Browser = Navigator & {
  gpu?: { requestAdapter(): Promise<Adapter | null> };
  connection?: { saveData?: boolean };
};

export const findAdapter = async (): Promise<Adapter | undefined> =>
  (await (navigator as Browser).gpu?.requestAdapter().catch(() => null)) ?? undefined;

/** Whether WebGPU has a chance of being the better back end, which decides if its runtime is downloaded. */
export async function isGpuPromising(): Promise<boolean> {
  const { vendor, connection } = navigator as Browser;
  // Safari has had runaway memory with onnxruntime's WebGPU builds.
  if (vendor.startsWith("Apple") || connection?.saveData) return false;
  const adapter = await findAdapter();
  const isSoftware = adapter?.info?.isFallbackAdapter || adapter?.info?.architecture === "swiftshader";
  return adapter !== undefined && !isSoftware;
}
