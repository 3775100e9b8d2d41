import { byId } from "./dom.ts";

/** A wave, its first and last pitch in hertz, seconds, and volume. */
const SOUNDS = {
  shot: ["sawtooth", 700, 90, 0.09, 0.04],
  distant: ["sawtooth", 420, 70, 0.08, 0.012],
  hit: ["sine", 1500, 1300, 0.05, 0.07],
  hurt: ["square", 140, 50, 0.14, 0.05],
  kill: ["triangle", 520, 1560, 0.25, 0.1],
} as const;

let audio: AudioContext | undefined;
let on = true;

// Browsers allow sound only after a click.
addEventListener("click", () => {
  audio ??= new AudioContext();
});
byId("sound").onclick = () => {
  on = !on;
  byId("sound").setAttribute("aria-pressed", String(on));
};

export function play(name: keyof typeof SOUNDS): void {
  if (!on || audio?.state !== "running" || document.hidden) return;
  const [type, firstHertz, lastHertz, seconds, volume] = SOUNDS[name];
  const end = audio.currentTime + seconds;
  const tone = new OscillatorNode(audio, { type, frequency: firstHertz });
  const level = new GainNode(audio, { gain: volume });
  tone.frequency.exponentialRampToValueAtTime(lastHertz, end);
  level.gain.exponentialRampToValueAtTime(0.001, end);
  tone.connect(level).connect(audio.destination);
  tone.start();
  tone.stop(end);
}
