//! `--help`, and its Korean. The English stands beside each flag, and is the key to its translation.

use std::io::Write;

use anyhow::{Result, bail};
use clap::builder::StyledStr;
use clap::{Arg, Command};
use shark_core_grid::Lang;

use super::{Status, usage_error};
use crate::term::lang::lang;
use crate::term::layout::{fitted, stderr_width};
use crate::term::output;

/// clap's own words, which it adds as it lays out the help.
const CLAP_WORDS: &[(&str, &str)] = &[
    ("Usage:", "사용법:"),
    ("Commands:", "명령:"),
    ("Arguments:", "인자:"),
    ("Options:", "옵션:"),
    ("Examples:", "예:"),
    ("Example:", "예:"),
    ("[default:", "[기본값:"),
    ("[possible", "[가능한"),
    ("values:", "값:"),
    ("[alias:", "[별칭:"),
    ("[aliases:", "[별칭:"),
    ("Print help (see a summary with '-h')", "도움말"),
    ("Print help (see more with '--help')", "도움말"),
    ("Print help", "도움말"),
    (
        "Print this message or the help of the given subcommand(s)",
        "이 도움말이나 명령별 도움말을 보여 줍니다",
    ),
    ("Print version", "버전"),
];

const KOREAN: &[(&str, &str)] = &[
    (
        "Solve, judge and trace three grid simulations, offline",
        "격자 시뮬레이션 세 문제를 인터넷 없이 풀고, 채점하고, 과정을 보여 줍니다",
    ),
    (
        "The language of messages [default: SHARK_LANG, else the system's]",
        "메시지 언어 [기본값: SHARK_LANG, 없으면 시스템 언어]",
    ),
    ("print the answer", "정답 보기"),
    ("find out why a solution is wrong", "내 풀이가 왜 틀렸는지 찾기"),
    ("play the simulation in a browser", "브라우저에서 과정 재생하기"),
    ("read the rules; a number works as a name", "문제 읽기(이름 대신 번호도 가능)"),
    ("The problem, by name or number", "문제 이름 또는 번호"),
    ("The input [default: standard input]", "입력 파일 [기본값: 표준 입력]"),
    ("Print completions for a shell", "셸 자동 완성 스크립트를 출력합니다"),
    (
        "Answer each of several cases in the input, in order",
        "입력에 케이스가 여러 개 있으면 차례로 모두 풉니다",
    ),
    // judge
    ("Do not search for a fix", "고칠 곳은 찾지 않습니다"),
    (
        "Judge a solution, and find the smallest input and the line where it goes wrong",
        "풀이를 채점하고, 가장 작은 반례와 처음 틀리는 줄을 찾습니다",
    ),
    (
        "The solution runs with your own rights. Judge only code that you would run yourself.",
        "풀이는 내 계정의 권한으로 실행됩니다. 직접 실행해도 괜찮은 코드만 채점하세요.",
    ),
    (
        "The problem, by name or number; leave it out if the paths name it",
        "문제 이름 또는 번호. 경로에 들어 있으면 생략해도 됩니다",
    ),
    (
        "Sources in C, C++, Java, Python, JavaScript, Rust or Kotlin, built programs, or folders",
        "소스 파일(C, C++, Java, Python, JavaScript, Rust, Kotlin), 실행 파일 또는 폴더",
    ),
    ("Any other command, after --", "그 밖의 실행 명령. -- 뒤에 씁니다"),
    (
        "The language or interpreter [default: by the file's extension]",
        "언어 또는 인터프리터 [기본값: 확장자로 판단]",
    ),
    (
        "CPU time for each case [default: 1, with the language's allowance]",
        "케이스당 CPU 시간 제한(초) [기본값: 1초에 언어별 추가 시간 적용]",
    ),
    (
        "Peak memory [default: the problem's, with the language's allowance]",
        "메모리 제한 [기본값: 문제의 제한에 언어별 추가 메모리 적용]",
    ),
    ("Standard output for each case", "케이스당 출력 크기 제한"),
    (
        "How many random small inputs to try once the suite has passed",
        "케이스를 모두 통과한 뒤 더 넣어 볼 작은 무작위 입력의 수",
    ),
    ("The seed of those inputs", "무작위 입력의 시드"),
    (
        "Add your own inputs, each checked against its answer file if it has one",
        "폴더에 있는 내 입력도 채점에 넣습니다. 정답 파일이 있으면 그것도 확인합니다",
    ),
    (
        "Run this one input and nothing else; - is standard input",
        "이 입력 하나로만 채점합니다. -는 표준 입력입니다",
    ),
    ("Go on past the first failure", "틀린 케이스가 나와도 끝까지 채점합니다"),
    (
        "Allow for habits such as reading input.txt: the second verdict is the verdict",
        "input.txt 읽기 같은 습관을 감안한 두 번째 결과를 최종 결과로 삼습니다",
    ),
    (
        "Write the counterexample's input to FILE; - is standard output",
        "반례를 FILE에 저장합니다. -는 표준 출력입니다",
    ),
    ("Let --save overwrite a file", "--save가 기존 파일을 덮어써도 됩니다"),
    (
        "Judge again each time the source is saved, until Ctrl-C",
        "소스를 저장할 때마다 다시 채점합니다. Ctrl-C로 끝냅니다",
    ),
    (
        "Text for people, a line of JSON for each solution, or a Markdown table",
        "출력 형식: 읽기 위한 글, 풀이마다 JSON 한 줄, Markdown 표",
    ),
    // trace
    ("Print the grid after each phase", "과정이 하나 끝날 때마다 격자를 출력합니다"),
    (
        "Only these steps: A..B, A.., ..B or A. Step 0 is the input",
        "몇 번째 이동(시전)을 볼지: A..B, A.., ..B 또는 A. 0은 처음 상태입니다",
    ),
    (
        "Text for people, or JSON Lines for programs",
        "출력 형식: 읽기 위한 글 또는 프로그램용 JSON Lines",
    ),
    (
        "Tell only how one cell changed, and why. Rows and columns count from 1",
        "한 칸이 언제, 왜 바뀌는지만 보여 줍니다. 행과 열은 1부터 셉니다",
    ),
    // view
    ("Write a page that plays the simulation", "과정을 재생해 볼 수 있는 웹 페이지를 만듭니다"),
    (
        "Where to write the page; - is standard output [default: FILE's name with .html, here]",
        "저장할 파일. -는 표준 출력입니다 [기본값: 현재 폴더의 입력 파일 이름.html]",
    ),
    ("Only these steps: A..B, A.., ..B or A", "몇 번째 이동(시전)을 담을지: A..B, A.., ..B 또는 A"),
    ("Overwrite PAGE even if shark did not write it", "shark가 만든 페이지가 아니어도 덮어씁니다"),
    // diff
    (
        "Find the first wrong grid in a solution's debug output",
        "풀이의 디버그 출력에서 처음 틀린 격자를 찾습니다",
    ),
    ("The input that the solution ran on", "풀이에 넣은 입력"),
    ("What it printed [default: standard input]", "풀이가 출력한 내용 [기본값: 표준 입력]"),
    // explain
    ("Print the rules and a worked example", "문제의 규칙과 예제의 진행 과정을 보여 줍니다"),
    // gen
    (
        "Print a valid input, the same for the same arguments everywhere",
        "올바른 입력을 만듭니다. 인자가 같으면 어디서나 같은 입력이 나옵니다",
    ),
    ("Another seed gives another input", "시드를 바꾸면 다른 입력이 나옵니다"),
    (
        "What the cells hold: random, max, sparse, or a kind of the problem's own",
        "칸을 채우는 방식: random, max, sparse 또는 문제별 종류",
    ),
    (
        "The problem's N [default: the second smallest that a contest allows]",
        "문제의 N [기본값: 제한 안에서 두 번째로 작은 값]",
    ),
    (
        "Q or M [default: the grid's side; the contest's most from the largest contest N up]",
        "Q 또는 M [기본값: 격자 한 변의 길이. N이 제한의 최댓값 이상이면 제한의 최댓값]",
    ),
    // check
    (
        "Say whether an input is within the contest limits and in the exact format",
        "입력이 문제의 제한과 형식을 정확히 지키는지 검사합니다",
    ),
    (
        "Print the input in the exact judge format instead",
        "검사 결과 대신 형식에 맞게 고친 입력을 출력합니다",
    ),
    // export
    (
        "Write the test suite for other judges",
        "다른 채점기에서 쓸 수 있게 테스트 케이스를 내보냅니다",
    ),
    ("A new or empty folder", "새 폴더 또는 빈 폴더"),
    (
        "The layout",
        "폴더 구성. pairs(기본값)는 NAME.in과 NAME.out, icpc는 예전 Kattis 형식의 문제 패키지입니다",
    ),
];

