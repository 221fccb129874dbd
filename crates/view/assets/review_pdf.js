// A student's PDF in the browser's own viewer. Its bytes get their type here, so they are never
// taken for a page, and the viewer stays as it is while the rest of the page changes.

class PdfAnswer extends HTMLElement {
  static observedAttributes = ["data-bytes"];
  #address = "";
  #root = this.attachShadow({ mode: "open" });

  attributeChangedCallback() {
    URL.revokeObjectURL(this.#address);
    const { bytes = "", name = "", save = "" } = this.dataset;
    const contents = Uint8Array.from(atob(bytes), (character) => character.charCodeAt(0));
    this.#address = URL.createObjectURL(new Blob([contents], { type: "application/pdf" }));
    const link = Object.assign(document.createElement("a"), { href: this.#address, download: name, textContent: save, part: "link" });
    const viewer = Object.assign(document.createElement("iframe"), { src: this.#address, title: name, part: "viewer" });
    // A browser that has no viewer would save the file unasked.
    this.#root.replaceChildren(...(navigator.pdfViewerEnabled ? [viewer, link] : [link]));
  }

  disconnectedCallback() {
    URL.revokeObjectURL(this.#address);
  }
}

customElements.define("pdf-answer", PdfAnswer);
