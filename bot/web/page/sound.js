// The page's few sounds are synthesised, so there are no files to load.

// Each note is a pitch in Hz, when it begins and how long it rings.
const TUNES = {
  turn: [
    [659, 0, 0.16],
    [880, 0.09, 0.3],
  ],
  hurry: [[1047, 0, 0.06]],
  won: [
    [523, 0, 0.25],
    [659, 0.12, 0.25],
    [784, 0.24, 0.25],
    [1047, 0.36, 0.7],
  ],
  lost: [
    [392, 0, 0.3],
    [370, 0.22, 0.3],
    [330, 0.44, 0.7],
  ],
};
const VOLUME = 0.07;
const KEY = "koloda-silent";

let audio;
let isSilent = Boolean(stored((storage) => storage.getItem(KEY)));
export const isOn = () => !isSilent;

export function toggle() {
  isSilent = !isSilent;
  stored((storage) => storage.setItem(KEY, isSilent ? "1" : ""));
  play("turn");
}

export function play(name) {
  if (isSilent || document.hidden || audio?.state !== "running") return;
  if (name === "card") return rustle();
  for (const [frequency, delay, seconds] of TUNES[name]) {
    const note = new OscillatorNode(audio, { frequency, type: "triangle" });
    fade(note, note, audio.currentTime + delay, seconds);
  }
}

function rustle() {
  const buffer = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
  buffer.getChannelData(0).forEach((_, index, samples) => {
    samples[index] = 4 * Math.random() - 2;
  });
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const paper = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1800 });
  fade(noise, noise.connect(paper), audio.currentTime, 0.09);
}

function fade(source, output, start, seconds) {
  const level = audio.createGain();
  level.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + seconds);
  output.connect(level).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

// A framed page may be refused its storage.
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

// A phone allows sound only once it has been touched, and takes it back after a call.
for (const name of ["pointerup", "keydown"]) {
  addEventListener(name, () => {
    if (isSilent || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
}
