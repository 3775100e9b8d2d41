/** Chromium's flags for WebRTC to a relay on loopback, even on a machine with no other interface, with nothing sent elsewhere. */
export const CHROMIUM_ARGS: readonly string[] = [
  "--allow-loopback-in-peer-connection",
  "--disable-features=WebRtcHideLocalIpsWithMdns",
  "--disable-background-networking",
];

/** The preferences that let Firefox connect to a loopback candidate, without announcing itself by mDNS. */
export const FIREFOX_PREFS: Readonly<Record<string, boolean | number>> = {
  "media.peerconnection.ice.loopback": true,
  "media.peerconnection.ice.obfuscate_host_addresses": false,
  // Without a media permission Firefox uses only the interface of the default route, which is not loopback.
  "permissions.default.microphone": 1,
};
