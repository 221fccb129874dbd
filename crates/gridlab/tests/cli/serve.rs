use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::common::Lab;

const PAGES: [&str; 9] =
    ["checkers", "control", "queens", "ricochet", "robot", "search", "shape", "tictactoe", "world"];
const PROGRAM: &str = "# gridlab: robot-square\nfrom robot import *\ndisplay(9) # a secret\n";

struct Served {
    child: Child,
    port: u16,
    token: String,
}

impl Served {
    fn start(lab: &Lab, args: &[&str]) -> Self {
        let mut command = lab.command(&[&["serve", "--no-open"], args].concat());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (port, page) = line.strip_prefix("http://127.0.0.1:").unwrap().split_once('/').unwrap();
        let token = page.trim_start_matches("program?token=").into();
        Self { child, port: port.parse().unwrap(), token }
    }

    fn bare() -> Self {
        Self::start(&Lab::new(), &["--port", "0"])
    }

    /// The status and the body. A `Host` is added unless `headers` has one.
    fn send(&self, request: &str, headers: &str, body: &[u8]) -> (u16, String) {
        let own = format!("Host: 127.0.0.1:{}\r\n", self.port);
        let host = if headers.contains("Host:") { "" } else { &own };
        let head = format!("{request} HTTP/1.1\r\n{host}{headers}Connection: close\r\n\r\n");
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        (reply[9..12].parse().unwrap(), reply.split_once("\r\n\r\n").unwrap().1.into())
    }

    fn get(&self, path: &str) -> (u16, String) {
        self.send(&format!("GET {path}"), "", b"")
    }

    fn post(&self, path: &str, file: &[u8]) -> Value {
        let length = format!("Content-Length: {}\r\n", file.len());
        let (status, body) = self.send(&format!("POST {path}"), &length, file);
        assert_eq!(status, 200, "{path}: {body}");
        serde_json::from_str(&body).unwrap()
    }

    #[track_caller]
    fn says(&self, path: &str, file: &[u8], phrase: &str) {
        let answer = self.post(path, file);
        let text = answer["html"].as_str().or(answer["problem"].as_str()).unwrap();
        assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
    }

