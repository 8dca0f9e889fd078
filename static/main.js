import { route } from "./shared/router.js";
import { unlockOnFirstTap } from "./shared/sound/output.js";

unlockOnFirstTap();

route({
  "": async (_, signal) => (await import("./home/index.js")).homeScreen(signal),
  board: async (code) => (await import("./friends/boards.js")).joiningScreen(code),
  case: async (id) => (await import("./home/cases.js")).caseScreen(id),
  setting: async (id) => (await import("./home/cases.js")).settingScreen(id),
  daily: async (date, signal) => (await import("./daily/index.js")).dailyScreen(date, signal),
  friend: async (code) => (await import("./friends/invitation.js")).invitationScreen(code),
  mafia: async (id, signal) => (await import("./mafia/index.js")).mafiaScreen(id, signal),
  play: async (id, signal) => (await import("./play/index.js")).playScreen(id, signal),
  training: async (run) => (await import("./training/index.js")).trainingScreen(run),
  tv: async () => (await import("./home/television-code.js")).televisionCodeScreen(),
  watch: async (id, signal) => (await import("./watch/index.js")).watchScreen(id, signal),
});
