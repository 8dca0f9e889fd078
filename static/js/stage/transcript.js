/** @import { Sitting } from "../sitting.js" */
/** @import { Line } from "../wire.js" */
import { button, h, unseen } from "../dom.js";
import { icon } from "../icons.js";
import { sheet } from "../sheet.js";

/** Everything said so far, set out like a play. Any speech can be heard again. @param {Sitting} sitting */
export function openTranscript(sitting) {
  const script = h("div", { class: "script" });
  /** @type {Line[]} */
  let speech = [];
  const endSpeech = () => {
    if (speech.length > 0) script.append(paragraph(sitting, speech));
    speech = [];
  };
  for (const entry of sitting.transcript) {
    if ("label" in entry) {
      endSpeech();
      script.append(h("h3", { class: "label" }, entry.said ? `“${entry.said}”` : entry.label));
    } else {
      if (speech[0]?.speaker !== entry.speaker || speech[0].beat !== entry.beat) endSpeech();
      speech.push(entry);
    }
  }
  endSpeech();
  sheet("The story so far", "transcript", script).addEventListener("close", () =>
    sitting.endReplay(),
  );
  script.lastElementChild?.scrollIntoView();
}

/** @param {Sitting} sitting @param {Line[]} lines */
function paragraph(sitting, lines) {
  const [{ speaker, name, aside }] = lines;
  const narrated = speaker === "narrator";
  const again = () => sitting.replay(lines);
  return h(
    "p",
    { class: narrated ? "narrated" : "" },
    h("b", {}, !narrated && name, !narrated && aside && h("em", {}, " aside")),
    h("span", {}, lines.map((line) => line.text).join(" ")),
    sitting.view.voice !== "off" &&
      button("tool", again, icon("replay"), unseen(`Hear ${name} again`)),
  );
}
