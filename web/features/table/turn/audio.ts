import { getPreference } from "../../../ui/preferences";

/** Times are in seconds, and pitches in hertz. */
interface Tune {
  pitches: readonly number[];
  /** Before the first note, from one note to the next, and until each has died away. */
  delay: number;
  gap: number;
  ring: number;
  loudness: number;
  /** How far a note's pitch sinks while it rings, which makes it a knock. */
  sinks?: number;
}

/** A chime waits for the knock of the move that caused it. */
const TUNES = {
  move: { pitches: [420], delay: 0, gap: 0, ring: 0.07, loudness: 0.16, sinks: 0.4 },
  turn: { pitches: [587, 880], delay: 0.1, gap: 0.11, ring: 0.3, loudness: 0.06 },
  offer: { pitches: [740, 587], delay: 0, gap: 0.14, ring: 0.35, loudness: 0.07 },
  hurry: { pitches: [988, 988, 988], delay: 0, gap: 0.14, ring: 0.12, loudness: 0.1 },
  end: { pitches: [392, 494, 587, 784], delay: 0.15, gap: 0.12, ring: 0.9, loudness: 0.06 },
} satisfies Record<string, Tune>;

const ATTACK = 0.005;

let audio: AudioContext | undefined;
/** One knock at a time: dragging a replay's slider would make a rattle of its moves. */
let knockEndsAt = 0;

function isMuted(): boolean {
  return getPreference("sound") === "off";
}

/** Some browsers allow sound only from a context that was started in a click or a key's press. */
export function wakeSound(): void {
  if (isMuted() || typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

export function playSound(name: keyof typeof TUNES): void {
  const allowed = navigator.userActivation?.hasBeenActive;
  if (allowed) wakeSound();
  // Notes that were left with a sleeping context would all sound at the first click.
  if (isMuted() || !audio || (audio.state !== "running" && !allowed)) return;
  const tune: Tune = TUNES[name];
  if (name === "move") {
    if (performance.now() < knockEndsAt) return;
    knockEndsAt = performance.now() + 1000 * tune.ring;
  }

  for (const [index, frequency] of tune.pitches.entries()) {
    const start = audio.currentTime + tune.delay + index * tune.gap;
    const end = start + tune.ring;
    const note = new OscillatorNode(audio, { frequency });
    if (tune.sinks) {
      note.frequency.setValueAtTime(frequency, start);
      note.frequency.exponentialRampToValueAtTime(frequency * tune.sinks, end);
    }
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(tune.loudness, start + ATTACK);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
