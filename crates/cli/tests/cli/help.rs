//! `--help` in Korean.

use crate::support::*;

fn has_hangul(line: &str) -> bool {
    line.contains(|letter| ('가'..='힣').contains(&letter))
}

#[test]
fn every_line_of_every_help_is_in_korean() {
    let top = shark("--lang ko --help", "").exits(0);
    let listed =
        top.lines().skip_while(|line| *line != "명령:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<&str> = listed.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"judge"), "{top}");
    for command in commands.into_iter().filter(|&command| command != "help").chain([""]) {
        let help = shark(&format!("{command} -h --lang=ko"), "").exits(0);
        // A flag's name may stand alone above its help, and an example is only a command.
        let is_code = |line: &&str| line.contains("shark ") || line.split_whitespace().count() <= 3;
        for line in help.lines().filter(|line| !is_code(line)) {
            // The words that clap adds, such as the default, come last.
            assert!(
                has_hangul(
                    line.split(" [가능한").next().unwrap().split(" [기본값").next().unwrap()
                ) || line.contains("<SHELL>"),
                "{line}"
            );
        }
    }
}

#[test]
fn a_usage_error_is_in_korean_and_still_exits_with_2() {
    assert_has(&shark("gen --lang ko", "").error(), "다음 인자가 필요합니다");
}
