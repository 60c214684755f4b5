// The show's sounds, all synthesised. A tune is a list of [start, semitones above A 440, length] in seconds.

import { isSilent } from "./device.js";

const run = (step, length, ...pitches) => pitches.map((pitch, place) => [place * step, pitch, length]);
const chord = (start, length, ...pitches) => pitches.map((pitch) => [start, pitch, length]);

export const TUNES = {
  arrive: ["sine", run(0.07, 0.16, 3, 10, 15)],
  done: ["triangle", run(0.08, 0.2, 10, 15)],
  turn_page: ["sine", run(0.09, 0.25, -2, 3)],
  up_next: ["triangle", run(0.14, 0.35, 7, 3, 10)],
  go: ["square", [...run(0.11, 0.1, -2, -2), ...chord(0.22, 0.45, 3, 10)]],
  fanfare: ["square", [...run(0.12, 0.13, -2, 3, 7, 10), [0.6, 7, 0.12], ...chord(0.72, 0.7, 3, 7, 10)]],
  score: ["triangle", [[0, 14, 0.1], [0.08, 19, 0.5]]],
  pass: ["triangle", run(0.07, 0.12, 5, 1, -4)],
  tick: ["sine", [[0, 17, 0.06]]],
  time: ["sawtooth", [...chord(0, 0.4, -17, -16), ...chord(0.45, 0.9, -24, -23)]],
  foul: ["sine", [...run(0.03, 0.05, 30, 32, 30, 32, 30), ...Array.from({ length: 16 }, (_, n) => [0.3 + n * 0.03, 30 + (n % 2) * 2, 0.05])]],
  cheer: ["triangle", [...run(0.07, 0.2, 3, 7, 10, 15, 19), ...chord(0.4, 0.9, 3, 10, 15, 22)]],
  pop: ["sine", run(0.04, 0.1, 0, 12)],
  drumroll: ["triangle", Array.from({ length: 30 }, (_, n) => [n * 0.055, -26 + n / 5, 0.07])],
  groan: ["sawtooth", [...run(0.26, 0.28, -11, -12, -13), [0.78, -14, 0.8]]],
  flag: ["square", run(0.12, 0.12, -5, -11)],
};
const LOUDNESS = { sine: 0.25, triangle: 0.25, square: 0.11, sawtooth: 0.17 };

let speakers = null;

export function play(cue) {
  if (!TUNES[cue] || isSilent()) return;
  speakers ??= new AudioContext();
  speakers.resume();
  perform(TUNES[cue], speakers);
}

export function perform([type, notes], audio) {
  for (const [offset, pitch, length] of notes) {
    const [tone, volume, start] = [audio.createOscillator(), audio.createGain(), audio.currentTime + offset];
    tone.type = type;
    tone.frequency.value = 440 * 2 ** (pitch / 12);
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS[type], start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.01, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
