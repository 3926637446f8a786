//! Judging, and the search for a fix, each with a progress bar on a terminal.

use std::fmt;
use std::sync::Arc;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};
use shark_core_grid::Problem;

use crate::judge::Judged;
use crate::judge::cases::TestCase;
use crate::judge::settings::{Settings, Target};
use crate::judge::submission::Submission;

/// Reads and judges `target`, with `label` before the bar.
pub fn judge<P: Problem>(
    target: &Target,
    own: &[Arc<TestCase<P>>],
    settings: &Settings,
    label: String,
) -> Result<Judged<P>> {
    let submission = Submission::load(target, settings.language)?;
    let progress = progress_bar(label, t!("judging", "채점 중"))?;
    crate::judge::judge(submission, own, settings, &progress)
}

pub fn search_for_fix<P: Problem>(judged: &mut Judged<P>) -> Result<()> {
    let message = t!("looking for a fix", "고칠 곳을 찾는 중");
    judged.search_for_fix(&progress_bar(String::new(), message)?)
}

fn progress_bar(label: String, message: String) -> Result<ProgressBar> {
    let bar = move |state: &ProgressState, out: &mut dyn fmt::Write| {
        let _ = out.write_str(&match state.len() {
            Some(count) => {
                let done = "=".repeat((state.fraction() * 20.0) as usize);
                format!("{message} [{done:20}] {}/{count}", state.pos())
            }
            None => t!("looking for the cause", "원인을 찾는 중"),
        });
    };
    let style = ProgressStyle::with_template("{prefix}{work}")?.with_key("work", bar);
    let progress = ProgressBar::new(1)
        .with_style(style)
        .with_prefix(label)
        .with_finish(ProgressFinish::AndClear);
    progress.tick();
    Ok(progress)
}
