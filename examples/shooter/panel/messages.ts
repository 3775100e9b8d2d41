import { latest, request } from "tautline";
import { Network, NetworkReply, Resends } from "../generated/panel.js";

export const panelMessages = {
  network: request(7, Network, NetworkReply),
  resends: latest(8, Resends, { from: "server" }),
};

export type PanelProtocol = typeof panelMessages;
