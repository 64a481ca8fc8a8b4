// What a host needs in order to supply the model, and to draw the probe's tree.

export { type Manifest, parseFrozenManifest, parseManifest } from "../rank/network/manifest.ts";
export { type InputPosition, isTextOnly, type Model, type Prediction } from "../rank/network/model.ts";
export { type Backend, type Network, openNetwork } from "../rank/network/network.ts";
export { type Edge, edgesOf, type Probe, parseProbe, recoverTree } from "../rank/network/probe.ts";
