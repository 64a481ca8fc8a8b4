import type { LaunchOptions } from "@playwright/test";
import { findChromium } from "../../scripts/chromium.ts";

/** WebGPU without a GPU. It proves correctness only: a call takes seconds. */
export const SOFTWARE_GPU: string[] = [
  "--enable-unsafe-webgpu",
  "--use-webgpu-adapter=swiftshader",
  "--enable-features=Vulkan",
];

export const launchOptions = (args: string[] = ["--disable-gpu"]): LaunchOptions => ({
  executablePath: findChromium(),
  args: ["--disable-quic", ...args],
});
