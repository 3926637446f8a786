//! What GCC and Clang say of a build that failed.

/// `output` less its warnings, which could crowd out the error, and less what only explains them.
pub fn without_warnings(output: &str) -> String {
    let mut kept = String::new();
    // Lines such as "In function 'int main()':", which lead up to the next message.
    let mut context = String::new();
    let mut in_warning = false;
    for line in output.split_inclusive('\n') {
        let is_source = line.starts_with(' ') && !line.trim_start().starts_with("from ");
        if line.contains("'-Wno-") || line.contains("‘-Wno-") || line.contains(" generated.") {
            continue;
        } else if line.contains("warning: ") && !is_source {
            in_warning = true;
            context.clear();
        } else if line.contains("error: ") && !is_source || line.contains("undefined reference") {
            in_warning = false;
            kept.extend([std::mem::take(&mut context).as_str(), line]);
        } else if !in_warning {
            kept += line;
        } else if line.trim_end().ends_with([':', ',']) && !is_source {
            context += line;
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_warning_goes_with_its_source_and_its_notes() {
        let warning = "a.c:2:5: warning: overflow [-Woverflow]\n    2 | c = 999; // error: no\n\
            a.c:1:1: note: declared here\n";
        let error = "a.c: In function 'g':\na.c:4:1: error: 'x' undeclared\n    4 | x;\n\
            a.c:4:1: note: reported once\n";
        let unknown = "cc1: note: unrecognized command-line option '-Wno-register' may have been\n";
        assert_eq!(without_warnings(&format!("{warning}{error}{warning}{unknown}")), error);
    }
}
