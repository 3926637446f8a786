//! The line-up: where the right grids appear among those that a program showed. It goes only by
//! what is certain: equal grids, in the same order.

use std::collections::HashMap;
use std::hash::Hash;

/// The last pair of a common subsequence.
struct Link {
    frame: usize,
    seen: usize,
    previous: Option<usize>,
}

/// For each of `frames`, the index in `seen` at which it first appears, in order. Both are grids,
/// or anything that stands for one.
///
/// Equal frames in a row share an index. A frame that was never seen holds up no later one: the
/// line-up is one that sees the most frames, as early as it can. That is the longest common
/// subsequence, and Hunt and Szymanski's method takes time only for the pairs that are equal.
pub fn sightings<T: Eq + Hash>(frames: &[T], seen: &[T]) -> Vec<Option<usize>> {
    let mut places: HashMap<&T, Vec<usize>> = HashMap::new();
    for index in starts_of_runs(seen) {
        places.entry(&seen[index]).or_default().push(index);
    }

    let mut links: Vec<Link> = Vec::new();
    // For each length, the link that ends a subsequence of that length soonest in `seen`.
    let mut ends: Vec<usize> = Vec::new();
    for frame in starts_of_runs(frames) {
        let mut places = places.get(&frames[frame]).map_or(&[][..], Vec::as_slice);
        // From the back, so that a frame never follows itself.
        while let Some(&latest) = places.last() {
            let length = ends.partition_point(|&end| links[end].seen < latest);
            let previous = length.checked_sub(1).map(|shorter| ends[shorter]);
            // Of the places that make a subsequence of this length, only the earliest matters.
            let is_too_early = |&place: &usize| previous.is_some_and(|it| place <= links[it].seen);
            let earliest = places.partition_point(is_too_early);
            let place = places[earliest];
            places = &places[..earliest];
            match ends.get_mut(length) {
                Some(end) if links[*end].seen == place => continue,
                Some(end) => *end = links.len(),
                None => ends.push(links.len()),
            }
            links.push(Link { frame, seen: place, previous });
        }
    }

    let mut found = vec![None; frames.len()];
    let mut next = ends.last().copied();
    while let Some(link) = next.map(|index| &links[index]) {
        let run = frames[link.frame..].iter().take_while(|&it| *it == frames[link.frame]).count();
        found[link.frame..][..run].fill(Some(link.seen));
        next = link.previous;
    }
    found
}

/// The indexes of the items that differ from the one before.
fn starts_of_runs<T: Eq>(items: &[T]) -> impl Iterator<Item = usize> {
    (0..items.len()).filter(|&index| index == 0 || items[index] != items[index - 1])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A letter stands for a grid. The result has each frame's index, or `-`.
    fn lined_up(frames: &str, seen: &str) -> String {
        let found = sightings(frames.as_bytes(), seen.as_bytes());
        found.iter().map(|at| at.map_or("-".into(), |at| at.to_string())).collect()
    }

    #[test]
    fn a_frame_is_sighted_where_it_first_appears() {
        assert_eq!(lined_up("abc", "xaaybcc"), "145");
    }

    #[test]
    fn equal_frames_share_a_sighting_only_when_they_are_in_a_row() {
        assert_eq!(lined_up("aabb", "ab"), "0011");
        assert_eq!(lined_up("aba", "aa"), "0--");
        assert_eq!(lined_up("aba", "aba"), "012");
    }

    #[test]
    fn an_unseen_frame_holds_up_no_later_one() {
        assert_eq!(lined_up("abcd", "acd"), "0-12");
        assert_eq!(lined_up("abcdb", "acdb"), "0-123");
        assert_eq!(lined_up("ab", ""), "--");
    }
}
