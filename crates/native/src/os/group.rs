use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, setpgid};

/// A process group that cannot outlive gridlab.
///
/// Its leader is a shell that kills the group when its input closes, which it does however gridlab
/// ends. Until the leader is waited for, the group's id cannot pass to anyone else.
pub(super) struct Group {
    leader: Child,
}

impl Group {
    /// A new group, which `command` will join.
    pub fn around(command: &mut Command) -> io::Result<Self> {
        let leader = Command::new("/bin/sh")
            .args(["-c", "trap '' HUP INT TERM; read _; kill -s KILL 0"])
            .env_clear()
            .current_dir("/")
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        // Under an emulator, `spawn` may return before the leader has made its group.
        let _ = setpgid(Some(Pid::from_child(&leader)), None);
        let group = Self { leader };
        command.process_group(group.id());
        Ok(group)
    }

    pub fn id(&self) -> i32 {
        self.leader.id() as i32
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // Waiting closes the leader's input first.
        let _ = self.leader.wait();
    }
}
