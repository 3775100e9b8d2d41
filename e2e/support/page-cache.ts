import puppeteer, { type Page, type Viewport } from "puppeteer-core";
import { chromiumOptions } from "./browsers.ts";

/** Playwright turns the back/forward cache off and cannot follow a page out of it, so this tab goes through Puppeteer. */
export async function withPageCache(use: (page: Page) => Promise<void>, defaultViewport?: Viewport): Promise<void> {
  const { executablePath, args = [] } = chromiumOptions(["--no-sandbox"]);
  const browser = await puppeteer.launch({ executablePath, args, defaultViewport });
  try {
    const page = await browser.newPage();
    await page.evaluateOnNewDocument(closeLinksOnLeaving);
    await use(page);
  } finally {
    await browser.close();
  }
}

/**
 * Chromium caches no page that has an open link, and the client's stay open until the server has answered its goodbye.
 * That is a race with the navigation, so this closes them at once.
 */
function closeLinksOnLeaving(): void {
  for (const Link of [RTCPeerConnection, WebSocket]) {
    const construct = (_: unknown, given: unknown[]): object => {
      const link: { close(): void } = Reflect.construct(Link, given);
      addEventListener("pagehide", () => link.close());
      return link;
    };
    Object.assign(globalThis, { [Link.name]: new Proxy(Link, { construct }) });
  }
}
