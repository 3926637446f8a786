//! Bytes as text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow past the leading ASCII, and has seen enough by then.
const SAMPLE: usize = 1 << 16;

/// The text of a file, without its byte-order mark.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_of(bytes).decode(bytes).0
}

/// The encoding of `bytes`, unless a byte-order mark says otherwise.
pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], false);
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_korean_text_is_read_in_utf8_and_in_cp949() {
        for korean in ["답 8", "예제 입력 1\n3\n", "# 구름\nn = 1\n", "int a; // 똠방각하", "입력"]
        {
            assert_eq!(text(korean.as_bytes()), korean);
            assert_eq!(text(&encoding_rs::EUC_KR.encode(korean).0), korean);
        }
    }
}
