use std::borrow::Cow;

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// The detector is slow, and learns nothing more from a longer sample.
const SAMPLE_BYTES: usize = 1 << 18;

/// Makes the detector choose Windows-1252 where a few accents fit several code pages.
const WESTERN_DOMAIN: &[u8] = b"fr";

/// Decodes a file saved in any common encoding, with every line ending turned into `\n`.
///
/// ```
/// assert_eq!(gridlab_text::decode(b"caf\xe9\r\n"), "café\n");
/// assert_eq!(gridlab_text::decode(b"\xff\xfeh\0i\0"), "hi");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    let text = to_text(bytes);
    let text = text.trim_start_matches('\u{feff}');
    if !text.contains('\r') {
        return text.into();
    }
    // "\r\r\n" is what a CRLF file becomes when Windows converts it a second time.
    let mut clean = Vec::with_capacity(text.len());
    let mut rest = text.as_bytes();
    loop {
        let (byte, after) = match rest {
            [b'\r', b'\r', b'\n', after @ ..] | [b'\r', b'\n', after @ ..] => (b'\n', after),
            [b'\r', after @ ..] => (b'\n', after),
            [byte, after @ ..] => (*byte, after),
            [] => return String::from_utf8(clean).expect("only ASCII was changed"),
        };
        clean.push(byte);
        rest = after;
    }
}

/// The text of a whole file, or of one line of a stream.
pub(crate) fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_of(bytes).decode(bytes).0
}

pub(crate) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    marked.or_else(|| unmarked_utf16(bytes)).unwrap_or_else(|| {
        if str::from_utf8(bytes).is_ok() {
            return UTF_8;
        }
        let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
        let mut detector = EncodingDetector::new();
        detector.feed(&bytes[..end], end == bytes.len());
        detector.guess(Some(WESTERN_DOMAIN), false)
    })
}

/// The detector does not know UTF-16. Without a mark, it shows by the zero bytes of its ASCII.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(512)];
    memchr::memchr(0, head)?;
    let zeros = |from| head.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    [(UTF_16LE, 1, 0), (UTF_16BE, 0, 1)].into_iter().find_map(|(encoding, high, low)| {
        (zeros(high) * 4 > head.len() && zeros(low) * 8 < zeros(high)).then_some(encoding)
    })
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
    fn code_pages_are_detected_in_files_and_in_streams() {
        use encoding_rs::*;
        for (text, encoding) in [
            ("1,Anaïs", WINDOWS_1252),
            ("1,Þórður Åberg", WINDOWS_1252),
            ("{“0 0 Rook”}", WINDOWS_1252),
            ("· Q · … ½-½", WINDOWS_1252),
            ("// Робот идёт до стены и считает комнаты", WINDOWS_1251),
            ("1,Иван Петров", WINDOWS_1251),
            ("// το ρομπότ μετρά τα δωμάτια", WINDOWS_1253),
            ("// 机器人走到墙壁然后数房间", GBK),
            ("// 機器人走到牆壁然後數房間", BIG5),
            ("// ロボットは壁まで歩く", SHIFT_JIS),
            ("// 로봇이 벽까지 간다", EUC_KR),
        ] {
            let bytes = encoding.encode(text).0;
            assert_eq!(decode(&bytes), text);
            let mut lines = crate::Lines::new(&bytes[..], 80).unwrap();
            assert_eq!(lines.next_line().unwrap().unwrap().1, text);
        }
    }
}
