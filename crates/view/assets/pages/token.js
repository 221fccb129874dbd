// The token comes in the printed address. It is kept out of sight, so that no copied address has it.

const query = new URLSearchParams(location.search);
const given = query.get("token");

if (given) {
  query.delete("token");
  history.replaceState(null, "", query.size ? `?${query}` : location.pathname);
  try {
    localStorage.setItem("token", given);
  } catch {
    // Without storage, it lasts as long as this page.
  }
}

/** The newest token, which a tab of a restarted server may have brought. */
export function token() {
  try {
    return localStorage.getItem("token") ?? given;
  } catch {
    return given;
  }
}
