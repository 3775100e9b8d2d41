import type { JoinedRoom } from "tautline/client";
import { releaseControls } from "./controls.ts";
import { byId } from "./dom.ts";

/** An invite link is the page's own address with `?room=CODE`. */
const PARAMETER = "room";
const LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"];

const dialog = byId<HTMLDialogElement>("invite");
const link = byId("invite-link");

byId("open-invite").onclick = () => {
  byId("copied").textContent = "";
  releaseControls();
  dialog.showModal();
};
link.onclick = () => link.select();
byId("copy").onclick = async () => {
  byId("copied").textContent = (await copyLink()) ? "Link copied" : "The link is selected. Copy it from there.";
};

/** Sets what the Invite button shows. With no room there is no button. */
export function offerInvite(room: JoinedRoom | undefined): void {
  dialog.close();
  byId("open-invite").hidden = !room;
  byId("invite-code").textContent = room?.code ?? "";
  link.value = room ? `${location.origin}${location.pathname}?${PARAMETER}=${room.code}` : "";
  byId("invite-locked").hidden = !room?.locked;
  byId("invite-local").hidden = !LOOPBACK_HOSTS.includes(location.hostname);
}

/** The code in an invite link, or undefined if the text is not one. */
export function codeIn(text: string): string | undefined {
  return URL.canParse(text) ? (new URL(text).searchParams.get(PARAMETER) ?? undefined) : undefined;
}

/** Takes the code out of the page's address, so that neither a reload nor Back follows it again. */
export function forgetInvite(): void {
  const url = new URL(location.href);
  if (!url.searchParams.has(PARAMETER)) return;
  url.searchParams.delete(PARAMETER);
  history.replaceState(null, "", url);
}

/** If it fails, the link is left selected. */
async function copyLink(): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(link.value);
    return true;
  } catch {
    // A plain http page has no `navigator.clipboard`, but most browsers let it copy a selection.
    link.focus();
    link.setSelectionRange(0, link.value.length);
    return document.execCommand("copy");
  }
}
