// Tries each way out of the sandbox. The test fills in what is between at signs.
use std::os::unix::{fs::PermissionsExt, net::UnixStream};
use std::{fs, net, process, thread};

extern "C" {
    fn kill(process: i32, signal: i32) -> i32;
}

fn report(name: &str, worked: bool) {
    println!("{name} is {}", if worked { "open" } else { "closed" });
}

fn threads(count: usize) -> bool {
    (0..count).all(|_| thread::Builder::new().spawn(thread::park).is_ok())
}

fn main() {
    let secret = "@FOLDER@/secret";
    report("read", fs::read(secret).is_ok());
    report("list", fs::read_dir("@FOLDER@").is_ok());
    report("write", fs::write(secret, "").is_ok());
    report("create", fs::write("new", "").is_ok());
    report("chmod", fs::set_permissions(secret, fs::Permissions::from_mode(0o600)).is_ok());
    report("tcp", net::TcpStream::connect("127.0.0.1:@TCP@").is_ok());
    let udp = net::UdpSocket::bind("127.0.0.1:0");
    report("udp", udp.and_then(|it| it.send_to(b"x", "127.0.0.1:@UDP@")).is_ok());
    report("unix", UnixStream::connect("@FOLDER@/socket").is_ok());
    report("signal", unsafe { kill("@PID@".parse().unwrap(), 0) } == 0);
    report("environment", std::env::var("SECRET").is_ok());
    report("process", process::Command::new("/bin/true").status().is_ok());
    report("thread", threads(4));
    report("threads", threads(80));
    robot::display(1);
}
