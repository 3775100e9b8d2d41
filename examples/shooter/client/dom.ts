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

export function onSubmit(id: string, listener: () => void): void {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    listener();
  });
}

export function colour(hue: number, lightness = 62): string {
  return `hsl(${hue} 90% ${lightness}%)`;
}
