//! Takes over before `main`, and gives each case a forked copy, or else restored data.

use std::fs::{File, OpenOptions};
use std::io;

use crate::{system, warm, wire};

/// Comparing more data than this after each case takes longer than a fork, or than a new process.
const MOST_DATA_WITH_FORK: usize = 4 << 20;
const MOST_DATA: usize = 64 << 20;

#[used]
#[cfg_attr(all(unix, not(target_vendor = "apple")), link_section = ".init_array")]
#[cfg_attr(target_vendor = "apple", link_section = "__DATA,__mod_init_func")]
// After the section XCU, in which older standard libraries set themselves up.
#[cfg_attr(windows, link_section = ".CRT$XCV")]
static BEFORE_MAIN: extern "C" fn() = {
    extern "C" fn start() {
        if is_set("GRIDLAB_RUNNER") {
            serve().unwrap_or_else(fail);
        }
    }
    start
};

fn is_set(name: &str) -> bool {
    std::env::var_os(name).is_some()
}

fn fail(error: io::Error) {
    wire::get().tell("fault", 0, &error.to_string());
    std::process::exit(0);
}

fn serve() -> io::Result<()> {
    wire::get().streams = Some(system::copy_streams()?);
    system::redirect(1, OpenOptions::new().append(true).open("out")?);
    system::redirect(0, system::silent_pipe()?);
    std::panic::set_hook(Box::new(|panic| {
        let literal = panic.payload().downcast_ref::<&str>().copied();
        let text = literal.or(panic.payload().downcast_ref::<String>().map(String::as_str));
        let line = panic.location().map_or("0".into(), |place| wire::Line(place).to_string());
        wire::get().tell("crash", line, text.unwrap_or("panic!"));
    }));
    let forks = is_set("GRIDLAB_FORK");

    wire::get().tell("ready", 0, "");
    wire::get().await_case();
    while forks && !system::fork_case()? {
        wire::get().await_case();
    }
    if is_set("GRIDLAB_WARM") {
        warm::run(if forks { MOST_DATA_WITH_FORK } else { MOST_DATA }, begin_case);
    }
    begin_case();
    Ok(())
}

fn begin_case() {
    if is_set("GRIDLAB_INPUT") {
        File::open("in").map_or_else(fail, |file| system::redirect(0, file));
        #[cfg(all(unix, target_pointer_width = "64"))]
        std::fs::read("in").map_or_else(fail, crate::keyboard::type_in);
    }
}
