import { expose } from "comlink";
import { repairToFiles } from "./repairer.ts";

expose(repairToFiles);
