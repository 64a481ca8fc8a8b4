import { examplesOf } from "./example.ts";
import { serveBuilder } from "./serve-builder.ts";

serveBuilder(examplesOf);
