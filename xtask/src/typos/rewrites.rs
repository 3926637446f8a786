//! The kinds of slip, and those within one line as patterns and their replacements. The formatters put spaces around
//! a binary operator, which tells it from a template's bracket or a sign.

use Kind::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Kind {
    Table,
    Constant,
    Size,
    Bound,
    Name,
    Operator,
    Term,
    Guard,
    Aliased,
    Reset,
    Dropped,
    Moved,
    Capacity,
    Narrow,
    Exit,
}

impl Kind {
    /// The other kinds are wrong ideas of what is enough. They only test the suite, unless `--kind`
    /// names them.
    pub fn is_typo(self) -> bool {
        !matches!(self, Capacity | Narrow | Exit)
    }
}

/// What the word `LIMIT` in a replacement stands for, each in a slip of its own.
pub const LIMITS: [&str; 6] = ["20", "128", "300", "1000", "2000", "2500"];

pub const REWRITES: &[(Kind, &str, &str)] = &[
    (Bound, " < ", " <= "),
    (Bound, " <= ", " < "),
    (Bound, " > ", " >= "),
    (Bound, " >= ", " > "),
    (Bound, r"range\((\w+)\)", "range($1 - 1)"),
    (Bound, r"range\((\w+)\)", "range(1, $1)"),
    (Bound, r"(; \w+ <=? \w+);", "$1 - 1;"),
    (Bound, r"range\((\d), (\w+),", "range($1, $2 - 1,"),
    (Bound, r"; ([ijrcxy])\+\+\)", "; $1 += 2)"),
    (Name, r"\[([^\[\]:]+)\]\[([^\[\]:]+)\]", "[$2][$1]"),
    (Name, r"(\[|[-+] )i\b", "${1}j"),
    (Name, r"(\[|[-+] )j\b", "${1}i"),
    (Name, r"(\[|[-+=] )([dns]?)x\b", "${1}${2}y"),
    (Name, r"(\[|[-+=] )([dns]?)y\b", "${1}${2}x"),
    (Name, r"(\[|[-+=] )([dn]?)r\b", "${1}${2}c"),
    (Name, r"(\[|[-+=] )([dn]?)c\b", "${1}${2}r"),
    (Name, r"\[n([xyrc])\]\[n([xyrc])\]", "[$1][$2]"),
    (Size, r"\[([A-Za-z]+)\]([\[;])", "[$1 - 1]$2"),
    (Size, r"\* (\w+) for", "* ($1 - 1) for"),
    (Operator, r" \+ ", " - "),
    (Operator, " - ", " + "),
    (Operator, r" \+= ", " = "),
    (Operator, r" \+= ", " -= "),
    (Operator, " -= ", " += "),
    (Operator, r"\]\+\+", "]--"),
    (Operator, r"\]--", "]++"),
    (Operator, r"\] = ", "] == "),
    (Operator, " == ", " != "),
    (Operator, " != ", " == "),
    (Operator, " && ", " || "),
    (Operator, r" \|\| ", " && "),
    (Operator, " and ", " or "),
    (Operator, " or ", " and "),
    (Term, r" [-+] (1|N|n|five|gone|moved)\b", ""),
    (Term, r" \* s\b", ""),
    (Term, r"\((\w+) % N\)", "$1"),
    (Term, r"(Math\.)?max\(\w+, (.*)\)(;?)$", "$2$3"),
    (Guard, r" (&&|\|\||and|or) (!|not )?[\w\[\]]+( [<>=!]=? \w+)?( &| \|| and| or|\)|:|;)", "$4"),
    (Guard, r"(\(|if )!?[\w\[\]]+( [<>=!]=? \w+)? (&&|\|\||and|or) ", "$1"),
    (Guard, r"0 <= (\w+ <)", "$1"),
    (Aliased, r"\[(\[\w+\] \* .+) for _ in range\((\w+)\)\]", "[$1] * $2"),
    (Aliased, r"\[(\[\w+\] \* .+) for _ in range(\(\w+ \+ 2\))\]", "[$1] * $2"),
    (Aliased, r"\[row\[:\] for row in (\w+)\]", "$1[:]"),
    (Aliased, r"\[row\[:\] for row in (\w+)\]", "$1"),
    (Aliased, r"new = \[\[0\].*", "new = grid"),
    (Aliased, r"\.clone\(\)", ""),
    (Aliased, r"tmp = new int.*", "tmp = map;"),
    (Aliased, r"next = new int\[5\].*", "next = pattern;"),
    (Aliased, r"next = new boolean.*", "next = sky;"),
    (Aliased, r"(auto|\(vector<vector<int>>)& ", "$1 "),
    (Aliased, "> tmp = ", ">& tmp = "),
    (Capacity, r"^(\s*)(\w+)(\.(push|push_back|add)\(.*;)$", "${1}if ($2.size() < LIMIT) $2$3"),
    (Capacity, r"^(\s*)(\w+)(\.(append|add)\(.*\))$", "${1}if len($2) < LIMIT: $2$3"),
    (Narrow, r"\bint\b( [\w, =]+[;\[])", "short$1"),
    (Narrow, r"^(\s*)int( \w+ = 0[;,])", "${1}float$2"),
    (Narrow, r"^(\s*)int( \w+ = [01][;,])", "${1}byte$2"),
    (Narrow, r"\bint( \w+\[\d+\]\[\d+\].*)", "unsigned char$1"),
    (Narrow, r"(\w+\[\w+\]\[\w+\]) \+= (.+);", "$1 = ($1 + $2) & 255;"),
    (Narrow, r"(\w+\[\w+\]\[\w+\]) \+= (.+[^;])$", "$1 = ($1 + $2) & 255"),
    (Narrow, r"(\w+\[\w+\]\[\w+\]) \+= (.+);", "$1 = ($1 + $2) & 4095;"),
    (Exit, r"\bcontinue\b", "break"),
    (Exit, r"(\w+ = (Math\.)?max\(.*\);)$", "{ $1 break; }"),
    (Exit, r"(\w+ = max\(.*\))$", "$1; break"),
    (Exit, r"(\w+) = ((Math\.)?max\(.*\);)$", "if ($1 < LIMIT) $1 = $2"),
    (Exit, r"(\w+) = ((Math\.)?max\(.*\);)$", "if ($1 <= n * n / 3) $1 = $2"),
    (Exit, r"(\w+) = (max\(.*\))$", "$1 = $2 if $1 < LIMIT else $1"),
    (Exit, r"(\w+) = (max\(.*\))$", "$1 = $2 if $1 <= n * n // 3 else $1"),
    (Exit, r"(; \w+ <=? \w+);", "$1 && !clouds.empty();"),
    (Exit, r"; (\w+)( <=? [MQm]);", "; $1$2 && $1 < LIMIT;"),
];
