//! Goes through the phases in order, and finds in the history the grid that each one left.
//!
//! If the right result is there, that is the grid. Otherwise it is the earliest grid from which a
//! later phase, or the printed total, is seen to work.

use std::ops::Range;

use super::gap;
use super::link::{Link, Run};
use super::rules::{Phases, phase_parts};
use crate::{Input, Observed, Outcome};

pub struct Chain<'a, P: Phases> {
    run: &'a Run,
    observed: &'a Observed,
    start: Vec<P::State>,
    links: Vec<Link<P>>,
}

impl<'a, P: Phases> Chain<'a, P> {
    /// The links of the phases, as far as they can be made out.
    pub fn links(input: &Input<P>, run: &'a Run, observed: &'a Observed) -> Vec<Link<P>> {
        let mut chain = Self { run, observed, start: vec![P::start(input)], links: Vec::new() };
        while chain.next_step() < run.steps.len() {
            let has_grown = chain.add_right_links() || chain.bridge() || chain.bridge_to_the_end();
            if !has_grown {
                chain.add_loose_end();
                return chain.links;
            }
        }
        chain.follow_the_total();
        chain.links
    }

    fn next_step(&self) -> usize {
        self.links.last().map_or(0, |link| link.steps.end)
    }

    /// The states after the first `count` links, and where their grid is in the history.
    fn after(&self, count: usize) -> (&[P::State], usize) {
        match &self.links[..count] {
            [] => (&self.start, 0),
            [.., late, early] if late.is_out_of_order => (&early.left, late.to),
            [.., last] => (&last.left, last.to),
        }
    }

    /// Adds the next phase if it works from the last grid: alone, in one pass with the phase after
    /// it, or only after that one.
    fn add_right_links(&mut self) -> bool {
        let (run, step) = (self.run, self.next_step());
        let (found, from) = self.after(self.links.len());
        let link = |steps: Range<usize>, to| run.link::<P>(steps, found, from..to);
        let result = |steps: Range<usize>| run.right_result::<P>(steps, found, from);

        let idle = link(step..step + 1, from);
        let links = if let Some(to) = result(step..step + 1) {
            vec![link(step..step + 1, run.history.copied_back(from, to))]
        } else if idle.outcome == Outcome::Idle {
            vec![idle]
        } else if let Some(to) = result(step..step + 2) {
            vec![link(step..step + 2, to)]
        } else {
            self.out_of_order(step, found, from).unwrap_or_default()
        };
        let has_grown = !links.is_empty();
        self.links.extend(links);
        has_grown
    }

    /// The links of `step` and the next, if both are done rightly, but the second first.
    fn out_of_order(&self, step: usize, found: &[P::State], from: usize) -> Option<Vec<Link<P>>> {
        let run = self.run;
        if !P::OUT_OF_ORDER.parts.contains(&run.steps[step].part) {
            return None;
        }
        let middle = run.right_result::<P>(step + 1..step + 2, found, from)?;
        let to = run.right_result::<P>([step + 1, step].into_iter(), found, middle)?;
        let early = run.link::<P>(step + 1..step + 2, found, from..middle);
        let late = run.link::<P>(step..step + 1, &early.left, middle..to);
        let left = late.left.clone();
        let late = Link { outcome: Outcome::Wrong, is_out_of_order: true, ..late };
        Some(vec![late, Link { left, ..early }])
    }

    /// How many links stand, if the last phase that had anything to do left another grid after all.
    fn before_the_last_work(&self) -> usize {
        self.links.iter().rposition(|link| link.outcome != Outcome::Idle).unwrap_or(0)
    }

    /// The links that replace all but the first `count`, if the phases before `end` left the grid
    /// at `to`.
    fn gap(&self, count: usize, end: usize, to: usize) -> Vec<Link<P>> {
        let (found, from) = self.after(count);
        let start = self.links.get(count).map_or(self.next_step(), |link| link.steps.start);
        gap::links(self.run, start..end, found, from..to)
    }

    fn replace(&mut self, count: usize, mut links: Vec<Link<P>>) {
        // A phase that was rightly finished is not to blame for what other code then did to the grid.
        if let (Some(old), Some(new)) = (self.links.get(count), links.first_mut())
            && self.is_finished(old)
            && new.outcome == Outcome::Wrong
            && new.to > old.to
        {
            new.outcome = Outcome::Unclear;
        }
        self.links.truncate(count);
        self.links.extend(links);
    }

    fn is_finished(&self, link: &Link<P>) -> bool {
        link.outcome == Outcome::Right && self.run.history.is_finished_in_place(link.from, link.to)
    }

    fn phases_in_a_step() -> usize {
        phase_parts::<P>().count()
    }

