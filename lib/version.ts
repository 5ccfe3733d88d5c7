import { version } from "../package.json";

/** Results carry it, so a new version solves every file again. Raise it with any change to a record. */
export const VERSION: string = version;
