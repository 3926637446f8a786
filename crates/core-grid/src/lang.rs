//! Words for people. Every message is written in both languages at once, so a missing
//! translation does not compile.

/// A language that messages come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    /// English.
    En,
    /// Korean.
    Ko,
}

/// Fixed words in both languages. For words around values, see [`tr!`](crate::tr).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    en: &'static str,
    ko: &'static str,
}

impl Text {
    /// The same words in English and in Korean.
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        Self { en, ko }
    }

    /// A symbol that no language changes, such as `N`.
    pub const fn symbol(symbol: &'static str) -> Self {
        Self::new(symbol, symbol)
    }

    /// The words in `lang`.
    pub const fn get(self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => self.en,
            Lang::Ko => self.ko,
        }
    }
}

/// Words around values, in both languages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    en: String,
    ko: String,
}

impl Sentence {
    /// What `words` gives in each language.
    pub fn new(words: impl Fn(Lang) -> String) -> Self {
        Self { en: words(Lang::En), ko: words(Lang::Ko) }
    }

    /// The words in `lang`.
    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Ko => &self.ko,
        }
    }
}

/// `format!` in a language: `tr!(lang, "{n} cells", "{n}칸")`.
#[macro_export]
macro_rules! tr {
    ($lang:expr, $en:literal, $ko:literal $(,)?) => {
        if $lang == $crate::Lang::Ko { format!($ko) } else { format!($en) }
    };
}
