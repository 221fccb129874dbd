use chardetng::EncodingDetector;
use encoding_rs::Encoding;

/// The detector is slow on all but ASCII, and learns nothing more from a longer sample.
const SAMPLE_BYTES: usize = 1 << 15;

/// Makes the detector choose Windows-1252 where a few accents fit several code pages.
const WESTERN_DOMAIN: &[u8] = b"fr";

/// Decodes a file saved in any common encoding, with every line ending turned into `\n`.
///
/// ```
/// assert_eq!(gridlab_text::decode(b"caf\xe9\r\n"), "café\n");
/// assert_eq!(gridlab_text::decode(b"\xff\xfeh\0i\0"), "hi");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_of(bytes, true).decode(bytes);
    // "\r\r\n" is what a CRLF file becomes when Windows converts it a second time.
    let text = text.trim_start_matches('\u{feff}').replace("\r\r\n", "\r\n");
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The detector's verdict. A byte order mark overrules it when the bytes are decoded.
pub(crate) fn encoding_of(bytes: &[u8], is_whole: bool) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new();
    detector.feed(&bytes[..end], is_whole && end == bytes.len());
    detector.guess(Some(WESTERN_DOMAIN), true)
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
            let line = [&bytes[..], b"\n"].concat();
            let mut lines = crate::Lines::new(&line[..], 80);
            assert_eq!(lines.next_line().unwrap().unwrap().1, text);
        }
    }
}
