// Apart from model.ts, since it needs Node and loads the whole runtime.

export { loadModel } from "../rank/network/from-disk.ts";
