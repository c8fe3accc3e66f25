import createClient, { type Client } from "openapi-fetch";
import type { components, paths } from "./schema.js";

// Without this a game's type would include string, since it can also be asked for as a drawn board.
type Json = "application/json" | "application/problem+json";

export type Api = Client<paths, Json>;
export type Problem = components["schemas"]["Problem"];

export function connect(baseUrl: string, token?: string): Api {
  return createClient<paths, Json>({ baseUrl, headers: token ? { Authorization: `Bearer ${token}` } : {} });
}

/** Returns the JSON of a success, and throws a refusal. */
export async function body<T>(call: Promise<{ data?: T; error?: Problem; response: Response }>) {
  const { data, error, response } = await call;
  if (error) throw new Error(`${error.code}: ${error.detail}`, { cause: error });
  if (data === undefined) throw new Error(`${response.url} sent no JSON`);
  return data;
}
