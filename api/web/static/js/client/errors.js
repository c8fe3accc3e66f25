/** @import {ApiError as Declared, Refusal} from "../../ants.js" */

const MOST_FAULTS_SHOWN = 3;
export const UNREACHABLE = { code: "unreachable", detail: "The server cannot be reached. Check your connection and try again." };
const REDIRECTED = { code: "unreachable", detail: "The server's address redirects to another, which is not followed." };

/** @implements {Declared} */
export class ApiError extends Error {
  name = "ApiError";

  /** @param {Refusal} problem */
  constructor(problem, retryAfter = 0) {
    const faults = problem.errors?.map((fault) => `${fault.field}: ${fault.detail}`) ?? [];
    const more = faults.length > MOST_FAULTS_SHOWN ? `; and ${faults.length - MOST_FAULTS_SHOWN} more` : "";
    super(faults.slice(0, MOST_FAULTS_SHOWN).join("; ") + more || problem.detail);
    this.code = problem.code;
    this.problem = problem;
    this.retryAfter = retryAfter;
  }
}

/**
 * @param {unknown} error
 * @param {...string} codes
 */
export function hasCode(error, ...codes) {
  return error instanceof ApiError && codes.includes(error.code);
}

/** @param {unknown} error Tells whether a later try may work. */
export const isPassing = (error) => hasCode(error, UNREACHABLE.code, "rate_limited", "unavailable");

/**
 * For a promise's catch: turns a 404 into no value.
 * @param {unknown} error
 */
export function unlessMissing(error) {
  if (!hasCode(error, "not_found")) throw error;
  return undefined;
}

/**
 * Reads a failed response: the API's problem, an error of OAuth, or a proxy's page.
 * @param {Response} response
 */
export async function refusalOf(response) {
  const { status, headers } = response;
  const problem = await response.json().catch(() => undefined);
  const asked = headers.get("Retry-After") ?? "";
  const retryAfter = 1000 * Number(asked) || Date.parse(asked) - Date.parse(headers.get("Date") ?? "") || 0;
  if (typeof problem?.code === "string") return new ApiError(problem, retryAfter);
  if (typeof problem?.error_description === "string") return new ApiError({ code: problem.error, detail: problem.error_description });
  if (status >= 500 || status === 408 || status === 429) return new ApiError(UNREACHABLE, retryAfter);
  if (status < 400) return new ApiError(REDIRECTED);
  return new ApiError({ code: "blocked", detail: `Something between you and the game refused the request, with status ${status}.` });
}
