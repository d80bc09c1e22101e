import { getPreference } from "../../../ui/preferences";

/** Times are in seconds, and pitches in hertz. */
interface Sound {
  pitches: readonly number[];
  /** The times before the first note, between two notes, and until a note has faded. */
  delay: number;
  gap: number;
  duration: number;
  volume: number;
  /** The factor by which a note's pitch falls while it sounds, which makes it a knock. */
  pitchDrop?: number;
}

/** The delays let the sound of the move that caused a chime finish first. */
const SOUNDS = {
  move: { pitches: [420], delay: 0, gap: 0, duration: 0.07, volume: 0.16, pitchDrop: 0.4 },
  turn: { pitches: [587, 880], delay: 0.1, gap: 0.11, duration: 0.3, volume: 0.06 },
  offer: { pitches: [740, 587], delay: 0, gap: 0.14, duration: 0.35, volume: 0.07 },
  hurry: { pitches: [988, 988, 988], delay: 0, gap: 0.14, duration: 0.12, volume: 0.1 },
  end: { pitches: [392, 494, 587, 784], delay: 0.15, gap: 0.12, duration: 0.9, volume: 0.06 },
} satisfies Record<string, Sound>;

const ATTACK = 0.005;

let audio: AudioContext | undefined;
/** Move sounds never overlap, or dragging a replay's slider would rattle. */
let moveSoundEndsAt = 0;

function isMuted(): boolean {
  return getPreference("sound") === "off";
}

/** Opening the sound device takes long enough to delay the answer to a tap, so it is done ahead. */
export function prepareAudio(): void {
  if (audio || isMuted() || typeof AudioContext === "undefined") return;
  audio = new AudioContext();
  audio.suspend().catch(() => {});
}

/** Some browsers allow sound only from a context that was started in a click or a key's press. */
export function unlockAudio(): void {
  prepareAudio();
  if (!isMuted()) audio?.resume().catch(() => {});
}

export function playSound(name: keyof typeof SOUNDS): void {
  const allowed = navigator.userActivation?.hasBeenActive;
  if (allowed) unlockAudio();
  // Notes that are scheduled on a suspended context would all sound at the first click.
  if (isMuted() || !audio || (audio.state !== "running" && !allowed)) return;
  const sound: Sound = SOUNDS[name];
  if (name === "move") {
    if (performance.now() < moveSoundEndsAt) return;
    moveSoundEndsAt = performance.now() + 1000 * sound.duration;
  }

  for (const [index, frequency] of sound.pitches.entries()) {
    const start = audio.currentTime + sound.delay + index * sound.gap;
    const end = start + sound.duration;
    const note = new OscillatorNode(audio, { frequency });
    if (sound.pitchDrop) {
      note.frequency.setValueAtTime(frequency, start);
      note.frequency.exponentialRampToValueAtTime(frequency * sound.pitchDrop, end);
    }
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(sound.volume, start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(0.001, end);
    note.connect(envelope).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
