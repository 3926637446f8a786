//! Cuts a source into pieces: the outermost functions, loops and statements that hold the work of
//! no more than one part. The numbers of the answer may share a piece.

use std::collections::HashMap;

use shark_core_grid::{Part, Problem, Work};

use crate::follow::record::{Log, Role};
use crate::follow::study::Study;
use crate::source::{Kind, Node, Place};

pub struct Piece {
    pub place: Place,
    /// The parts whose result it writes.
    pub writers: Vec<Part>,
    /// The part that was at work when it first ran.
    pub first_user: Option<Part>,
    /// How much it ran.
    pub events: usize,
}

impl Piece {
    /// A piece that writes nothing, such as a loop that finds the cells to melt, belongs to the
    /// part that first used it.
    pub fn belongs_to(&self, part: Part) -> bool {
        self.writers.contains(&part) || self.writers.is_empty() && self.first_user == Some(part)
    }
}

/// `work` is what writes each part's result, and `study` a run that shows what else each uses.
pub fn cut<P: Problem>(study: &Study<P>, work: &[(Part, Place)]) -> Vec<Piece> {
    let log = &study.run.log;
    let mut times: HashMap<Place, Vec<usize>> = HashMap::new();
    for time in 0..log.events.len() {
        times.entry(study.run.place(time)).or_default().push(time);
    }
    // What runs after the last phase is taken for the last number's, which is the most work.
    let at_work = |time: usize| {
        study.line_up.checks.iter().rfind(|check| check.times.contains(&time)).map(|it| it.part)
    };

    let mut pieces = Vec::new();
    for (file, source) in log.sources.iter().enumerate() {
        let mut taken_until = 0;
        for node in source.nodes() {
            let place = Place { file, span: node.span() };
            let mut writers =
                Vec::from_iter(work.iter().filter(|it| place.contains(it.1)).map(|it| it.0));
            writers.dedup();
            let are_numbers = writers.iter().all(|part| matches!(part.work, Work::Number(_)));
            let is_shared = writers.len() > 1 && !are_numbers;
            if place.span.start < taken_until || is_shared || !is_piece(log, node, place, &writers)
            {
                continue;
            }
            taken_until = place.span.end;

            let inside = || times.iter().filter(|(site, _)| place.contains(**site)).map(|it| it.1);
            let first_run = inside().map(|times| times[0]).min();
            let first_user = if node.reads_input() { None } else { first_run.and_then(at_work) };
            pieces.push(Piece { place, writers, first_user, events: inside().map(Vec::len).sum() });
        }
    }
    pieces
}

/// A statement that only calls a function leaves that function to be the piece.
fn is_piece(log: &Log, node: Node<'_>, place: Place, writers: &[Part]) -> bool {
    if node.kind() == Kind::Function || node.kind().is_loop() {
        return true;
    }
    let is_simple =
        matches!(node.kind(), Kind::Statement | Kind::Declaration) && node.is_statement();
    let has_loop = || node.descendants().any(|it| it.kind() == Kind::Comprehension);
    let calls = || log.sites.iter().any(|it| it.role == Role::Call && place.contains(it.place));
    is_simple && (has_loop() || !writers.is_empty() && !calls())
}
