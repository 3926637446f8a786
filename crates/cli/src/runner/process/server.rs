//! A process that stays running, and replies with a line to each line that it is sent.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use super::run::Limits;
use super::watch::Watch;
use crate::runner::process_tree::{Sandbox, Tree, Usage};

const LISTEN_FOR: Duration = Duration::from_millis(10);

/// Dropping one stops it, with all that it has started.
pub struct Server {
    tree: Tree,
    replies: Receiver<String>,
    /// Up to its last reply.
    pub used: Usage,
}

impl Server {
    /// The system ends it soon after it has used `cpu`, even if we are killed ourselves.
    pub fn start(mut command: Command, cpu: Duration, sandbox: Option<&Sandbox>) -> Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut tree = Tree::spawn(command, cpu, sandbox)?;
        let stdout = BufReader::new(tree.child.stdout.take().context("no pipe")?);
        let (sender, replies) = mpsc::channel();
        let mut lines = stdout.lines().map_while(Result::ok);
        thread::Builder::new().spawn(move || lines.try_for_each(|line| sender.send(line)))?;
        Ok(Self { tree, replies, used: Usage::default() })
    }

    /// Its reply, unless it exits or exceeds the `limits` first, and what it used for that. It has
    /// `written` so many bytes to files.
    pub fn ask(
        &mut self,
        request: &str,
        limits: Limits,
        written: impl Fn() -> u64,
    ) -> Result<(Option<String>, Watch)> {
        writeln!(self.tree.child.stdin.as_mut().context("no pipe")?, "{request}")?;
        let mut reply = Err(RecvTimeoutError::Timeout);
        let mut watch = Watch::new(limits, self.used);
        watch.wait(&mut self.tree, &written, || {
            reply = self.replies.recv_timeout(LISTEN_FOR);
            reply != Err(RecvTimeoutError::Timeout)
        })?;
        self.used = self.tree.usage();
        watch.record(self.used);
        watch.output = written();
        Ok((reply.ok(), watch))
    }
}
