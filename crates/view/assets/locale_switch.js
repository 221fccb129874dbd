/**
 * Makes the page's switch of locale work. The page loads again, as it does on any reload.
 * @param {(tag: string) => void} remember
 */
export function offerLocales(remember) {
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement && target.id === "locale")) return;
    remember(target.value);
    const address = new URL(location.href);
    if (address.searchParams.has("locale")) address.searchParams.set("locale", target.value);
    history.replaceState(history.state, "", address);
    location.reload();
  });
}

/** For gridlab's own server, which words each page for the cookie that asks for it. @param {string} tag */
export function rememberInCookie(tag) {
  document.cookie = `gridlab-locale=${tag}; path=/; samesite=strict`;
}
