// Sounds and read-aloud, from the browser's own audio and speech.

/**
 * Each sound is a wave and its notes: pitch in hertz, start and length in seconds.
 * @type {Record<string, [OscillatorType, ...[number, number, number][]]>}
 */
const TUNES = {
  dice: ["square", [190, 0, 0.03], [260, 0.08, 0.03], [170, 0.17, 0.03], [230, 0.29, 0.03], [150, 0.4, 0.04]],
  hop: ["triangle", [520, 0, 0.06]],
  knock: ["sine", [430, 0, 0.08], [1130, 0, 0.04], [2050, 0, 0.02]],
  clack: ["sine", [560, 0, 0.06], [1480, 0, 0.03], [2600, 0, 0.015]],
  coin: ["sine", [1180, 0, 0.07], [1570, 0.07, 0.2]],
  good: ["triangle", [523, 0, 0.12], [659, 0.1, 0.12], [784, 0.2, 0.25]],
  bad: ["triangle", [311, 0, 0.18], [233, 0.18, 0.35]],
  win: ["triangle", [523, 0, 0.15], [659, 0.15, 0.15], [784, 0.3, 0.15], [659, 0.45, 0.12], [1047, 0.6, 0.6]],
};

/** Milliseconds. Some devices never report the end of a sentence, or that they have no voices. */
const [LONGEST_SENTENCE, WAIT_FOR_VOICES] = [8000, 1500];

/** An English voice on the device itself. Any other would send the players' names to its maker. */
async function localVoice() {
  if (speechSynthesis.getVoices().length === 0)
    await new Promise((resolve) => {
      speechSynthesis.addEventListener("voiceschanged", resolve, { once: true });
      setTimeout(resolve, WAIT_FOR_VOICES);
    });
  const voices = speechSynthesis.getVoices().filter((one) => one.localService && one.lang.startsWith("en"));
  const inOwnAccent = voices.find((one) => one.lang === navigator.language);
  return voices.find((one) => one.default) ?? inOwnAccent ?? voices[0];
}

export class Speaker {
  /** @type {AudioContext | undefined} */
  #audio;

  /** @param {string} name */
  sound(name) {
    if (!TUNES[name]) return;
    const [type, ...notes] = TUNES[name];
    this.#audio ??= new AudioContext();
    const audio = this.#audio;
    if (audio.state === "suspended") audio.resume();
    for (const [frequency, start, length] of notes) {
      const [wave, volume] = [new OscillatorNode(audio, { type, frequency }), new GainNode(audio)];
      const begins = audio.currentTime + start;
      volume.gain.setValueAtTime(type === "square" ? 0.06 : 0.2, begins);
      volume.gain.exponentialRampToValueAtTime(0.001, begins + length);
      wave.connect(volume).connect(audio.destination);
      wave.start(begins);
      wave.stop(begins + length);
    }
  }

  /**
   * Reads a sentence aloud, in place of any other.
   * @param {string} text
   * @returns {Promise<boolean>} False if the device has no voice of its own.
   */
  async say(text) {
    const voice = await localVoice();
    if (!voice) return false;
    await new Promise((resolve) => {
      const words = new SpeechSynthesisUtterance(text);
      Object.assign(words, { voice, lang: voice.lang, onend: resolve, onerror: resolve });
      setTimeout(resolve, LONGEST_SENTENCE);
      speechSynthesis.cancel();
      speechSynthesis.speak(words);
    });
    return true;
  }

  close() {
    this.#audio?.close();
  }
}
