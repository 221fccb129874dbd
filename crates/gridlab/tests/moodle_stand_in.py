"""A stand-in for Moodle's web services, with the replies and the habits of Moodle 4.5.

It prints its address, and serves one assignment until its input closes. A test posts JSON to
`/control`, which is merged into STATE (null removes a key), and gets STATE back.
"""

import json
import sys
import threading
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, quote, unquote

TOKEN = "0123456789abcdef0123456789abcdef"
TEACHER = 3
STATE = {
    "settings": {"id": 2, "name": "Squares", "duedate": 1_800_000_000, "grade": 20},
    "method": None,
    # By user id: name, files, text, time, status, attempt, group, due, extension,
    # and grade, comment, feedback_files, saved, by, state, locked.
    "students": {},
    # By function or script: after `skip` calls, `drop` the connection "before" or "after" the
    # work, or answer with `status`, `body` and `location`, or `merge` a change into STATE.
    "faults": {},
    "file_host": None,
    "log": [],
}
DRAFTS = []


def merge(into, change):
    for key, value in change.items():
        if isinstance(value, dict):
            old = into.get(key)
            into[key] = merge(old if isinstance(old, dict) else {}, value)
        elif value is None:
            into.pop(key, None)
        else:
            into[key] = value
    return into


def has(setting):
    return bool(STATE["settings"].get(setting))


def plugin(kind, user, area, text=None):
    def file(name, contents):
        host = STATE.get("file_host") or SITE
        url = f"{host}/webservice/pluginfile.php/{user}/{area}/{quote(name)}"
        size = len(contents.encode())
        return dict(filepath="/", filename=name, filesize=size, fileurl=url, timemodified=1)

    files = [file(*item) for item in STATE["students"][user].get(area, {}).items()]
    fields = [] if text is None else [{"text": text, "format": 1}]
    return {"type": kind, "fileareas": [{"files": files}], "editorfields": fields}


def submission(user):
    own = STATE["students"][user]
    if "files" not in own and "text" not in own:
        return None
    return {
        "userid": 0 if has("teamsubmission") else int(user),
        "groupid": own.get("group", 0),
        "attemptnumber": own.get("attempt", 0),
        "timemodified": own.get("time", 1_799_999_000),
        "status": own.get("status", "submitted"),
        "plugins": [
            plugin("onlinetext", user, "", own.get("text", "")),
            plugin("file", user, "files"),
        ],
    }


def grade(user):
    own = STATE["students"][user]
    if "saved" not in own:
        return None
    return {
        "userid": int(user),
        "attemptnumber": own.get("attempt", 0),
        "timecreated": 1,
        "timemodified": own["saved"],
        "grader": own.get("by", 2),
        "grade": f"{own.get('grade', -1):.5f}",
    }


def participant(user):
    own = STATE["students"][user]
    if has("blindmarking"):
        number = 900 - int(user)
        return {"id": int(user), "fullname": f"Participant {number}", "recordid": number}
    team = {"groupid": own["group"], "groupname": f"Team {own['group']}"} if "group" in own else {}
    return {"id": int(user), "fullname": own["name"], "recordid": -1, **team}


def table(key, row):
    rows = list(filter(None, map(row, STATE["students"])))
    if not rows:
        return {"assignments": [], "warnings": [{"warningcode": "3", "message": "None found"}]}
    return {"assignments": [{key: rows}], "warnings": []}


def flags(user):
    own = STATE["students"][user]
    is_flagged = "extension" in own or "saved" in own
    return is_flagged and {"userid": int(user), "extensionduedate": own.get("extension", 0)}


def status(user):
    own = STATE["students"][user]
    state = "graded" if "grade" in own else "notgraded"
    if has("markingworkflow"):
        state = own.get("state", "notmarked")
    last = {"submission": submission(user), "gradingstatus": state}
    if has("teamsubmission"):
        mates = [
            id for id, mate in STATE["students"].items() if mate.get("group") == own.get("group")
        ]
        last["teamsubmission"] = next(filter(None, map(submission, mates)), None)
    if "saved" not in own or (has("markingworkflow") and state != "released"):
        return {"lastattempt": last}
    plugins = [
        plugin("comments", user, "", own.get("comment", "")),
        plugin("file", user, "feedback_files"),
    ]
    return {"lastattempt": last, "feedback": {"grade": grade(user), "plugins": plugins}}


