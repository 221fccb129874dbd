// Carries requests between Moodle and crates/wasm/src/class/moodle.rs, which decides all else.

import { LabError } from "../judge/errors.js";

/** @typedef {{url: string, type: string, maxBytes: number, seconds: number, progress: [number, number]}} Ask */
/** @typedef {{task: string} & Record<string, unknown>} Task */

/** A request's body, which holds the token. It is taken out before the class is stored. */
const BODY = "request";

/** What Moodle, or gridlab, would not do. */
export class MoodleError extends LabError {
  /** Whether what the teacher gave is at fault, so that another token may help. */
  isRefusal = false;
}

/**
 * Takes a task to its end, and gives its value.
 * @param {import("./cabinet.js").Cabinet} cabinet
 * @param {Task} task
 * @param {AbortSignal} [signal]
 * @param {(done: number, total: number) => void} [onProgress]
 */
export async function talk(cabinet, task, signal, onProgress) {
  /** @type {{task: Task, bytes?: Uint8Array}} */
  let next = { task };
  try {
    for (;;) {
      const { value, files } = await cabinet.perform({ request: { step: "moodle", ...next.task }, bytes: next.bytes, get: BODY, discard: BODY });
      if (value.failed) throw Object.assign(new MoodleError(value.failed.message, value.failed.help), { isRefusal: value.isRefusal });
      if (!value.ask) return value.done;
      onProgress?.(value.ask.progress[0], value.ask.progress[1]);
      next = await post(value.ask, await files[0][1].arrayBuffer(), signal);
    }
  } catch (error) {
    await cabinet.ask({ step: "moodle", task: "stop" });
    throw error;
  }
}

/**
 * @param {Ask} ask
 * @param {ArrayBuffer} body
 * @param {AbortSignal} [stop]
 * @returns {Promise<{task: Task, bytes?: Uint8Array}>}
 */
async function post({ url, type, maxBytes, seconds }, body, stop) {
  const timeout = AbortSignal.timeout(seconds * 1000);
  const signal = AbortSignal.any([timeout, ...(stop ? [stop] : [])]);
  try {
    const headers = { "Content-Type": type };
    const response = await fetch(url, { method: "POST", headers, body, signal, redirect: "manual", credentials: "omit", referrerPolicy: "no-referrer" });
    const bytes = await readUpTo(response, maxBytes);
    if (!bytes) return { task: { task: "too-large" } };
    // A browser does not tell which kind of redirect it was.
    return { task: { task: "answered", status: response.type === "opaqueredirect" ? 302 : response.status }, bytes };
  } catch (error) {
    stop?.throwIfAborted();
    return { task: timeout.aborted ? { task: "too-slow" } : { task: "lost", cause: /** @type {Error} */ (error).message } };
  }
}

/**
 * The body, or nothing if it is too long.
 * @param {Response} response
 * @param {number} maxBytes
 */
async function readUpTo(response, maxBytes) {
  const reader = response.body?.getReader();
  const parts = [];
  let length = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    length += part.value.length;
    if (length > maxBytes) return void (await reader?.cancel());
    parts.push(part.value);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
