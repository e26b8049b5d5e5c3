// The Gomocup engine by itself, for running from the source.
import { runGomocup } from "../../../cli/engine/gomocup.ts";

await runGomocup();