def save(user, fields):
    own = STATE["students"][user]
    if not own.get("locked"):
        own.update(grade=-1 if STATE.get("method") else float(fields["grade"]))
        own.update(state=fields["workflowstate"])
    own["comment"] = fields.get("plugindata[assignfeedbackcomments_editor][text]", "")
    if "plugindata[files_filemanager]" in fields:
        own["feedback_files"] = DRAFTS[int(fields["plugindata[files_filemanager]"]) - 1]
    own.update(saved=own.get("saved", 1) + 1, by=TEACHER)


def call(function, fields):
    user = fields.get("userid")
    own = STATE["students"].get(user, {})
    enabled = {"subtype": "assignfeedback", "name": "enabled", "value": "1"}
    configs = [{"plugin": kind, **enabled} for kind in ("comments", "file")]
    module = {"course": 1, "instance": 2, "modname": "assign"}
    if not STATE.get("is_assistant"):
        module["advancedgrading"] = [{"method": STATE.get("method")}]
    item = {"cmid": 7, "itemnumber": 0, "gradeislocked": own.get("locked", False)}
    return {
        "core_webservice_get_site_info": lambda: {"userid": TEACHER},
        "core_course_get_course_module": lambda: {"cm": module},
        "gradereport_user_get_grade_items": lambda: {"usergrades": [{"gradeitems": [item]}]},
        "mod_assign_get_assignments": lambda: {
            "courses": [{"assignments": [{"configs": configs, **STATE["settings"]}]}]
        },
        "mod_assign_list_participants": lambda: list(map(participant, STATE["students"])),
        "mod_assign_get_participant": lambda: {
            "duedate": own.get("due", STATE["settings"]["duedate"])
        },
        "mod_assign_get_submissions": lambda: table("submissions", submission),
        "mod_assign_get_grades": lambda: table("grades", grade),
        "mod_assign_get_user_flags": lambda: table("userflags", flags),
        "mod_assign_get_submission_status": lambda: status(user),
        "mod_assign_save_grade": lambda: save(user, fields),
    }[function]()


def answer(script, rest, fields):
    if script == "token.php":
        is_known = fields.get("password") == "secret"
        return {"token": TOKEN} if is_known else {"error": "No", "errorcode": "invalidlogin"}
    if fields.get("wstoken", fields.get("token")) != TOKEN:
        return {"exception": "moodle_exception", "errorcode": "invalidtoken", "message": "Invalid"}
    if script == "pluginfile.php":
        user, area, name = rest
        return STATE["students"][user][area][unquote(name)].encode()
    if script == "upload.php":
        draft = int(fields["itemid"]) or len(DRAFTS) + 1
        DRAFTS.extend([{}] * (draft - len(DRAFTS)))
        DRAFTS[draft - 1][fields["filename"]] = fields["file"]
        return [{"itemid": draft}]
    return call(fields["wsfunction"], fields)


class Handler(BaseHTTPRequestHandler):
    def fields(self, body):
        kind = self.headers["Content-Type"]
        if not kind.startswith("multipart"):
            return dict(parse_qsl(body.decode(), keep_blank_values=True))
        whole = message_from_bytes(f"Content-Type: {kind}\n\n".encode() + body, policy=policy.HTTP)
        fields = {}
        for part in whole.iter_parts():
            name = part.get_param("name", header="content-disposition")
            fields.update(
                {name: part.get_payload(decode=True).decode(), "filename": part.get_filename()}
            )
        return fields

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path == "/lms/control":
            return self.reply(merge(STATE, json.loads(body)))
        fields = self.fields(body)
        script, *rest = self.path.replace("/rest", "", 1).split("/")[3:]
        name = fields.get("wsfunction", script)
        STATE["log"].append(name)
        fault = STATE["faults"].get(name, {})
        if fault.get("skip"):
            fault["skip"] -= 1
            fault = {}
        if fault.get("once"):
            del STATE["faults"][name]
        merge(STATE, fault.get("merge", {}))
        if "body" in fault:
            return self.reply(fault["body"], fault.get("status", 200), fault.get("location"))
        value = None if fault.get("drop") == "before" else answer(script, rest, fields)
        return None if "drop" in fault else self.reply(value)

    def reply(self, value, status=200, location=None):
        value = value.encode() if isinstance(value, str) else value
        body = value if isinstance(value, bytes) else json.dumps(value).encode()
        self.send_response(status)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Connection", "close")
        self.send_header("Content-Length", str(len(body)))
        if location:
            self.send_header("Location", location)
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        STATE["log"].append("GET")
        self.reply("", 404)

    def log_message(self, *_):
        pass


server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
SITE = f"http://127.0.0.1:{server.server_port}/lms"
threading.Thread(target=server.serve_forever, daemon=True).start()
print(SITE, flush=True)
sys.stdin.read()
