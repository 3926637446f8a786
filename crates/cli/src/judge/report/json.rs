//! A report for scripts. Its keys are released.

use serde_json::{Value, json};

use super::{Counterexample, Judgement, Report};
use crate::judge::stderr;
use crate::judge::verdict::exit_status;
use crate::runner::signal_name;

impl Judgement {
    /// One line. `source` is the file that was judged, unless a command was.
    pub fn json(&self, source: Option<&str>) -> String {
        let mut whole = self.decisive().json(source);
        if let Some(second) = &self.second {
            whole["lenient"] = second.report.json(source);
            whole["lenient"]["allowed"] = second.allowed.iter().map(|habit| habit.id).collect();
        }
        format!("{whole}\n")
    }
}

impl Report {
    fn json(&self, source: Option<&str>) -> Value {
        let failures = self.failures.iter();
        let failures =
            failures.map(|(case, verdict)| json!({"case": case, "verdict": verdict.id()}));
        let mistakes = self.mistakes.iter().map(|it| json!({"id": it.id, "hint": it.hint}));
        json!({
            "verdict": self.verdict.id(),
            "problem": self.problem,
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
            "counterexample": self.counterexample.as_ref().map(Counterexample::json),
            "first_wrong": self.pointer.first_wrong,
            "lines": self.pointer.lines,
            "mistakes": Value::from_iter(mistakes),
            "findings": self.findings,
            "notes": self.notes,
            "compiler_output": self.compiler_output,
            "lenient": null,
        })
    }
}

impl Counterexample {
    fn json(&self) -> Value {
        let status = exit_status(&self.run);
        json!({
            "input": self.input,
            "expected": self.expected,
            "actual": self.run.stdout,
            "stderr": stderr::excerpt(&self.run.stderr),
            "exit_code": status.and_then(|status| status.code()),
            "signal": status.and_then(signal_name),
        })
    }
}
