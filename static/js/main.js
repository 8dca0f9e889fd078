import { route } from "./router.js";
import { unlockOnFirstTap } from "./sound/output.js";

unlockOnFirstTap();

route({
  "": async (_, signal) => (await import("./door/index.js")).frontDoor(signal),
  case: async (id) => (await import("./door/cases.js")).caseScreen(id),
  daily: async (date, signal) => (await import("./daily/index.js")).dailyScreen(date, signal),
  play: async (id, signal) => (await import("./play/index.js")).playScreen(id, signal),
  watch: async (id, signal) => (await import("./watch/index.js")).watchScreen(id, signal),
});
