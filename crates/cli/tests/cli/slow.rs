//! Programs that are slow or never end.
