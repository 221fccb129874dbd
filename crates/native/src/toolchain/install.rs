//! What to tell someone who lacks a tool.

use gridlab_messages::{Message, message};

/// How to install a tool, on each system.
#[derive(Clone, Copy)]
pub(crate) struct Install {
    /// Its package for each of [`MANAGERS`].
    pub packages: [&'static str; 5],
    /// A command, and a site for those who lack its package manager.
    pub macos: (&'static str, Option<&'static str>),
    /// A command.
    pub windows: &'static str,
}

/// What each family of distributions is called in /etc/os-release, and how it installs.
const MANAGERS: [(&[&str], &str); 5] = [
    (&["debian", "ubuntu"], "apt install"),
    (&["fedora", "rhel"], "dnf install"),
    (&["arch"], "pacman -S"),
    (&["suse", "opensuse"], "zypper install"),
    (&["alpine"], "apk add"),
];

impl Install {
    pub fn on_macos(self, variable: &str) -> Message {
        match self.macos {
            (command, Some(site)) => message!("native-install-or-visit", command, site, variable),
            (command, None) => message!("native-install", command, variable),
        }
    }

    /// For the distribution that has this text in /etc/os-release.
    pub fn on_linux(self, os_release: &str, variable: &str) -> Message {
        let values = os_release
            .lines()
            .filter_map(|line| line.strip_prefix("ID=").or(line.strip_prefix("ID_LIKE=")));
        let names: Vec<&str> = values.flat_map(|value| value.split([' ', '"', '\''])).collect();
        let mut choices = MANAGERS.iter().zip(self.packages);
        match choices.find(|((family, _), _)| family.iter().any(|name| names.contains(name))) {
            Some(((_, command), package)) => {
                message!("native-install", command = format!("sudo {command} {package}"), variable)
            }
            None => message!("native-install-package", package = self.packages[0], variable),
        }
    }
}
