/** The pitches of each sound's notes, in hertz. */
const TUNES = { turn: [587, 880], hurry: [988, 988, 988] };
const NOTE_SECONDS = 0.13;
const LOUDNESS = 0.12;

let audio: AudioContext | undefined;

/** Some browsers allow sound only from a context that was started in a click or a key's press. */
export function wakeSound(): void {
  if (typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

export function playSound(tune: keyof typeof TUNES): void {
  if (navigator.userActivation?.hasBeenActive) wakeSound();
  // Notes that were left with a sleeping context would all sound at the first click.
  if (!audio || (audio.state !== "running" && !navigator.userActivation?.hasBeenActive)) return;
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
