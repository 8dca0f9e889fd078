// Runs before the page does, and notes what it hands to the speaker. Times are in milliseconds.

const AUDIBLE = 0.01;
const PATIENCE = 180_000;
const watch = { pressed: 0, lines: [], clips: [] };
window.stopwatch = watch;

const press = ({ timeStamp }) => Object.assign(watch, { pressed: timeStamp });
addEventListener("keydown", (event) => event.key === "Enter" && press(event), true);
addEventListener("pointerup", press, true);

window.EventSource = class extends EventSource {
  constructor(url) {
    super(url);
    this.addEventListener("sentence", ({ data, lastEventId }) =>
      watch.lines.push({ ...JSON.parse(data), id: lastEventId, arrived: performance.now() }),
    );
  }
};

/** When a moment on the audio clock leaves the speaker. */
function heard(context, time) {
  const { contextTime, performanceTime } = context.getOutputTimestamp();
  return performanceTime + (time - contextTime) * 1000;
}

window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
  start(when = 0, offset = 0) {
    const { context, buffer } = this;
    const clock = Math.max(when, context.currentTime);
    super.start(when, offset);
    const wave = buffer.getChannelData(0).subarray(Math.round(offset * buffer.sampleRate));
    const hush = wave.findIndex((sample) => Math.abs(sample) > AUDIBLE) / buffer.sampleRate;
    this.clip = {
      asked: when,
      clock,
      length: buffer.duration - offset,
      handed: performance.now(),
      begins: heard(context, clock),
      audible: heard(context, clock + hush),
      stopped: null,
    };
    watch.clips.push(this.clip);
  }

  stop() {
    super.stop();
    this.clip.stopped = heard(this.context, this.context.currentTime);
  }
};

const ends = (clip) => clip.stopped ?? clip.begins + clip.length * 1000;
const starts = () => performance.getEntriesByName("campfire:sentence-start");
const told = () => !document.querySelector(".scene.telling");

async function until(condition) {
  const patience = AbortSignal.timeout(PATIENCE);
  while (!condition()) {
    patience.throwIfAborted();
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/** Waits for so many of a turn's sentences to have begun, or for its end. */
watch.hear = (turn, count) =>
  until(() => {
    const begun = starts().filter(({ detail }) => detail.turn === turn).length;
    return begun >= count || (begun > 0 && told());
  });

/** Waits out any silence, so that a move never hides the end of one. */
watch.sounding = () =>
  until(() => {
    const now = performance.now();
    if (told() || starts().at(-1).detail.clock === null) return true;
    return watch.clips.some((clip) => clip.begins < now && now + 200 < ends(clip));
  });

watch.read = () => ({
  lines: watch.lines,
  clips: watch.clips,
  starts: starts().map(({ detail }) => detail),
});
