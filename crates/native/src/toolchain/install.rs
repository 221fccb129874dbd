//! What to tell someone who lacks a tool.

/// How to install a tool, on each system.
#[derive(Clone, Copy)]
pub(crate) struct Install {
    /// Its package for each of [`MANAGERS`].
    pub packages: [&'static str; 5],
    pub macos: &'static str,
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
    /// For the distribution that has this text in /etc/os-release.
    pub fn on_linux(self, os_release: &str) -> String {
        let values = os_release
            .lines()
            .filter_map(|line| line.strip_prefix("ID=").or(line.strip_prefix("ID_LIKE=")));
        let names: Vec<&str> = values.flat_map(|value| value.split([' ', '"', '\''])).collect();
        let mut choices = MANAGERS.iter().zip(self.packages);
        match choices.find(|((family, _), _)| family.iter().any(|name| names.contains(name))) {
            Some(((_, command), package)) => format!("run `sudo {command} {package}`"),
            None => format!("get the package that Debian calls `{}`", self.packages[0]),
        }
    }
}
