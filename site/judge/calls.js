// Calls from the page to a worker, and their answers.

import { say } from "../../crates/view/assets/say.js";
import { LabError } from "./errors.js";
import { knowTranslations, speech, useTranslation } from "./messages.js";
import { unpackBytes } from "./unpack.js";

/** @typedef {(notice: any) => void} Listener Hears what a call reports before it answers. */
/** @typedef {{resolve: (value: any) => void, reject: (error: unknown) => void, listener?: Listener}} Waiting */

/** A worker, as the page sees it. */
export class Remote {
  #port;
  #end;
  /** @type {Map<number, Waiting>} */
  #waiting = new Map();
  #lastId = 0;
  /** Why it was closed. @type {{reason: unknown} | null} */
  #closed = null;

  /**
   * @param {MessagePort} port
   * @param {() => void} end Ends the worker.
   */
  constructor(port, end) {
    this.#port = port;
    this.#end = end;
    port.onmessage = ({ data }) => this.#hear(data);
  }

  /** Starts an ordinary worker. @param {Blob} script */
  static async start(script) {
    const address = URL.createObjectURL(new Blob([await unpackBytes(script)], { type: "text/javascript" }));
    const worker = new Worker(address);
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(speech(), [port2]);
    const remote = new Remote(port1, () => {
      worker.terminate();
      URL.revokeObjectURL(address);
    });
    worker.onerror = () => remote.close(cannotStart());
    return remote;
  }

  get isClosed() {
    return this.#closed !== null;
  }

  /**
   * @param {string} name
   * @param {unknown[]} values
   * @param {Listener} [listener]
   * @returns {Promise<any>}
   */
  call(name, values, listener) {
    if (this.#closed) return Promise.reject(this.#closed.reason);
    return new Promise((resolve, reject) => {
      this.#waiting.set(++this.#lastId, { resolve, reject, listener });
      this.#port.postMessage({ id: this.#lastId, name, values });
    });
  }

  /** Ends the worker, whatever it is doing. @param {unknown} reason What its unanswered calls fail with. */
  close(reason) {
    if (this.#closed) return;
    this.#closed = { reason };
    this.#port.close();
    this.#end();
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }

  /** @param {any} message */
  #hear(message) {
    const waiting = this.#waiting.get(message.id);
    if (waiting === undefined) return;
    if ("notice" in message) return waiting.listener?.(message.notice);
    this.#waiting.delete(message.id);
    if (!("error" in message)) return waiting.resolve(message.value);
    const { text, help } = message.error;
    waiting.reject(new LabError(String(text), help ? String(help) : null));
  }
}

export function cannotStart() {
  return new LabError(say("script-browser-no-worker"), say("script-browser-no-worker-help"));
}

/**
 * Makes this worker answer calls. A handler's last argument sends a notice.
 * @param {Record<string, (...values: any[]) => unknown>} handlers
 */
export function answerCalls(handlers) {
  globalThis.onmessage = ({ data: { translation, others }, ports: [port] }) => {
    useTranslation(translation);
    knowTranslations(others);
    port.onmessage = async ({ data: { id, name, values } }) => {
      /** @type {Listener} */
      const notify = (notice) => port.postMessage({ id, notice });
      try {
        port.postMessage({ id, value: await handlers[name](...values, notify) });
      } catch (error) {
        const text = error instanceof Error ? error.message : String(error);
        port.postMessage({ id, error: { text, help: error instanceof LabError ? error.help : null } });
      }
    };
  };
}

/** A worker that is started when first needed, and again after it has been closed. */
export class Restartable {
  #start;
  /** @type {Promise<Remote> | null} */
  #starting = null;
  /** @type {Remote | null} */
  #started = null;

  /** @param {() => Promise<Remote>} start */
  constructor(start) {
    this.#start = start;
  }

  /** @returns {Promise<Remote>} */
  get() {
    if (this.#started?.isClosed) this.#starting = this.#started = null;
    this.#starting ??= this.#start().then(
      (remote) => (this.#started = remote),
      (error) => {
        this.#starting = null;
        throw error;
      },
    );
    return this.#starting;
  }

  /** @param {unknown} reason */
  close(reason) {
    this.#started?.close(reason);
  }

  /** Closes it, even if it is still starting. */
  end() {
    this.#starting?.then((remote) => remote.close(new DOMException("Stopped", "AbortError")), () => {});
    this.#starting = this.#started = null;
  }
}
