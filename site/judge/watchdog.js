const BEAT_MS = 250;

/** Calls back when a time is up. It counts beats, so that a computer's sleep uses up nothing. */
export class Watchdog {
  #beatsLeft = Infinity;
  #timer;

  /** @param {() => void} onExpiry */
  constructor(onExpiry) {
    this.#timer = setInterval(() => {
      if (--this.#beatsLeft < 0) onExpiry();
    }, BEAT_MS);
  }

  /** Starts the count again. @param {number} seconds */
  allow(seconds) {
    this.#beatsLeft = (seconds * 1000) / BEAT_MS;
  }

  stop() {
    clearInterval(this.#timer);
  }
}
