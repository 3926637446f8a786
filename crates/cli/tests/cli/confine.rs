//! A run is confined, and its verdict depends on the solution alone.
