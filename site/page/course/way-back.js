// The lecture's pages know nothing of courses. This tab remembers which one their links lead back to.

const KEY = "gridlab/course";

/** @param {string | undefined} named What `?course=` says. */
export function rememberCourse(named) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ named, site: siteOf(location.href) }));
  } catch {
    // Then the browser's Back button is the way back.
  }
}

/** @param {string} address A page's. */
const siteOf = (address) => new URL(".", address).href;

/** @returns {string | undefined} */
function remembered() {
  try {
    const { named, site } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    return site === siteOf(location.href) ? named : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps the course in every link to index.html, also in those that the page makes later. */
export function keepCourseInLinks() {
  const course = remembered();
  if (!course) return;
  const index = new URL("index.html", location.href).href;
  const renew = () => {
    for (const link of document.querySelectorAll("a")) {
      if (link.href.split(/[?#]/)[0] !== index) continue;
      const address = new URL(link.href);
      if (address.searchParams.has("course")) continue;
      address.searchParams.set("course", course);
      link.href = address.href;
    }
  };
  renew();
  new MutationObserver(renew).observe(document.body, { subtree: true, childList: true, attributeFilter: ["href"] });
}
