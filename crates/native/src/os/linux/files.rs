//! Which files a process may touch, by Landlock.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, AccessNet, BitFlags, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, make_bitflags, path_beneath_rules,
};

use gridlab_messages::message;

use crate::os::{Cell, Launch, Role};

/// What any program needs in order to start, and any compiler to find its parts.
pub(crate) const SYSTEM: &[&str] = &[
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/include",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/local/include",
    "/usr/local/lib",
    "/nix/store",
    "/etc/ld.so.cache",
    "/dev/urandom",
];

pub(super) struct Rules(OwnedFd);

pub(super) fn works() -> bool {
    knows(AccessFs::from_all(ABI::V1))
}

pub(in crate::os) fn can_move_files() -> bool {
    knows(AccessFs::Refer.into())
}

/// Whether this kernel knows any of these rights.
fn knows(rights: BitFlags<AccessFs>) -> bool {
    let ruleset = Ruleset::default().handle_access(rights);
    ruleset.and_then(Ruleset::create).is_ok_and(|made| Option::<OwnedFd>::from(made).is_some())
}

impl Rules {
    pub fn new(launch: &Launch, cell: &Cell) -> io::Result<Self> {
        let ruleset = Self::describe(launch, cell).map_err(io::Error::other)?;
        ruleset
            .map(Self)
            .ok_or_else(|| io::Error::other(message!("native-landlock-stopped").to_string()))
    }

    /// Rights that this kernel does not know are left out; seccomp covers those.
    fn describe(launch: &Launch, cell: &Cell) -> Result<Option<OwnedFd>, RulesetError> {
        let abi = ABI::V6;
        let use_files = make_bitflags!(AccessFs::{ReadFile | ReadDir | WriteFile | Truncate});
        let in_folder = match cell.role {
            Role::Run => use_files,
            Role::Build => {
                use_files
                    | make_bitflags!(AccessFs::{MakeReg | MakeDir | RemoveFile | RemoveDir | Refer})
            }
        };
        let readable =
            SYSTEM.iter().map(Path::new).chain(launch.readable.iter().map(AsRef::as_ref));
        let ruleset = Ruleset::default()
            .handle_access(AccessFs::from_all(abi))?
            .handle_access(AccessNet::from_all(abi))?
            .scope(Scope::from_all(abi))?
            .create()?
            .add_rules(path_beneath_rules(readable, AccessFs::from_read(abi)))?
            .add_rules(path_beneath_rules(["/dev/null"], use_files))?
            .add_rules(path_beneath_rules([cell.folder], in_folder))?;
        Ok(ruleset.into())
    }

    /// Binds this process and all that it starts. Allocates nothing.
    pub fn enforce(&self) -> io::Result<()> {
        // SAFETY: the call takes no pointer, and the descriptor is open.
        match unsafe { libc::syscall(libc::SYS_landlock_restrict_self, self.0.as_raw_fd(), 0) } {
            0 => Ok(()),
            _ => Err(io::Error::last_os_error()),
        }
    }
}
