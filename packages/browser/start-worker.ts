/** Tells the network thread from a Worker of the game's own that imports this file. */
export const THREAD_NAME = "Tautline network thread";

let loaderUrl: string | undefined;

/** Starts this very file as the network thread. */
export function startWorker(): Worker {
  return new Worker(scriptUrl(), { type: "module", name: THREAD_NAME });
}

/** A Worker's script must have the page's origin, but it may import from another, such as a CDN. */
function scriptUrl(): string {
  const { url } = import.meta;
  if (new URL(url).origin === location.origin) return url;
  loaderUrl ??= URL.createObjectURL(new Blob([`import ${JSON.stringify(url)};`], { type: "text/javascript" }));
  return loaderUrl;
}
