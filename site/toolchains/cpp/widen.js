// In WebAssembly a `long` has 32 bits, and on the computers that grade it has 64.

const COMMENT = String.raw`//.*|/\*[^]*?\*/`;
const STRING = String.raw`R"(?<fence>\w*)\([^]*?\)\k<fence>"|"(?:\\.|[^"\\\n])*"`;
const NUMBER = String.raw`\.?\d(?:[eEpP][+-]|[\w.'])*`;
const CHARACTER = String.raw`'(?:\\.|[^'\\\n])*'`;
const TYPE = String.raw`(?:(?:long|unsigned|signed|int|double|const)\b\s*)+`;
const TOKEN = new RegExp([COMMENT, STRING, NUMBER, CHARACTER, TYPE, String.raw`\w+`].join("|"), "g");

/** The library's names that mean `long`, and their twins for `long long`. */
const TWINS = new Map(
  Object.entries({
    LONG_MAX: "LLONG_MAX",
    LONG_MIN: "LLONG_MIN",
    ULONG_MAX: "ULLONG_MAX",
    atol: "atoll",
    labs: "llabs",
    lround: "llround",
    stol: "stoll",
    stoul: "stoull",
    strtol: "strtoll",
    strtoul: "strtoull",
    __builtin_clzl: "__builtin_clzll",
    __builtin_ctzl: "__builtin_ctzll",
    __builtin_popcountl: "__builtin_popcountll",
  }),
);

/** @param {string} token */
function widenCode(token) {
  if (/^(0x[\da-f']+|0b[01']+|[\d']+)(u?l|lu)$/i.test(token)) return token.replace(/l/i, "LL");
  const words = token.split(/\s+/);
  const isLong = words.filter((word) => word === "long").length === 1 && !words.includes("double");
  if (isLong && /^[\w\s]+$/.test(token)) return token.replace("long", "long long");
  return TWINS.get(token) ?? token;
}

/** @param {string} token */
function widenFormats(token) {
  return token.startsWith('"') ? token.replace(/%%|(%[-+ #\d.*]*)l(?=[diuxXo])/g, (all, start) => (start ? `${start}ll` : all)) : token;
}

/** The program with `long long` for each `long`, on the same lines. @param {string} text */
export function widenLong(text) {
  const widened = text.replace(TOKEN, widenCode);
  return widened === text ? text : widened.replace(TOKEN, widenFormats);
}
