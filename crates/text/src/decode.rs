use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes a file saved in any common encoding, with every line ending turned into `\n`.
///
/// ```
/// assert_eq!(gridlab_text::decode(b"caf\xe9\r\n"), "café\n");
/// assert_eq!(gridlab_text::decode(b"\xff\xfeh\0i\0"), "hi");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    let text = match utf16(bytes) {
        Some(encoding) => encoding.decode_with_bom_removal(bytes).0,
        None => decode_narrow(bytes),
    };
    let text = text.trim_start_matches('\u{feff}');
    let (mut clean, mut rest) = (String::with_capacity(text.len()), text);
    while let Some((line, after)) = rest.split_once('\r') {
        clean.extend([line, "\n"]);
        // "\r\r\n" is what a CRLF file becomes when Windows converts it a second time.
        rest = after.strip_prefix("\r\n").or(after.strip_prefix('\n')).unwrap_or(after);
    }
    clean + rest
}

/// Recognises UTF-16 by its byte order mark, or by the zero bytes of its ASCII characters.
pub(crate) fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xff, 0xfe, ..] => return Some(UTF_16LE),
        [0xfe, 0xff, ..] => return Some(UTF_16BE),
        _ => {}
    }
    let head = &bytes[..bytes.len().min(512)];
    let zeros = |from| head.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if odd * 4 > head.len() && even * 8 < odd {
        Some(UTF_16LE)
    } else if even * 4 > head.len() && odd * 8 < even {
        Some(UTF_16BE)
    } else {
        None
    }
}

/// Decodes UTF-8, or else the legacy code page that fits best.
pub(crate) fn decode_narrow(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    if bytes.starts_with(b"\xef\xbb\xbf") {
        return String::from_utf8_lossy(&bytes[3..]);
    }
    if let Ok(text) = std::str::from_utf8(bytes) {
        return text.into();
    }
    // Accents scattered among ASCII letters are too little for the detector, which then guesses
    // wildly. Other scripts give it runs of high bytes.
    let run = bytes.windows(4).position(|run| run.iter().all(|byte| !byte.is_ascii()));
    let encoding = if let Some(run) = run {
        // It is slow, and learns nothing more from a longer sample.
        let end = bytes.len().min(run + (1 << 18));
        let mut detector = chardetng::EncodingDetector::new();
        detector.feed(&bytes[..end], end == bytes.len());
        detector.guess(None, false)
    } else {
        WINDOWS_1252
    };
    encoding.decode_without_bom_handling(bytes).0
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_encoding_reads_alike() {
        let text = "// año\nint x;\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            little.clone(),
            big.clone(),
            [b"\xff\xfe", &little[..]].concat(),
            [b"\xfe\xff", &big[..]].concat(),
            [b"\xef\xbb\xbf", text.as_bytes()].concat(),
            b"// a\xf1o\r\nint x;\r\n".to_vec(),
            b"// a\xf1o\rint x;\r".to_vec(),
        ] {
            assert_eq!(decode(&bytes), text);
        }
    }

    #[test]
    fn other_scripts_are_detected() {
        let text = "// Робот идёт до стены и считает комнаты";
        assert_eq!(decode(&encoding_rs::WINDOWS_1251.encode(text).0), text);
    }
}
