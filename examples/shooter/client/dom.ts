const FADE_MS = 500;

export function byId<Element extends HTMLElement = HTMLInputElement>(id: string): Element {
  return document.getElementById(id) as Element;
}

/** Strings become text nodes, so nothing that a player types is ever read as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** Replaces the form's listener, if it has one. */
export function onSubmit(id: string, listener: () => void): void {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    listener();
  };
}

export function colour(hue: number, lightness = 62): string {
  return `hsl(${hue} 90% ${lightness}%)`;
}

export function nameTag({ name, hue }: { name: string; hue: number }): HTMLElement {
  const tag = element("b", element("bdi", name));
  tag.style.color = colour(hue, 70);
  return tag;
}

/** Adds an entry to a log that keeps the newest `limit`. It is `.faded` after `lifeMs`. */
export function showAndFade(log: HTMLElement, entry: HTMLElement, limit: number, lifeMs: number): void {
  log.append(entry);
  if (log.childElementCount > limit) log.firstElementChild?.remove();
  const fade = entry.animate({ opacity: [1, 0] }, { delay: lifeMs - FADE_MS, duration: FADE_MS });
  fade.onfinish = () => entry.classList.add("faded");
}
