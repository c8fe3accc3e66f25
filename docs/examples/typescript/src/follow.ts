import { EventSourceParserStream } from "eventsource-parser/stream";
import type { Api, Update } from "./api.js";

/**
 * Yields a game with its events above a version, and then each update until the
 * end, resuming when the stream closes. In a browser, EventSource does all this.
 */
export async function* follow(api: Api, id: string, after: number): AsyncGenerator<Update, void> {
  let lastEventId = String(after);
  let retry = 500;
  for (;;) {
    const { data, error, response } = await api.GET("/v1/games/{id}/stream", {
      params: { path: { id }, header: { "Last-Event-ID": lastEventId } },
      parseAs: "stream",
    });
    if (error) throw new Error(error.detail, { cause: error });
    if (response.status === 204 || !data) return;

    const parser = new EventSourceParserStream({ onRetry: (milliseconds) => (retry = milliseconds) });
    try {
      for await (const message of data.pipeThrough(new TextDecoderStream()).pipeThrough(parser)) {
        if (message.event === "end") return;
        if (message.event !== "update") continue;
        lastEventId = message.id ?? lastEventId;
        yield JSON.parse(message.data) as Update;
      }
    } catch (failure) {
      if (!(failure instanceof TypeError)) throw failure; // fetch reports a lost connection as a TypeError
    }
    await new Promise((resolve) => setTimeout(resolve, retry));
  }
}
