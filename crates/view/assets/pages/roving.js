/** @type {Record<string, number>} */
const STRIDES = {
  ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1, End: Infinity, Home: -Infinity,
};

/** Makes many controls one stop of the Tab key. Other keys move among them. */
export class Roving {
  /**
   * @param {HTMLElement} group
   * @param {string} selector Finds the controls.
   */
  constructor(group, selector) {
    this.controls = [...group.querySelectorAll(selector)].filter((control) => control instanceof HTMLElement);
    group.dataset.roving = "";
    group.addEventListener("keydown", (event) => this.key(event));
    group.addEventListener("focusin", ({ target }) => this.stopAt(target));
    this.reset();
  }

  /** Puts the stop at the first control in sight. To be called when others come into sight. */
  reset() {
    this.stopAt(this.controls.find((control) => control.checkVisibility()) ?? this.controls[0]);
  }

  /** @param {EventTarget | null} chosen */
  stopAt(chosen) {
    for (const control of this.controls) control.tabIndex = control === chosen ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (!(event.key in STRIDES) || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const visible = this.controls.filter((control) => control.checkVisibility());
    const index = visible.findIndex((control) => control === event.target) + STRIDES[event.key];
    visible[Math.max(0, Math.min(index, visible.length - 1))].focus();
  }
}