    /// The next phase does not work from the last grid. Finds the earliest grid from which it does,
    /// so that the phase before it is at fault, or from which a later one does.
    fn bridge(&mut self) -> bool {
        let (step, count, earlier) =
            (self.next_step(), self.links.len(), self.before_the_last_work());
        let last = self.after(count).1;
        // A phase that was rightly finished did not end earlier, whatever else would then fit.
        let first = match self.links.get(earlier) {
            Some(link) if self.is_finished(link) => link.to,
            _ => self.after(earlier).1,
        };
        let mut stops: Vec<usize> = self.run.history.stops(first).collect();
        if let Err(index) = stops.binary_search(&last) {
            stops.insert(index, last);
        }
        for (index, &to) in stops.iter().enumerate() {
            let mut ways = Vec::new();
            if to >= last {
                let mut ends = step + 1..=step + Self::phases_in_a_step();
                ways.extend(ends.find_map(|end| self.bridge_from(count, end, &stops[index..])));
            }
            if count > 0 {
                ways.extend(self.bridge_from(earlier, step, &stops[index..]));
            }
            if let Some((count, links)) =
                ways.into_iter().min_by_key(|it| gap::cost(self.run, &it.1))
            {
                self.replace(count, links);
                return true;
            }
        }
        false
    }

    /// The links that replace all but the first `count`, if the phase `end` works from the grid at
    /// the first of `stops`. Where it makes the same of several grids, it found the latest.
    fn bridge_from(
        &self,
        count: usize,
        end: usize,
        stops: &[usize],
    ) -> Option<(usize, Vec<Link<P>>)> {
        let (found, from) = self.after(count);
        let start = self.links.get(count).map_or(self.next_step(), |link| link.steps.start);
        self.run.steps.get(end)?;
        let result =
            |to| self.result(end, &self.run.link::<P>(start..end, found, from..to).left, to);
        let first_result = result(stops[0])?;

        let history = &self.run.history;
        // If the code that made this result has run since, the result is that of a later step.
        let has_same_phase = end - start >= Self::phases_in_a_step();
        if has_same_phase
            != (from + 1..=stops[0]).any(|it| history.has_same_writer(it, first_result))
        {
            return None;
        }
        let mut to = stops[0];
        for &later in stops.iter().take_while(|&&later| later < first_result) {
            if history.grid(later) != history.grid(to) && result(later).is_some() {
                to = later;
            }
        }
        let links = self.gap(count, end, to);
        // The chain must get further than it was, or this would be found again for ever.
        let last = links.last()?;
        let goes_further = end > self.next_step() || self.result(end, &last.left, to).is_some();
        goes_further.then_some((count, links))
    }

    /// Where the history holds the right result of `step`, which may come after that of the next.
    fn result(&self, step: usize, found: &[P::State], from: usize) -> Option<usize> {
        let late = || Some(self.out_of_order(step, found, from)?[0].to);
        self.run.right_result::<P>(step..step + 1, found, from).or_else(late)
    }

    /// No later phase works. Within the last step, the run's last grid still ends the phases.
    fn bridge_to_the_end(&mut self) -> bool {
        let (count, end) = (self.links.len(), self.run.steps.len());
        if end - self.next_step() > Self::phases_in_a_step() {
            return false;
        }
        let from = self.after(count).1;
        let to = match self.totalled(from) {
            Some(to) => to,
            None if self.observed.is_complete => self.run.history.last_grid(from),
            None => return false,
        };
        // A part that found nothing to do may have wrecked the grid all the same.
        let idle = self.links.iter().rev().take_while(|link| link.outcome == Outcome::Idle).count();
        let count = count - idle.min(Self::phases_in_a_step() - (end - self.next_step()));
        let links = self.gap(count, end, to);
        self.replace(count, links);
        true
    }

    /// The next phase, or one after it, is wrong, and nothing shows where it ended. If that is where
    /// the run first goes wrong, its first pass is all that can be shown.
    fn add_loose_end(&mut self) {
        let (history, step) = (&self.run.history, self.next_step());
        let (found, from) = self.after(self.links.len());
        let is_new = |&to: &usize| history.grid(to) != history.grid(from) && !history.is_blank(to);
        let is_first =
            self.links.iter().all(|it| matches!(it.outcome, Outcome::Right | Outcome::Idle));
        // A run that breaks off may be in the middle of the phase, unless other code has taken over.
        let last = history.stops(from).last().unwrap_or(from);
        let has_gone_on = history.passes(from, last).first().is_some_and(|&end| end < last);
        if (self.observed.is_complete || has_gone_on) && is_first {
            let to = history.stops(from).find(is_new).unwrap_or(from);
            let link = self.run.link(step..step + 1, found, from..to);
            self.links.push(Link { outcome: Outcome::Untraced, ..link });
        }
    }

    /// The last grid from `index` on whose total was printed.
    fn totalled(&self, index: usize) -> Option<usize> {
        let history = &self.run.history;
        history.stops(index).rev().find(|&it| self.is_totalled(it) && history.is_telling(it))
    }

    fn is_totalled(&self, index: usize) -> bool {
        self.observed.printed.first() == Some(&Some(self.run.total::<P>(index)))
    }

    /// If the total is that of another grid than the last phase seemed to leave, it left that one.
    /// A grid that other code has wiped is none.
    fn follow_the_total(&mut self) {
        let (history, earlier) = (&self.run.history, self.before_the_last_work());
        let last = self.after(self.links.len()).1;
        if self.links.is_empty() || self.is_totalled(last) {
            return;
        }
        let is_left = |&to: &usize| !history.is_blank(to) || history.has_same_writer(to, last);
        if let Some(to) = self.totalled(self.after(earlier).1).filter(is_left) {
            let links = self.gap(earlier, self.run.steps.len(), to);
            self.replace(earlier, links);
        }
    }
}
