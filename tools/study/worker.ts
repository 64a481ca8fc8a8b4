import { serveBuilder } from "../examples/serve-builder.ts";
import { viewsOf } from "./views.ts";

serveBuilder(viewsOf);
