import { serveTasks } from "../threads/serve.ts";
import { carryOut } from "./task.ts";

serveTasks(carryOut);
