/** Something that gridlab could not do, in words for its user. A program's own failure is a verdict instead. */
export class LabError extends Error {
  name = "LabError";

  /**
   * @param {string} message
   * @param {string | null} [help] What to try.
   */
  constructor(message, help = null) {
    super(message);
    this.help = help;
  }
}
