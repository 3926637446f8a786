//! clap's usage errors in Korean. Its sentences cannot be translated word by word, so each is said
//! anew from the error's kind and context.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseIntError};

use clap::error::{ContextKind, Error, ErrorKind};

const SUGGESTIONS: [ContextKind; 3] =
    [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];

/// `None` for what is no mistake in the arguments, such as a request for help.
pub fn in_korean(error: &Error) -> Option<String> {
    let mut text = mistake(error)?;
    for kind in [ContextKind::ValidValue, ContextKind::ValidSubcommand] {
        text.extend(context(error, kind).map(|valid| format!("\n  가능한 값: {valid}")));
    }
    for kind in SUGGESTIONS {
        text.extend(context(error, kind).map(|similar| format!("\n  비슷한 이름: {similar}")));
    }
    let usage = context(error, ContextKind::Usage);
    text.extend(usage.map(|usage| format!("\n\n{}", usage.replace("Usage:", "사용법:"))));
    Some(text + "\n\n자세한 사용법은 --help로 볼 수 있습니다.")
}

fn context(error: &Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty())
}

fn mistake(error: &Error) -> Option<String> {
    let part = |kind| context(error, kind).unwrap_or_default();
    let arg = part(ContextKind::InvalidArg);
    let other_arg = part(ContextKind::PriorArg);
    let value = part(ContextKind::InvalidValue);
    Some(match error.kind() {
        ErrorKind::InvalidSubcommand => {
            format!("알 수 없는 명령입니다: '{}'", part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => "명령이 필요합니다".into(),
        ErrorKind::UnknownArgument => format!("알 수 없는 인자입니다: '{arg}'"),
        ErrorKind::MissingRequiredArgument => format!("다음 인자가 필요합니다: {arg}"),
        ErrorKind::ArgumentConflict if arg == other_arg => format!("한 번만 쓸 수 있습니다: {arg}"),
        ErrorKind::ArgumentConflict => format!("함께 쓸 수 없습니다: {arg}, {other_arg}"),
        ErrorKind::TooManyValues => format!("{arg} 옵션은 값을 받지 않습니다: '{value}'"),
        ErrorKind::InvalidValue if value.is_empty() => format!("{arg}에 값이 필요합니다"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let reason = error.source().map(|source| format!("\n  {}", reason(source)));
            format!("{arg}에 쓸 수 없는 값입니다: '{value}'{}", reason.unwrap_or_default())
        }
        ErrorKind::InvalidUtf8 => "인자에 UTF-8이 아닌 글자가 있습니다".into(),
        _ => return None,
    })
}

/// Why a value's parser refused it. Our own parsers already say so in Korean.
fn reason(source: &(dyn std::error::Error + 'static)) -> String {
    if let Some(error) = source.downcast_ref::<ParseIntError>() {
        return match error.kind() {
            IntErrorKind::PosOverflow => "너무 큰 수입니다".into(),
            _ => "0 이상의 정수를 적어 주세요".into(),
        };
    }
    let said = source.to_string();
    match said.split_once(" is not in ") {
        Some((_, range)) => format!("가능한 범위: {}", range.replace("..=", "~")),
        None => said,
    }
}
