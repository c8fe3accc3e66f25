// The server that the web game came from, as a stranger calls it.

/** @import {RequestOptions} from "../../ants.js" */
import { Client } from "../client/client.js";
import { noteWaiting } from "../ui/toast.js";

/** The address is relative to the page, so the game works under any sub-path. */
export const server = new Client({
  url: new URL(".", location.origin + location.pathname).href,
  onWaiting: noteWaiting,
});

/** @type {(method: string, path: string, options?: RequestOptions) => Promise<any>} */
export const request = (method, path, options) => server.request(method, path, options);
