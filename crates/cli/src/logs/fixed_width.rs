//! Rows printed with `%3d` or the like, where a number that fills its column touches the next.

use std::ops::RangeInclusive;

use super::answer::whole;

const COLUMN_WIDTHS: RangeInclusive<usize> = 2..=8;

/// The `count` numbers of `line`, if it is that many equal columns, aligned all right or all left.
pub(super) fn split(line: &str, count: usize) -> Option<Vec<f64>> {
    let width = line.len() / count;
    if !line.len().is_multiple_of(count) || !COLUMN_WIDTHS.contains(&width) {
        return None;
    }
    let read = |unpadded: fn(&str) -> &str| {
        let column = |index| line.get(index * width..(index + 1) * width);
        (0..count).map(|index| Some(whole(unpadded(column(index)?))? as f64)).collect()
    };
    let right_aligned: Option<Vec<f64>> = read(str::trim_start);
    right_aligned.or_else(|| read(str::trim_end))
}

/// Whether `line`, which holds only numbers, looks like a row of `side` in which some overflowed
/// their columns. It is as long as a row, and too few numbers make it up, one of them long.
pub(super) fn is_garbled(line: &str, side: usize) -> bool {
    let words = line.split_whitespace();
    line.len() >= 2 * side && words.clone().count() < side && words.clone().any(|it| it.len() > 3)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_columns_are_told_apart() {
        assert_eq!(split("  0100 12-10", 4), Some(vec![0.0, 100.0, 12.0, -10.0]));
        assert_eq!(split("1007  12 ", 3), Some(vec![100.0, 7.0, 12.0]));
    }

    #[test]
    fn other_lines_are_not_cut_up() {
        for line in ["10 100", "123", "100200", "  01000 12", "1   2  3 "] {
            assert_eq!(split(line, 3), None, "{line}");
        }
    }

    #[test]
    fn only_a_long_line_of_too_few_numbers_is_garbled() {
        assert!(is_garbled("  01000 12", 3));
        assert!(!["1000", "  1   2", "1 2 1000"].iter().any(|line| is_garbled(line, 3)));
    }
}
