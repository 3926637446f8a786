//! The summary, which opens a report and is what must stay on the screen: the verdict, or both.

use std::fmt::Display;

use console::{StyledObject, style};
use shark_core_grid::{Problem, Text};

use super::habits;
use crate::judge::{Failure, Judgement, Report, SecondVerdict, Verdict};
use crate::term::lang::{counted, say};
use crate::term::layout::{fitted, terminal_width};

pub fn text<P: Problem>(judgement: &Judgement<P>) -> String {
    fitted(&verdicts(judgement), terminal_width())
}

fn verdicts<P: Problem>(judgement: &Judgement<P>) -> String {
    let Some(second) = &judgement.second else { return judgement.strict.headline() };
    if judgement.lenient {
        let allowances = second.allowances();
        let with = t!("That is with {allowances}.", "조건부({allowances}) 채점 결과입니다.");
        let rejection = second.rejection(|words| style(words).yellow());
        return format!("{}{with}\n{rejection}\n", second.report.headline());
    }
    format!("{}\n{}", second.rejection(|words| style(words).bold().red()), second.headline())
}

impl<P: Problem> SecondVerdict<P> {
    /// That an online judge would reject it, in words with this `emphasis`, and why.
    pub(super) fn rejection<T: Display>(&self, emphasis: impl Fn(String) -> T) -> String {
        let words = t!("An online judge would reject this", "온라인 저지에서는 통과하지 못합니다");
        let causes: Vec<String> = self.allowed.iter().map(habits::cause).collect();
        format!("{}: {}.", emphasis(words), causes.join(&t!("; ", ". 또 ")))
    }

    pub(super) fn allowances(&self) -> String {
        let allowances: Vec<String> = self.allowed.iter().map(habits::allowance).collect();
        allowances.join(&t!(" and ", ", "))
    }

    fn headline(&self) -> String {
        let allowances = self.allowances();
        let with = t!("With {allowances}:", "다시 채점({allowances}) →");
        if self.report.verdict != Verdict::Accepted {
            return format!("{with} {}", self.report.headline());
        }
        let accepted = styled(Verdict::Accepted);
        let passed = self.report.what_passed();
        t!("{with} {accepted}, {passed}.\n", "{with} {accepted}: {passed} 통과\n")
    }
}

impl<P: Problem> Report<P> {
    fn headline(&self) -> String {
        format!("{}{}\n", styled(self.verdict), self.score())
    }

    /// What follows the verdict's name: how far the program got. The ids of our cases are English,
    /// so Korean gives their numbers.
    pub(super) fn score(&self) -> String {
        let Self { cases, cases_run, passed, .. } = *self;
        let Some(Failure { case, number, is_own, .. }) = self.failures.first() else {
            if self.verdict == Verdict::CompileError {
                return String::new();
            }
            let passed = self.what_passed();
            return t!(": passed {passed}", ": {passed} 통과");
        };
        let named = if *is_own {
            t!("case {case}", "{case}")
        } else {
            t!("case {case}", "{number}번 케이스")
        };
        if self.one_input {
            t!(" on {case}", ": {case}")
        } else if passed == cases {
            t!(
                " on random input {case}, after all {cases} cases passed",
                ": 무작위 입력 (케이스 {cases}개는 모두 통과)"
            )
        } else if cases_run == cases {
            t!(
                " on {named} ({passed} of {cases} passed)",
                ": {named} ({cases}개 중 {passed}개 통과)"
            )
        } else {
            t!(
                " on {named} (stopped at case {cases_run} of {cases})",
                ": {named} (전체 {cases}개, 여기서 채점 중단)"
            )
        }
    }

    fn what_passed(&self) -> String {
        let count = self.cases;
        let cases = counted(count, "case");
        let stress = self.stress_passed;
        let inputs = counted(stress as usize, "random input");
        match stress {
            0 => t!("{cases}", "케이스 {count}개"),
            _ => t!("{cases} and {inputs}", "케이스 {count}개와 무작위 입력 {stress}개"),
        }
    }

    /// The language, and the most time and memory that a case took.
    pub(super) fn usage(&self) -> String {
        let language = self.language.map(|it| format!("{}, ", it.name)).unwrap_or_default();
        let time = self.cpu.as_secs_f64();
        let time_limit = self.limits.time.as_secs_f64();
        let memory = self.memory.div_ceil(1 << 20);
        let memory_limit = self.limits.memory >> 20;
        let time = if time > time_limit {
            t!("stopped at the limit of {time_limit} s", "시간 제한 {time_limit}초에서 중단")
        } else {
            t!("time {time:.2} s of {time_limit} s", "시간 {time:.2}초 / {time_limit}초")
        };
        t!(
            "{language}{time}, memory {memory} MB of {memory_limit} MB\n",
            "{language}{time}, 메모리 {memory} MB / {memory_limit} MB\n"
        )
    }
}

impl Verdict {
    pub fn name(self) -> Text {
        match self {
            Self::Accepted => Text::new("Accepted", "맞았습니다"),
            Self::WrongAnswer => Text::new("Wrong answer", "틀렸습니다"),
            Self::TimeLimit => Text::new("Time limit exceeded", "시간 초과"),
            Self::MemoryLimit => Text::new("Memory limit exceeded", "메모리 초과"),
            Self::RuntimeError => Text::new("Runtime error", "런타임 에러"),
            Self::OutputLimit => Text::new("Output limit exceeded", "출력 초과"),
            Self::CompileError => Text::new("Compile error", "컴파일 에러"),
        }
    }
}

pub fn styled(verdict: Verdict) -> StyledObject<&'static str> {
    let name = style(say(verdict.name())).bold();
    if verdict == Verdict::Accepted { name.green() } else { name.red() }
}
