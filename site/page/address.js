/** This page's address, without its locale, which is each reader's own choice. */
export function pageAddress() {
  const address = new URL(location.href);
  if (address.searchParams.has("locale")) address.searchParams.delete("locale");
  return address.href;
}
