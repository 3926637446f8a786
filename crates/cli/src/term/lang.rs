//! The language of this run: `--lang`, else `SHARK_LANG`, else the system's.

use std::sync::OnceLock;

use shark_core_grid::{Lang, Text};

static LANG: OnceLock<Lang> = OnceLock::new();

/// `format!` in this run's language: `t!("{n} cells", "{n}칸")`.
macro_rules! t {
    ($en:literal, $ko:literal $(,)?) => {
        shark_core_grid::tr!($crate::term::lang::lang(), $en, $ko)
    };
}

/// `text` in this run's language.
pub fn say(text: Text) -> &'static str {
    text.get(lang())
}

/// Takes the language from a tag such as `ko`, `ko-KR` or `en_US.UTF-8`.
pub fn choose(tag: &str) {
    LANG.get_or_init(|| from_tag(tag));
}

/// Looked up at the first message, so that a plain answer never pays for it.
pub fn lang() -> Lang {
    // Unit tests read messages, and must pass on a Korean system too.
    if cfg!(test) {
        return Lang::En;
    }
    *LANG.get_or_init(|| {
        let set = |name| std::env::var(name).ok().filter(|tag| !tag.is_empty());
        let tag = ["SHARK_LANG", "LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        // Terminals on macOS set LANG. Asking the system there would load a framework at every start.
        #[cfg(windows)]
        let tag = tag.or_else(sys_locale::get_locale);
        from_tag(&tag.unwrap_or_default())
    })
}

fn from_tag(tag: &str) -> Lang {
    let language = tag.split(['-', '_', '.']).next().unwrap_or(tag);
    if language.eq_ignore_ascii_case("ko") { Lang::Ko } else { Lang::En }
}

/// A count with its English noun: `1 case`, `2 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
