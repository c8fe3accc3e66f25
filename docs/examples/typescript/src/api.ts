import createClient, { type Client } from "openapi-fetch";
import type { components, paths } from "./schema.js";

export type Api = Client<paths>;
export type Problem = components["schemas"]["Problem"];
export type Update = components["schemas"]["Update"];

export function connect(baseUrl: string, token?: string): Api {
  return createClient<paths>({ baseUrl, headers: token ? { Authorization: `Bearer ${token}` } : {} });
}

/** Returns the JSON of a success, and throws a refusal. */
export async function body<T>(call: Promise<{ data?: T; error?: Problem; response: Response }>) {
  const { data, error, response } = await call;
  if (error) throw new Error(`${error.code}: ${error.detail}`, { cause: error });
  // A game can also come as a drawn board, so its generated type includes string.
  if (data === undefined || typeof data === "string") throw new Error(`${response.url} sent no JSON`);
  return data as Exclude<T, string | undefined>;
}
