//! Where an assignment is, and so the only place that a token may go.

use std::fmt::{self, Display};
use std::net::IpAddr;

use gridlab_judge::Error;
use gridlab_messages::message;
use http::Uri;
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

const PAGE: &str = "/mod/assign/view.php";
const FILES: &str = "/webservice/pluginfile.php";

/// The address of an assignment in a Moodle that is reached over HTTPS, or on loopback.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Address {
    /// Without a slash at its end.
    site: String,
    module: u64,
    is_loopback: bool,
}

impl Address {
    /// Whether `text` is meant as an address, and not as a path.
    pub fn is_meant(text: &str) -> bool {
        let text = text.trim().to_lowercase();
        text.starts_with("https://") || text.starts_with("http://") || text.contains(PAGE)
    }

    /// Reads what a browser shows on any of an assignment's pages.
    pub fn parse(text: &str) -> Result<Self, Error> {
        // No error quotes the text, since a token may have been pasted in its place.
        let refusal =
            || Error::request(message!("moodle-bad-address"), message!("moodle-bad-address-help"));
        let text = text.trim();
        let whole = if text.contains("://") { text.into() } else { format!("https://{text}") };
        let uri: Uri = whole.parse().map_err(|_| refusal())?;
        let origin = origin(&uri).ok_or_else(refusal)?;
        let folder = uri.path().strip_suffix(PAGE).filter(|folder| is_plain(folder));
        let fields = uri.query().unwrap_or_default().split('&');
        let module = fields.filter_map(|field| field.strip_prefix("id=")?.parse().ok()).next_back();
        let (folder, module) = folder.zip(module).ok_or_else(refusal)?;

        let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
        let is_loopback = host.eq_ignore_ascii_case("localhost")
            || host.parse().is_ok_and(|address: IpAddr| address.is_loopback());
        if !origin.starts_with("https:") && !is_loopback {
            let cause = message!("moodle-not-https", site = origin);
            return Err(Error::request(cause, message!("moodle-not-https-help")));
        }
        Ok(Self { site: origin + folder, module, is_loopback })
    }

    /// The Moodle's own address.
    pub fn site(&self) -> &str {
        &self.site
    }

    /// Whether it is on this computer.
    pub fn is_loopback(&self) -> bool {
        self.is_loopback
    }

    /// The page at which a teacher gets a token, after logging in as they always do.
    pub fn token_page(&self) -> String {
        let query = "service=moodle_mobile_app&passport=1&confirmed=1";
        format!("{}/admin/tool/mobile/launch.php?{query}", self.site)
    }

    pub(crate) fn module(&self) -> u64 {
        self.module
    }

    /// A file's address that Moodle gave, unless it leads anywhere but to this Moodle's files.
    pub(crate) fn own_file(&self, url: &str) -> Option<String> {
        let uri: Uri = url.parse().ok()?;
        let path = origin(&uri)? + uri.path();
        let rest = path.strip_prefix(&self.site)?.strip_prefix(FILES)?;
        let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        ((rest.is_empty() || rest.starts_with('/')) && is_plain(rest))
            .then(|| path.clone() + &query)
    }
}

/// The scheme, host and port in one spelling. None for what two clients might read differently.
fn origin(uri: &Uri) -> Option<String> {
    let scheme = uri.scheme_str()?.to_lowercase();
    let usual_port = match &*scheme {
        "https" => ":443",
        "http" => ":80",
        _ => return None,
    };
    let authority = uri.authority()?.as_str().to_lowercase();
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-._:[]".contains(c);
    let authority = authority.strip_suffix(usual_port).unwrap_or(&authority);
    let is_host = !uri.host()?.is_empty() && authority.chars().all(is_allowed);
    is_host.then(|| format!("{scheme}://{authority}"))
}

/// Whether a path stays in the folder where it begins.
fn is_plain(path: &str) -> bool {
    let path = percent_decode_str(path).decode_utf8_lossy();
    path.split(['/', '\\']).all(|part| part != "..")
}

impl Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{PAGE}?id={}", self.site, self.module)
    }
}

impl From<Address> for String {
    fn from(address: Address) -> Self {
        address.to_string()
    }
}

impl TryFrom<String> for Address {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        Self::parse(&text)
    }
}

#[cfg(test)]
mod tests {
    use super::Address;

    fn site(text: &str) -> Option<String> {
        Address::parse(text).ok().map(|address| address.site)
    }

    #[test]
    fn any_page_of_an_assignment_names_it() {
        for text in [
            "https://example.edu/lms/mod/assign/view.php?id=7",
            " HTTPS://Example.edu:443/lms/mod/assign/view.php?action=grading&id=7#top\n",
            "example.edu/lms/mod/assign/view.php?id=7&userid=9",
        ] {
            let address = Address::parse(text).unwrap();
            assert_eq!(address.to_string(), "https://example.edu/lms/mod/assign/view.php?id=7");
        }
        assert_eq!(site("https://example.edu/course/view.php?id=7"), None);
        assert_eq!(site("https://example.edu/mod/assign/view.php?userid=7"), None);
    }

    #[test]
    fn only_loopback_may_go_without_https() {
        let is_taken = |host| site(&format!("http://{host}/mod/assign/view.php?id=7")).is_some();
        assert!(["localhost", "127.0.0.1:8480", "[::1]:80"].into_iter().all(is_taken));
        let others = ["example.edu", "127.0.0.1.example.edu", "localhost@example.edu", "10.0.0.1"];
        assert!(!others.into_iter().any(is_taken));
    }

    #[test]
    fn a_file_must_be_this_moodles() {
        let address = Address::parse("https://example.edu/lms/mod/assign/view.php?id=7").unwrap();
        for own in ["/5/a%20b.py", "?file=%2F5%2Fa.py"] {
            let url = format!("https://example.edu/lms/webservice/pluginfile.php{own}");
            assert_eq!(address.own_file(&url), Some(url));
        }
        for other in [
            "https://example.org/lms/webservice/pluginfile.php/5/a.py",
            "http://example.edu/lms/webservice/pluginfile.php/5/a.py",
            "https://example.edu:8443/lms/webservice/pluginfile.php/5/a.py",
            "https://example.edu@example.org/lms/webservice/pluginfile.php/5/a.py",
            "https://example.edu/lms2/webservice/pluginfile.php/5/a.py",
            "https://example.edu/lms/webservice/pluginfile.php/%2e%2E/../../other/a.php",
        ] {
            assert_eq!(address.own_file(other), None, "{other}");
        }
    }
}
