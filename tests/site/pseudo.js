// A made-up locale, in which no letter is English and each message is 40% longer than in English.
// Text that still has English letters did not come from a locale.

import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

import { Visitor, parse, serialize } from "@fluent/syntax";

import { readAll } from "../../site/build/files.js";

const LOCALES = "crates/messages/locales";
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ALIKE = "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

const disguised = (text) => text.replace(/[a-z]/gi, (letter) => ALIKE[LETTERS.indexOf(letter)]);

function textsOf(message) {
  const texts = [];
  const visitor = new Visitor();
  visitor.visitTextElement = (element) => texts.push(element);
  visitor.visit(message);
  return texts;
}

const lengthOf = (message) => textsOf(message).reduce((sum, { value }) => sum + value.length, 0);
const messagesOf = (resource) => resource.body.filter(({ type }) => type === "Message");

/** Doubles letters evenly until the message has `length` characters. Markup stays as it is. */
function disguise(message, length) {
  const texts = textsOf(message);
  const whole = texts.map(({ value }) => value).join("\0");
  const letters = whole.match(/[a-z]/gi)?.length ?? 0;
  const share = Math.max(0, length - whole.length) / letters;
  let owed = 0;
  const parts = message.id.name.endsWith("-html") ? /<[^>]*>|&\w+;|[a-z]/gi : /[a-z]/gi;
  const changed = whole.replace(parts, (part) => {
    if (part.length > 1) return part;
    owed += share;
    const more = Math.round(owed);
    owed -= more;
    return disguised(part).repeat(1 + more);
  });
  const values = changed.split("\0");
  texts.forEach((text, index) => (text.value = values[index]));
}

/** Writes it in `folder`. It is made from the Spanish, which also has the rules and the exercises. */
export function writePseudoLocale(folder) {
  const english = readAll(`${LOCALES}/en`).flatMap(([, bytes]) => messagesOf(parse(bytes.toString())));
  const lengths = new Map(english.map((message) => [message.id.name, lengthOf(message)]));
  for (const [name, bytes] of readAll(`${LOCALES}/es`)) {
    let text = bytes.toString();
    if (name.endsWith(".ftl")) {
      const resource = parse(text);
      for (const message of messagesOf(resource)) disguise(message, 1.4 * (lengths.get(message.id.name) ?? 0));
      text = serialize(resource, {});
    } else if (name.endsWith(".md")) {
      text = text.replace(/```[^]*?```|[a-z]/gi, (part) => (part.length > 1 ? part : disguised(part)));
    } else {
      text = text.replace(/(?<== )["[].*/g, disguised);
    }
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
}
