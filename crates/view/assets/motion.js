// Animation is the difference between two positions.

/** Whether the user has asked for less motion. */
export function wantsStillness() {
  return window.matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @param {number[]} square The transform that puts a piece there. */
export function placing([x, y]) {
  return `translate(${x}px, ${y}px) scale(0.01)`;
}

/** @param {SVGSVGElement} svg */
function piecesOf(svg) {
  return [...svg.querySelectorAll("g")].filter((element) => element.dataset.at).map((element) => ({
    element,
    figure: element.dataset.figure ?? "",
    key: `${element.dataset.figure} ${element.dataset.at}`,
    at: (element.dataset.at ?? "").split(",").map(Number),
  }));
}

/**
 * The squares between two, if the picture draws a trail from one to the other.
 * @param {SVGSVGElement} svg
 * @param {number[]} from
 * @param {number[]} to
 */
function wayBetween(svg, from, to) {
  const trail = svg.querySelector("polyline.trail");
  const squares = trail instanceof SVGPolylineElement ? [...trail.points].map(({ x, y }) => [x - 0.5, y - 0.5]) : [];
  const fits = squares.length < 12 && `${squares[0]}` === `${from}` && `${squares.at(-1)}` === `${to}`;
  return fits ? squares : [from, to];
}

/**
 * Slides each piece that is new to its square from the nearest like one that has gone. Others fade.
 * @param {SVGSVGElement} before
 * @param {SVGSVGElement} after
 */
export function animate(before, after) {
  if (wantsStillness() || before.getAttribute("viewBox") !== after.getAttribute("viewBox")) return;
  const [was, is] = [piecesOf(before), piecesOf(after)];
  const [wasKeys, isKeys] = [was, is].map((pieces) => new Set(pieces.map(({ key }) => key)));
  const gone = was.filter(({ key }) => !isKeys.has(key));
  for (const { element, figure, at } of is.filter(({ key }) => !wasKeys.has(key))) {
    const distance = (/** @type {number[]} */ [x, y]) => 2 * Math.abs(x - at[0]) + Math.abs(y - at[1]);
    // A piece may be crowned on its way, which changes its letter's case.
    const alike = gone.filter((other) => other.figure.toLowerCase() === figure.toLowerCase());
    const [source] = alike.sort((a, b) => distance(a.at) - distance(b.at));
    if (!source) {
      element.animate({ opacity: [0, 1] }, 160);
      continue;
    }
    gone.splice(gone.indexOf(source), 1);
    const way = wayBetween(after, source.at, at).map(placing);
    // A piece that was dragged goes on from where it was let go.
    const transform = source.element.style.transform ? [source.element.style.transform, placing(at)] : way;
    element.animate({ transform }, { duration: 200 * (transform.length - 1), easing: "ease-in-out" });
  }
  for (const { element } of gone) {
    element.classList.replace("piece", "leaving");
    delete element.dataset.at;
    after.append(element);
    element.animate({ opacity: [1, 0] }, 260).onfinish = () => element.remove();
  }
}
