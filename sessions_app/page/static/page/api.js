// Calls the HTTP API.

const SECONDS = 30;

/** Rejects with an Error that has the API's `code` and `status`, or with neither if the shop was not reached. */
export async function request(method, path, token, body) {
  const response = await fetch(`/api/v1${path}`, {
    method,
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout?.(SECONDS * 1000),
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw Object.assign(new Error(error?.message), error && { code: error.code, status: response.status });
}

export async function* serverEvents(response) {
  const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const events = (rest + decoder.decode(read.value, { stream: true })).split("\n\n");
    rest = events.pop();
    for (const event of events) yield JSON.parse(event.slice("data:".length));
  }
}
