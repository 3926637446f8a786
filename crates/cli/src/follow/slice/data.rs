//! Data dependence: the variables and subscripts that a value was computed from.

use std::collections::{HashSet, VecDeque};

use super::trace::Slicer;
use crate::follow::record::{Role, What};
use crate::source::{Kind, Node, Part};

/// A slice ends here. The nearest uses come first, and are the ones that matter.
const MOST_USES: usize = 200;

/// One evaluation of a variable or a subscript.
#[derive(Clone, Copy)]
pub struct Use<'a> {
    pub node: Node<'a>,
    /// It was evaluated just before this.
    pub time: usize,
    /// How many steps it is from the start of the slice.
    pub distance: usize,
}

impl<'a> Slicer<'a> {
    /// All that `expression` depends on at `time`, the nearest first. A cell of the grid ends a
    /// path, since a part of the program is judged on the grid that it found.
    pub fn slice(&self, expression: Node<'a>, time: usize) -> Vec<Use<'a>> {
        let mut uses = Vec::new();
        let mut seen = HashSet::new();
        let mut pending = VecDeque::from([(expression, time, 0)]);
        while uses.len() < MOST_USES
            && let Some((expression, time, distance)) = pending.pop_front()
        {
            for node in operands(expression) {
                if seen.insert((self.place(node), time)) {
                    let inputs = self.inputs(node, time).into_iter();
                    pending.extend(inputs.map(|(node, time)| (node, time, distance + 1)));
                    uses.push(Use { node, time, distance });
                }
            }
        }
        uses
    }

    /// The expressions that a variable or a subscript took its value from, each with its time.
    fn inputs(&self, node: Node<'a>, time: usize) -> Vec<(Node<'a>, usize)> {
        if node.is_path() {
            return self.variable_inputs(node, time);
        }
        let Some(read) = self.last_evaluation(node, time) else { return Vec::new() };
        let What::Read { array, row, column, .. } = *self.what(read) else { return Vec::new() };
        if self.grids.contains(&array) {
            return Vec::new();
        }
        let wrote_it = |&time: &usize| match *self.what(time) {
            What::Write { array: written, row: r, column: c, .. } => {
                (written, r as i64, Some(c as i64)) == (array, row, column)
            }
            _ => false,
        };
        match (0..read).rfind(wrote_it) {
            Some(write) => self.definition_inputs(write),
            None => Vec::from_iter(node.base().map(|array| (array, read))),
        }
    }

    /// A number comes from its last definition, and a container from all since it was made.
    fn variable_inputs(&self, path: Node<'a>, time: usize) -> Vec<(Node<'a>, usize)> {
        let mut inputs = Vec::new();
        for definition in self.definitions(path, time).take(MOST_USES) {
            inputs.extend(self.definition_inputs(definition));
            if !matches!(self.site(definition).role, Role::Target | Role::Pass) {
                return inputs;
            }
        }
        // A field or a method, as in `queue.pop`, depends on its object.
        inputs.extend(path.object().map(|object| (object, time)));
        inputs
    }

    fn definition_inputs(&self, time: usize) -> Vec<(Node<'a>, usize)> {
        let node = self.node(time);
        if node.kind() == Kind::Call {
            return node.parts(Part::Argument).map(|argument| (argument, time)).collect();
        }
        let mut inputs = Vec::from_iter(self.assigned(time));
        if self.site(time).role == Role::Update {
            inputs.extend(node.part(Part::Target).map(|old_value| (old_value, time)));
        }
        inputs
    }
}

/// The variables and subscripts in an expression, but not in their indexes.
fn operands(node: Node<'_>) -> Vec<Node<'_>> {
    if node.is_path() || node.chain().is_some() {
        return vec![node];
    }
    // Not every operand of these need have been evaluated, or used.
    let is_learners = |name: Node<'_>| node.source().function(name.text()).is_some();
    let is_own_call = node.kind() == Kind::Call && node.name().is_some_and(is_learners);
    if is_own_call || node.is_logical() || node.kind() == Kind::Conditional {
        return Vec::new();
    }
    let is_data = |child: &Node<'_>| {
        !matches!(child.role(), Some(Part::Name | Part::Type | Part::Condition | Part::Target))
    };
    node.children().filter(is_data).flat_map(operands).collect()
}
