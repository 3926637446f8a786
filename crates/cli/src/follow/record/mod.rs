//! A copy of a solution with probes, and what its runs record.
