//! Many timings of one thing, summed up.

use std::fmt;

pub struct Timing {
    pub median: f64,
    /// The interquartile range, as a share of the median.
    spread: f64,
}

impl Timing {
    /// # Panics
    /// If there are no samples.
    pub fn of(mut samples: Vec<f64>) -> Self {
        samples.sort_by(f64::total_cmp);
        let quartile = |quarters: usize| samples[samples.len() * quarters / 4];
        Self { median: quartile(2), spread: (quartile(3) - quartile(1)) / quartile(2) }
    }
}

impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2} ±{:.0}%", self.median, self.spread * 50.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outlier_moves_neither_the_median_nor_the_spread() {
        assert_eq!(Timing::of(vec![11.0, 500.0, 9.0, 10.0, 8.0]).to_string(), "10.00 ±10%");
    }
}
