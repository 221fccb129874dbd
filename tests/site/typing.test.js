// Programs that are typed key by key come out as they were typed.

import assert from "node:assert/strict";
import { test } from "node:test";

import { startSite } from "./harness.js";
import { openExercise, program, type } from "./student.js";

const site = await startSite();
/** Longer than the editor takes to offer a list, and to let a key accept from it. */
const PAUSE_MILLISECONDS = 220;

const PYTHON = `# Up to 100 rooms
rooms_seen = 100
height = 1
rooms = 0
n = 1
while can_move("N"):
    height += n
    n = rooms
display(height)`;

const CPP = `int main() {
    int rooms_seen = 100;
    int rooms[] = {
        1,
        rooms_seen
    };
    if (canMove('N')) {
        display(rooms[0]); // }
    } else {
        return 1;
    }
}`;

/** Types as a student does, who leaves indenting to the editor and stops to think at each line's end. */
async function typeKeyByKey(page, text) {
  await type(page, "");
  const lines = text.split("\n");
  for (const [index, line] of lines.entries()) {
    if (index > 0) await page.keyboard.press("Enter");
    const endsBlock = /^\w/.test(line) && lines[index - 1]?.startsWith(" ");
    if (endsBlock) await page.keyboard.press("Backspace");
    await page.keyboard.type(line.trimStart());
    await page.waitForTimeout(PAUSE_MILLISECONDS);
  }
}

test("Enter makes a new line, and no bracket comes twice", async (t) => {
  const page = await openExercise(t, site);
  for (const [language, text] of [["Python", PYTHON], ["C++", CPP]]) {
    await page.locator("#language").selectOption(language);
    await typeKeyByKey(page, text);
    assert.equal(await program(page), text);
  }
});

test("a completion is taken only from a list that was opened, moved in, or asked for by Tab", async (t) => {
  const page = await openExercise(t, site);
  const list = () => page.getByRole("option", { name: "height" }).waitFor().then(() => page.waitForTimeout(PAUSE_MILLISECONDS));
  for (const [keys, typed] of [
    [["Enter"], "he\n"],
    [["ArrowDown", "Enter"], "height"],
    [["Control+Space", list, "Enter"], "height"],
    [["Tab"], "height"],
    [["ArrowDown", "=", "h", list, "Enter"], "he=h\n"],
    [["Control+Space", list, "=", "h", list, "Enter"], "he=h\n"],
  ]) {
    await type(page, "height = 1\n");
    await page.keyboard.type("he");
    await list();
    for (const key of keys) await (key === list ? list() : page.keyboard.press(key));
    assert.equal(await program(page), `height = 1\n${typed}`, `${keys}`);
  }
});
