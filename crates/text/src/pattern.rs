/// A `&'static` regular expression, compiled on first use.
///
/// ```
/// assert!(gridlab_text::pattern!(r"^\d+x\d+$").is_match("8x8"));
/// ```
#[macro_export]
macro_rules! pattern {
    ($source:expr) => {{
        static COMPILED: std::sync::LazyLock<$crate::Regex> =
            std::sync::LazyLock::new(|| $crate::Regex::new($source).expect("a valid pattern"));
        &*COMPILED
    }};
}
