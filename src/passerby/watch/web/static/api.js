// Requests to the watcher.

// Without a login from the page's own URL, which fetch refuses. The browser sends it regardless.
export const getUrl = (path, query = {}) =>
  `${new URL(path, location.origin + location.pathname)}?${new URLSearchParams(query)}`;

export async function getJson(path, query = {}, method = "GET") {
  let response, text;
  try {
    response = await fetch(getUrl(path, query), { method, signal: AbortSignal.timeout(5000) });
    text = await response.text();
  } catch {
    throw new Error("The watcher is not answering.");
  }
  if (response.status === 401) throw new Error("The token has changed. Reload the page, and log in again.");
  if (response.status >= 502 && response.status <= 504) throw new Error("The watcher is not answering.");
  if (!response.ok) throw new Error(text);
  return JSON.parse(text);
}
