// Only inside this repository: `tautline` comes from its sources.

import shared from "../../vite.config.ts";

export default { ...shared, cacheDir: "../../node_modules/.vite/physics" };
