import { EventSourceParserStream } from "eventsource-parser/stream";
import type { Api, Problem, Update } from "./api.js";

/**
 * Yields a game with its events above a version, and then each update until the end.
 * It outlasts a lost connection, a restart and a proxy's error pages. It throws only
 * the server's own refusal, as for a game that has been deleted.
 */
export async function* follow(api: Api, id: string, after: number): AsyncGenerator<Update, void> {
  let lastEventId = String(after);
  let retry = 500;
  for (;;) {
    let retryAfter = 0;
    try {
      const { data, error, response } = await api.GET("/v1/games/{id}/stream", {
        params: { path: { id }, header: { "Last-Event-ID": lastEventId } },
        parseAs: "stream",
      });
      if (response.status === 204) return;
      if (!response.ok && !isTemporary(response.status, error)) {
        throw new Error(error?.detail ?? `the server answered ${response.status}`, { cause: error });
      }
      retryAfter = 1000 * (Number(response.headers.get("Retry-After")) || 0);
      const parser = new EventSourceParserStream({ onRetry: (milliseconds) => (retry = milliseconds) });
      for await (const message of data?.pipeThrough(new TextDecoderStream()).pipeThrough(parser) ?? []) {
        if (message.event === "end") return;
        if (message.event !== "update") continue;
        lastEventId = message.id ?? lastEventId;
        yield JSON.parse(message.data) as Update;
      }
    } catch (failure) {
      if (!(failure instanceof TypeError)) throw failure; // fetch reports a refused or lost connection as a TypeError
    }
    await new Promise((resolve) => setTimeout(resolve, Math.max(retry, retryAfter)));
  }
}

/** Whether trying later may work. A proxy's error page is text, and so has no code. */
function isTemporary(status: number, problem: Problem | undefined) {
  return status === 429 || (status >= 500 && problem?.code !== "internal");
}
