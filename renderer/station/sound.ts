/** Pitches in hertz, told apart by direction as well as height. */
const TUNES = { good: [660, 990], bad: [330, 220, 165] };
const NOTE_SECONDS = 0.16;
const VOLUME = 0.4;

let context: AudioContext | undefined;

export function play(tune: keyof typeof TUNES): void {
  context ??= new AudioContext();
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = context.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(context, { frequency, type: 'triangle' });
    const fade = new GainNode(context);
    fade.gain.setValueAtTime(VOLUME, start).linearRampToValueAtTime(0, start + NOTE_SECONDS);
    note.connect(fade).connect(context.destination);
    note.start(start);
    note.stop(start + NOTE_SECONDS);
  }
}
