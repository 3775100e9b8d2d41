import type { LinkReport } from "../messages.ts";
import { type Choices, describeChoices, PRESETS } from "./choices.ts";
import { MARKUP, STYLE } from "./markup.ts";

/** A game listens for these on its window or document, and must not take a click on the panel for a shot. */
const KEPT_EVENTS = ["pointerdown", "mousedown", "touchstart", "click", "wheel", "keydown", "contextmenu"];

/** The panel's elements. It shows the choices that it is given, and reports what the player changes. */
export class PanelView {
  readonly graphs: HTMLElement;
  readonly #root: ShadowRoot;

  constructor(change: (changes: Partial<Choices>) => void) {
    // A shadow root keeps the page's styles out.
    const host = document.documentElement.appendChild(document.createElement("tautline-panel"));
    const root = host.attachShadow({ mode: "open" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    root.adoptedStyleSheets = [sheet];
    root.innerHTML = MARKUP;
    this.#root = root;
    this.graphs = this.#byId("graphs");

    for (const [name, preset] of Object.entries(PRESETS)) {
      const button = this.#byId("presets").appendChild(document.createElement("button"));
      button.textContent = name;
      button.onclick = () => change(preset);
    }
    this.#byId("toggle").onclick = () => change({ open: Boolean(this.#byId("panel").hidden) });
    // A change of nothing still gets a report, which lists any recordings that have been added meanwhile.
    this.#byId("panel").onpointerenter = () => change({});
    root.addEventListener("input", ({ target }) => {
      const { name, type, checked, value } = target as HTMLInputElement;
      change({ [name]: type === "checkbox" ? checked : type === "range" ? Number(value) : value });
    });
    for (const type of KEPT_EVENTS) host.addEventListener(type, (event) => event.stopPropagation());
    // After a click or a drag, the keys go back to the game. A list keeps the focus until a choice is made.
    root.addEventListener("click", (event) => {
      const focused = root.activeElement as HTMLElement | null;
      if ((event as MouseEvent).detail > 0 && focused?.tagName !== "SELECT") setTimeout(() => this.#blur());
    });
    this.#control("recording").onchange = () => this.#blur();
  }

  show(choices: Choices, hasWorld: boolean, report?: LinkReport): void {
    this.#byId("panel").hidden = !choices.open;
    const words = describeChoices(choices);
    const toggle = this.#byId("toggle");
    toggle.textContent = ["Network", ...words].join(" · ");
    toggle.ariaExpanded = String(choices.open);
    toggle.classList.toggle("spoiled", words.length > 0);

    for (const [index, preset] of Object.values(PRESETS).entries()) {
      const isChosen = Object.entries(preset).every(([name, value]) => choices[name as keyof Choices] === value);
      this.#byId("presets").children[index].ariaPressed = String(isChosen);
    }
    for (const name of ["rttMs", "jitterMs", "lossPercent"] as const) {
      const slider = this.#control(name);
      slider.valueAsNumber = choices[name];
      (slider.nextElementSibling as Element).textContent = `${choices[name]} ${name === "lossPercent" ? "%" : "ms"}`;
    }
    for (const name of ["fec", "prediction", "interpolation"] as const) {
      const box = this.#control(name);
      box.checked = choices[name] ?? true;
      (box.parentElement as HTMLElement).hidden = name !== "fec" && !hasWorld;
    }

    const names = [...new Set(["", ...(report?.recordings ?? []), choices.recording])];
    this.#control("recording").replaceChildren(...names.map((name) => new Option(name || "None", name)));
    this.#control("recording").value = choices.recording;
    const note = this.#byId("note");
    const hint = report?.recordings.length === 0 && ` For a recording, put NAME.down and NAME.up in ${report.folder}/.`;
    note.textContent = report?.problem ?? `Added to this tab's real packets, both ways.${hint || ""}`;
    note.classList.toggle("problem", report?.problem !== undefined);
  }

  #blur(): void {
    (this.#root.activeElement as HTMLElement | null)?.blur();
  }

  #byId(id: string): HTMLElement {
    return this.#root.getElementById(id) as HTMLElement;
  }

  #control(name: keyof Choices): HTMLInputElement {
    return this.#root.querySelector(`[name=${name}]`) as HTMLInputElement;
  }
}
