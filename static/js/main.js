import { route } from "./router.js";
import { unlockOnFirstTap } from "./sound/output.js";

unlockOnFirstTap();

route({
  "": async () => (await import("./door/index.js")).frontDoor(),
  case: async (id) => (await import("./door/cases.js")).caseScreen(id),
  play: async (id, signal) => (await import("./play/index.js")).playScreen(id, signal),
  watch: async (id, signal) => (await import("./watch/index.js")).watchScreen(id, signal),
});
