//! A report for scripts. Its keys are released.

use serde_json::{Value, json};
use shark_core_grid::Problem;

use super::finding::leads;
use super::{fault, finding, fix, mistakes, notes, slow};
use crate::judge::verdict::{CaseResult, exit_status};
use crate::judge::{Judgement, Report};
use crate::logs::exception;
use crate::runner::signal_name;

impl<P: Problem> Judgement<P> {
    /// One line. `source` is the file that was judged, unless a command was.
    pub fn json(&self, source: Option<&str>) -> String {
        let mut whole = self.decisive().json(self, source);
        if let Some(second) = &self.second {
            whole["lenient"] = second.report.json(self, source);
            whole["lenient"]["allowed"] = second.allowed.iter().map(|habit| habit.id).collect();
        }
        format!("{whole}\n")
    }
}

impl<P: Problem> Report<P> {
    fn json(&self, judgement: &Judgement<P>, source: Option<&str>) -> Value {
        let mut lines = [slow::lines(self), leads::lines(self), fault::luck_lines(self)].concat();
        if let Some(edited) = fix::line(judgement) {
            lines.retain(|line| (&line.file, line.line) != (&edited.file, edited.line));
            lines.insert(0, edited);
        }
        let failures = self.failures.iter();
        let failures = failures.map(|it| json!({"case": it.case, "verdict": it.verdict.id()}));
        let mistakes = mistakes::named(self).into_iter();
        let mistakes = mistakes.map(|(id, hint)| json!({"id": id, "hint": hint}));
        json!({
            "verdict": self.verdict.id(),
            "problem": P::NAME,
            "language": self.language.map(|language| language.id),
            "source": source,
            "cases": self.cases,
            "passed": self.passed,
            "stress_passed": self.stress_passed,
            "time_ms": self.cpu.as_millis(),
            "time_limit_ms": self.limits.time.as_millis(),
            "memory_bytes": self.memory,
            "memory_limit_bytes": self.limits.memory,
            "failures": Value::from_iter(failures),
            "counterexample": self.counterexample.as_ref().map(CaseResult::json),
            "parts": finding::json::parts(self),
            "first_wrong": finding::json::first_wrong(self),
            "lines": lines,
            "fix": fix::json(judgement),
            "fix_search": fix::search_json(judgement),
            "mistakes": Value::from_iter(mistakes),
            "findings": slow::sentences(self),
            "notes": Value::from_iter(self.notes.iter().map(notes::text)),
            "compiler_output": self.compiler_output,
            "lenient": null,
        })
    }
}

impl<P: Problem> CaseResult<P> {
    fn json(&self) -> Value {
        let status = exit_status(&self.outcome.run);
        json!({
            "input": self.case.input.to_string(),
            "expected": self.case.answer.to_string(),
            "actual": self.outcome.run.stdout,
            "stderr": exception::excerpt(&self.outcome.run.stderr),
            "exit_code": status.and_then(|status| status.code()),
            "signal": status.and_then(signal_name),
        })
    }
}
