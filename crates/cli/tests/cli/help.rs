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
    for (arguments, expected) in [
        ("", "명령이 필요합니다"),
        ("jugde", "'jugde'\n  비슷한 이름: judge"),
        ("gen", "다음 인자가 필요합니다: <PROBLEM>"),
        ("gen snow", "'snow'\n  가능한 값: tornado, firestorm, rain"),
        ("gen rain --size", "--size <N>에 값이 필요합니다"),
        ("gen rain --size x", "'x'\n  0 이상의 정수를"),
        ("gen rain --seed 99999999999999999999999", "너무 큰 수입니다"),
        ("gen rain --size 3 --size 4", "한 번만 쓸 수 있습니다: --size <N>"),
        ("rain --case", "'--case'\n  비슷한 이름: --cases"),
        ("judge rain a.py --all=3", "--all 옵션은 값을 받지 않습니다: '3'"),
        ("judge rain a.py --output-limit 0", "가능한 범위: 1~1024"),
        ("judge rain a.py --input a --tests b", "없습니다: --input <FILE>, --tests <DIR>"),
        ("judge rain a.py --time-limit 0", "3600초까지"),
        ("trace rain --steps 5..1", "시작 번호가 끝 번호보다 큽니다"),
    ] {
        let error = shark(&format!("--lang ko {arguments}"), "").error();
        assert_has(&error, expected);
        assert!(error.lines().all(|line| line.is_empty() || has_hangul(line)), "{error}");
    }
}
