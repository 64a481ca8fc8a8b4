// Chromium heeds only the last such list, so this one repeats what Playwright itself turns off.
const OFF_IN_PLAYWRIGHT = [
  ...["AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"],
  ...["DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay"],
  ...["MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch"],
  ...["SuppressFullscreenFromUnfocusedView", "ThirdPartyStoragePartitioning"],
];

/** Pages that Chromium would load for the address bar of every new window. */
const ADDRESS_BAR = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"];

/** Flags that spare the tests nearly half of a visit's processor time. The benchmark must not use them. */
export const THRIFT: string[] = [
  `--disable-features=${[...OFF_IN_PLAYWRIGHT, ...ADDRESS_BAR]}`,
  // A test ends before optimising the model's runtime has paid for itself.
  "--js-flags=--liftoff-only",
];
