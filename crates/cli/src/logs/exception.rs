//! What a runtime says on standard error when a program breaks down.

/// How many lines are shown.
pub const LINES: usize = 8;
/// A caret further out than this would not stand below its place, once the line is wrapped.
const CARET_COLUMNS: usize = 76;

/// These runtimes keep to the memory limit themselves, and say so.
pub fn tells_of_no_memory(stderr: &str) -> bool {
    const SIGNS: [&str; 4] = ["OutOfMemoryError", "heap out of memory", "MemoryError", "bad_alloc"];
    SIGNS.iter().any(|sign| stderr.contains(sign))
}

pub fn tells_of_stack_overflow(stderr: &str) -> bool {
    const SIGNS: [&str; 4] =
        ["RecursionError", "StackOverflowError", "Maximum call stack", "overflowed its stack"];
    SIGNS.iter().any(|sign| stderr.contains(sign))
}

/// The line that names the exception that ended the program, or one of its threads.
pub fn line(stderr: &str) -> Option<&str> {
    stderr.lines().rev().find(|line| names_exception(line))
}

fn names_exception(line: &str) -> bool {
    let name = line.split([':', ' ']).next().unwrap_or(line);
    // Python's line about a thread has no quotes, and comes before the traceback.
    line.starts_with("Exception in thread \"")
        || name.ends_with("Error")
        || name.ends_with("Exception") && !line.starts_with("Exception in thread")
}

/// The lines that tell most: those round the exception, or else the last.
pub fn excerpt(stderr: &str) -> String {
    let lines: Vec<&str> = stderr.lines().filter(|line| !is_noise(line)).collect();
    let last_lines = lines.len().saturating_sub(LINES);
    let start = match lines.iter().rposition(|line| names_exception(line)) {
        // Java's frames follow the exception, and can go on for a thousand lines.
        Some(at) if lines[at].starts_with("Exception in thread") => at,
        // Node quotes the source in three lines before it.
        Some(at) => at.saturating_sub(3).min(last_lines),
        None => last_lines,
    };
    lines[start..].iter().take(LINES).map(|line| format!("{line}\n")).collect()
}

fn is_noise(line: &str) -> bool {
    let is_far_caret = line.len() > CARET_COLUMNS && line.chars().all(|c| " ^~".contains(c));
    let line = line.trim();
    line.is_empty()
        || is_far_caret
        || line.starts_with("Node.js v")
        || line.starts_with("at ") && line.contains("node:")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_exception_is_shown_wherever_its_runtime_puts_it() {
        let frames = "    at solve (a.js:7:3)\n".repeat(20);
        let node = format!("a.js:7\n  x[9][0]\n   ^\n\nTypeError: no 0\n{frames}\nNode.js v20\n");
        assert!(excerpt(&node).starts_with("a.js:7\n  x[9][0]\n   ^\nTypeError: no 0\n"));
        assert_eq!(line(&node), Some("TypeError: no 0"));

        let java = format!("debug\nException in thread \"main\" java.lang.Oops\n{frames}");
        assert!(excerpt(&java).starts_with("Exception in thread \"main\" java.lang.Oops\n"));

        let thread = format!("Exception in thread Thread-1:\n{frames}IndexError: out of range\n");
        assert!(excerpt(&thread).ends_with("IndexError: out of range\n"));
        assert_eq!(line(&thread), Some("IndexError: out of range"));

        assert_eq!(line("step 1\n0 1\n"), None);
    }
}
