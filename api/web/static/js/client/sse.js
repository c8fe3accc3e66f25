/** @typedef {{event?: string, id?: string, data?: string, retry?: string}} Message */

/**
 * Reads server-sent events as this API writes them: lines end in "\n", and no field repeats.
 * EventSource would do it, but it cannot send a token and it hides heartbeats.
 * @param {ReadableStream<BufferSource>} body
 * @param {() => void} onBytes Called whenever anything arrives.
 * @returns {AsyncGenerator<Message>}
 */
export async function* readMessages(body, onBytes) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    onBytes();
    const blocks = (unfinished + chunk.value).split("\n\n");
    unfinished = blocks.pop() ?? "";
    for (const block of blocks) {
      yield Object.fromEntries(block.split("\n").map((line) => /^([^:]*):? ?(.*)$/s.exec(line)?.slice(1) ?? []));
    }
  }
}
