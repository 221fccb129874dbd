//! Whether a gridlab will start on Gradescope's machines.

/// The `e_machine` of an ELF header for x86-64.
const X86_64: [u8; 2] = [62, 0];
/// Ubuntu 22.04, Gradescope's default image, has glibc 2.35.
const GLIBC_MINOR: u32 = 35;

/// Why the program that begins with `bytes` can run on no image there.
pub(super) fn fault(bytes: &[u8]) -> Option<&'static str> {
    if !bytes.starts_with(b"\x7fELF") {
        return Some("is not a Linux program");
    }
    (bytes.get(18..20) != Some(&X86_64))
        .then_some("is built for another processor than Gradescope's")
}

/// Why it may not run on the default image.
pub(super) fn warning(bytes: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(bytes);
    let minor = |after: &str| after.split(['\0', '.']).next()?.parse::<u32>().ok();
    let newest = text.split("\0GLIBC_2.").skip(1).filter_map(minor).max()?;
    (newest > GLIBC_MINOR).then(|| {
        format!(
            "This gridlab asks for glibc 2.{newest}, and Gradescope's default image, Ubuntu 22.04, \
             has 2.{GLIBC_MINOR}. Choose a newer image there, or give --binary a gridlab built on Ubuntu 22.04."
        )
    })
}