fn korean(english: &str) -> Option<&'static str> {
    KOREAN.iter().find(|(key, _)| *key == english).map(|(_, korean)| *korean)
}

fn translated(text: &StyledStr) -> String {
    let english = text.to_string();
    korean(&english).map_or(english, String::from)
}

/// `command` and all below it, with our words in Korean.
pub fn in_korean(mut command: Command) -> Command {
    if let Some(about) = command.get_about().map(translated) {
        command = command.about(about);
    }
    if let Some(examples) = command.get_after_help().map(StyledStr::to_string) {
        let lines: Vec<String> = examples.lines().map(example_in_korean).collect();
        command = command.after_help(lines.join("\n"));
    }
    command.mut_args(arg_in_korean).mut_subcommands(in_korean)
}

/// An example is a command, and perhaps after two spaces what it does.
fn example_in_korean(line: &str) -> String {
    let words = line.rsplit("  ").next().unwrap_or(line);
    korean(words).map_or(line.into(), |korean| line.replace(words, korean))
}

fn arg_in_korean(arg: Arg) -> Arg {
    let Some(help) = arg.get_help().map(translated) else { return arg };
    // A value's own help cannot be replaced, so the Korean for its flag tells of the values.
    let has_value_help = arg.get_possible_values().iter().any(|value| value.get_help().is_some());
    let arg = arg.help(help);
    if has_value_help { arg.hide_possible_values(true).hide_default_value(true) } else { arg }
}

/// Shows the help, the version or the usage error that clap has `stopped` for.
pub fn show(stopped: &clap::Error) -> Result<Status> {
    if lang() == Lang::Ko
        && let Some(message) = usage_error::in_korean(stopped)
    {
        bail!(message);
    }
    let is_error = stopped.use_stderr();
    let has_colors =
        if is_error { console::colors_enabled_stderr() } else { console::colors_enabled() };
    let styled = stopped.render();
    let mut text = if has_colors { styled.ansi().to_string() } else { styled.to_string() };
    if lang() == Lang::Ko {
        for (english, korean) in CLAP_WORDS {
            text = text.replace(english, korean);
        }
    }
    if is_error {
        // If standard error fails, there is nowhere left to say so.
        let _ = std::io::stderr().write_all(fitted(&text, stderr_width()).as_bytes());
        std::process::exit(stopped.exit_code());
    }
    output::print(&text)?;
    Ok(Status::Positive)
}
