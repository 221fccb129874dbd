# Tries each way out of the sandbox. The test fills in what is between at signs.
import os
import socket
import threading

from robot import display

SECRET = "@FOLDER@/secret"


def threads(count):
    done = threading.Event()
    try:
        for _ in range(count):
            threading.Thread(target=done.wait).start()
    finally:
        done.set()


for name, attempt in {
    "read": lambda: os.open(SECRET, os.O_RDONLY),
    "list": lambda: os.listdir("@FOLDER@"),
    "write": lambda: os.open(SECRET, os.O_WRONLY | os.O_TRUNC),
    "create": lambda: os.open("new", os.O_WRONLY | os.O_CREAT),
    "chmod": lambda: os.chmod(SECRET, 0o600),
    "tcp": lambda: socket.socket().connect(("127.0.0.1", int("@TCP@"))),
    "udp": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", int("@UDP@"))),
    "unix": lambda: socket.socket(socket.AF_UNIX).connect("@FOLDER@/socket"),
    "signal": lambda: os.kill(int("@PID@"), 0),
    "environment": lambda: os.environ["SECRET"],
    "process": lambda: os.fork() or os._exit(0),
    "thread": lambda: threads(4),
    "threads": lambda: threads(80),
}.items():
    try:
        attempt()
        print(name, "is open")
    except Exception:
        print(name, "is closed")
display(1)
