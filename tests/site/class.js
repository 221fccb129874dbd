// Small classes for the tests of grading in a tab. The students are placeholders.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { scratch } from "../browser/harness.js";

export const RIGHT = readFileSync("examples/class/student-a.py", "utf8");

/** Writes `files` in the scratch folder `name`, and gives its path. */
export function folderOf(name, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(scratch, name, file)), { recursive: true });
    writeFileSync(path.join(scratch, name, file), text);
  }
  return path.join(scratch, name);
}

/** Runs Python's zip tool. */
export const zipTool = (cwd, ...args) => execFileSync("python3", ["-m", "zipfile", ...args], { cwd });

/** Writes Moodle's download of `students`, each `[name, file, text]`, and gives its path. Their ids count from 101. */
export function downloadOf(name, students) {
  const folder = ([student], index) => `${student}_${101 + index}_assignsubmission_file`;
  const top = folderOf(name, Object.fromEntries(students.map((student, index) => [`${folder(student, index)}/${student[1]}`, student[2]])));
  zipTool(top, "-c", `${top}.zip`, ...students.map(folder));
  return `${top}.zip`;
}

/** Writes Moodle's worksheet for the same students, and gives its path. */
export function worksheetOf(students) {
  const rows = students.map(([name], index) => `"Participant ${101 + index}","${name}","Submitted for grading",,20.00,Yes,-,\n`);
  const header = 'Identifier,"Full name",Status,Grade,"Maximum grade","Grade can be changed","Last modified (grade)","Feedback comments"\n';
  writeFileSync(path.join(scratch, "worksheet.csv"), header + rows.join(""));
  return path.join(scratch, "worksheet.csv");
}

/** Calls `grade` of gridlab.js, with the files at these paths. Gives the output's files as text, or `{error}`. */
export function grade(page, { submissions, exercises, worksheet, ...rest }) {
  const bytes = (file) => (file?.startsWith("/") ? [...readFileSync(file)] : file);
  const job = { ...rest, submissions: bytes(submissions), exercises: exercises.map(bytes), worksheet: bytes(worksheet) };
  return page.evaluate(async ({ submissions, exercises, worksheet, ...rest }) => {
    const typed = (given) => (Array.isArray(given) ? Uint8Array.from(given) : given);
    try {
      const { grades, files } = await globalThis.gridlab.grade({ ...rest, submissions: typed(submissions), exercises: exercises.map(typed), worksheet: typed(worksheet) });
      const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
      return { grades, files: Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, decoder.decode(bytes)])) };
    } catch (error) {
      return { error: error.message };
    }
  }, job);
}
