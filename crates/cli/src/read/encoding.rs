//! Bytes as text.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text in `bytes`, and how it was saved unless as plain UTF-8.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<&'static str>) {
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        let name = if encoding == UTF_8 { "UTF-8 with BOM" } else { "UTF-16" };
        return (encoding.decode_without_bom_handling(&bytes[mark..]).0, Some(name));
    }
    // Without a mark, UTF-16 shows in the zero half of each digit.
    let start = &bytes[..bytes.len().min(512)];
    let zeros = |half| start.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    if zeros(0).abs_diff(zeros(1)) > start.len() / 4 {
        let encoding = if zeros(1) > zeros(0) { UTF_16LE } else { UTF_16BE };
        return (encoding.decode_without_bom_handling(bytes).0, Some("UTF-16"));
    }
    match std::str::from_utf8(bytes) {
        Ok(text) => (text.into(), None),
        // Only the last letter is broken, so the text was cut short.
        Err(error) if error.error_len().is_none() => (String::from_utf8_lossy(bytes), None),
        Err(_) => match EUC_KR.decode_without_bom_handling_and_without_replacement(bytes) {
            Some(text) => (text, Some("CP949")),
            None => (WINDOWS_1252.decode_without_bom_handling(bytes).0, Some("Windows-1252")),
        },
    }
}

/// Whether `text` starts with so many control characters that it was never text. One stray
/// character is better shown in its place.
pub fn is_binary(text: &str) -> bool {
    let start = text.chars().take(2048);
    let is_odd = |&c: &char| c.is_control() && !c.is_whitespace() && c != '\x1b';
    let odd = start.clone().filter(is_odd).count();
    odd > 1 && odd * 20 > start.count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_control_character_does_not_make_a_file_binary() {
        assert!(!is_binary("3\0\n"));
        assert!(is_binary("PK\x03\x04\x14\0\0\0"));
    }
}