    fn awaits(&self, phrase: &str) -> Value {
        let deadline = Instant::now() + Duration::from_secs(60);
        loop {
            let news = self.post(&format!("/program/news?token={}", self.token), b"");
            if news["html"].as_str().is_some_and(|html| html.contains(phrase)) {
                return news;
            }
            assert!(Instant::now() < deadline, "no {phrase:?} in {news}");
            std::thread::sleep(Duration::from_millis(50));
        }
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn only_its_own_pages_are_answered() {
    let served = Served::bare();
    let status = |headers: &str| served.send("POST /queens", headers, b"").0;
    assert_eq!(status(&format!("Origin: http://127.0.0.1:{}\r\n", served.port)), 200);
    assert_eq!(status("Host: localhost:8000\r\nOrigin: http://localhost:8000\r\n"), 200);
    for foreign in [
        "Host: example.test",
        "Host: localhost.example.test:80",
        "Origin: http://example.test",
        "Origin: http://127.0.0.1:1",
        "Origin: null",
        "Sec-Fetch-Site: cross-site\r\nSec-Fetch-Dest: script",
    ] {
        assert_eq!(status(&format!("{foreign}\r\n")), 403, "{foreign}");
    }
    let link = "Sec-Fetch-Site: cross-site\r\nSec-Fetch-Dest: document\r\n";
    assert_eq!(served.send("GET /queens", link, b"").0, 200);
}

#[test]
fn the_program_needs_the_token_and_no_other_file_is_served() {
    let lab = Lab::new();
    lab.write("count.py", PROGRAM).write("notes.js", "a secret");
    let served = Served::start(&lab, &["count.py", "--port", "0"]);
    served.awaits("a secret");
    for question in ["news", "case", "world"] {
        for token in ["", "0", &served.token[1..], &format!("{}0", served.token)] {
            let request = format!("POST /program/{question}?token={token}");
            assert_eq!(served.send(&request, "", b"").0, 403);
        }
    }
    let (status, page) = served.get("/program");
    assert!(status == 200 && !page.contains("count.py") && !page.contains(&served.token));
    for path in
        ["/count.py", "/notes.js", "/assets/notes.js", "/assets/../notes.js", "/program/news"]
    {
        assert_eq!(served.get(path).0, 404, "{path}");
    }
    assert_eq!(served.get("/assets/board.js").0, 200);
}

#[test]
fn every_save_is_judged_and_a_fault_does_not_end_that() {
    let lab = Lab::new();
    lab.write("count.py", PROGRAM);
    let served = Served::start(&lab, &["count.py", "--port", "0"]);
    served.awaits("Wrong answer");
    lab.write("count.py", "# gridlab: robot-sqare\n");
    served.awaits("Did you mean robot-square?");
    lab.write("count.py", "# gridlab: robot-square\nprint(\n");
    let version = served.awaits("Compile error")["version"].as_str().unwrap().to_owned();
    let again = served.post(&format!("/program/news?after={version}&token={}", served.token), b"");
    assert_eq!(again["html"], Value::Null);
}

#[test]
fn a_folder_is_judged_when_a_file_comes_or_changes() {
    let lab = Lab::new();
    lab.write("lab/main.py", "# gridlab: robot-square\nimport count\ncount.rooms()\n");
    let served = Served::start(&lab, &["lab", "--port", "0"]);
    served.awaits("ModuleNotFoundError");
    lab.write("lab/count.py", "from robot import *\ndef rooms(): display(1)\n");
    served.awaits("Wrong answer");
    lab.write("lab/count.py", "\nprint(\n");
    served.awaits("Line 2 of count.py");
}

#[test]
fn a_file_that_cannot_be_watched_is_refused_at_once() {
    let lab = Lab::new();
    lab.write("count.py", PROGRAM);
    lab.run(&["serve", "absent.py", "--no-open"]).says(2, &["there is no file absent.py"]);
    lab.run(&["serve", "-", "--no-open"]).says(2, &["needs a file"]);
    lab.run(&["serve", "count.py", "-e", "nothing", "--no-open"]).says(2, &["no exercise"]);
}

#[test]
fn a_busy_port_gets_another() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let served = Served::start(&Lab::new(), &["--port", &port.to_string()]);
    assert_ne!(served.port, port);
    assert_eq!(served.get("/").0, 200);
}

#[test]
fn a_large_body_is_refused_unread() {
    let (status, why) = Served::bare().send("POST /checkers", "Content-Length: 99999999\r\n", b"");
    assert_eq!((status, why.as_str()), (413, "The file is larger than the limit of 16 MiB.\n"));
}

#[test]
fn no_value_of_any_field_breaks_a_page() {
    let served = Served::bare();
    let fields = [
        "act at to ply moves route shift fen position you level game",
        "at to hand width height pieces position tool side",
        "at to n queens",
        "angle opening unfolded grip_x=0.5&grip_y=0.5&point_y=0&point_x",
        "family kind world moves guess",
        "n step",
        "at pick moves you values",
        "at width gaps width=1&height=1&gaps width=2&start above tool",
    ];
    for (page, fields) in PAGES.iter().zip(fields) {
        for field in fields.split(' ') {
            for value in ["", "0", "1", "-1", "a1", "zz99", "1e-300", "NaN", "%C3%A9%3Cq%3E"] {
                let (status, body) = served.get(&format!("/{page}?{field}={value}"));
                assert!(matches!(status, 200 | 400), "/{page}?{field}={value}: {status}");
                assert!(!body.contains("<q>"), "/{page}?{field}={value}");
            }
        }
    }
}

#[test]
fn saved_addresses_keep_their_meaning() {
    let served = Served::bare();
    for (address, phrase) in [
        ("/robot?family=pyramid&world=2&guess=25", "Right: 25 rooms"),
        ("/control?width=3&height=3&pieces=Ra1,bb2", "5 squares under control"),
        ("/control?width=4096&height=4096&pieces=Ra1", "8,190 squares under control"),
        ("/queens?n=4&queens=a1&act=complete", "No solution keeps these queens"),
        ("/search?n=8&step=9999", "Permutations: solved after 2,843 candidates"),
        ("/tictactoe?moves=b2,b3&you=both", "X to move, and wins"),
        ("/ricochet?angle=90&opening=0.5", "travels 2 and leaves after 1 bounce"),
        ("/world?width=3&height=2&gaps=b1,b2&start=a1", "cannot reach c2"),
        ("/checkers?fen=B:W15,23:B10&you=both&at=d6&to=d2", "Black played 10x19x26"),
        ("/checkers?fen=B:W15,23:B10&you=both&at=d6&to=c5", "can capture"),
    ] {
        served.says(address, b"", phrase);
    }
}

#[test]
fn files_are_read_as_people_save_them() {
    let served = Served::bare();
    let games =
        "\u{feff}[Black \"Zoë\"]\r\n[White \"<b>\"]\r\n1. 11-15 *\r\n\r\n1. 9-14 9-14 *\r\n";
    let wide: Vec<u8> =
        format!("\u{feff}{games}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    served.says("/checkers?act=open&file=a.pdn", &wide, "Zoë v &lt;b&gt;");
    served.says("/checkers?act=open&file=a.pdn&game=2", &wide, "a.pdn, line 5");
    served.says("/checkers?act=open&file=a.pdn&game=3", &wide, "a.pdn has only 2 games");
    served.says("/checkers?act=open&file=a.pdn", b"", "a.pdn holds no game");
    served.says("/checkers?act=open&file=a.pdn", b"1. 9-18", "a.pdn, line 1");
    served.says("/world?act=open&file=w.txt", b"xxx\r\nx x\r\n", "5 rooms, starting at a2");
    served.says("/world?act=open&file=w.txt", b"xx\nx?\n", "w.txt, line 2");
}
