//! Whether a gridlab will start on Gradescope's machines.

use gridlab_judge::Error;
use gridlab_messages::{Message, message};

use crate::error::request;

/// The `e_machine` of an ELF header for x86-64.
const X86_64: [u8; 2] = [62, 0];
/// Ubuntu 22.04, Gradescope's default image, has glibc 2.35.
const GLIBC_MINOR: u32 = 35;
/// Enough of a program to hold its header, and the names of the libraries that it needs.
const START_BYTES: usize = 1 << 20;

/// A gridlab that is built for Linux on x86-64.
pub struct Binary(Vec<u8>);

impl Binary {
    /// The program `file`, unless it can run on no image there.
    pub fn new(file: &str, bytes: Vec<u8>) -> Result<Self, Error> {
        let cause = if !bytes.starts_with(b"\x7fELF") {
            message!("gradescope-not-linux", file)
        } else if bytes.get(18..20) != Some(&X86_64) {
            message!("gradescope-other-processor", file)
        } else {
            return Ok(Self(bytes));
        };
        Err(request(cause, message!("gradescope-binary-help")))
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// Why it may not run on the default image.
    pub fn warning(&self) -> Option<Message> {
        let text = String::from_utf8_lossy(self.0.chunks(START_BYTES).next()?);
        let minor = |after: &str| after.split(['\0', '.']).next()?.parse::<u32>().ok();
        let needed = text.split("\0GLIBC_2.").skip(1).filter_map(minor).max()?;
        (needed > GLIBC_MINOR).then(|| message!("gradescope-glibc", needed, present = GLIBC_MINOR))
    }
}
