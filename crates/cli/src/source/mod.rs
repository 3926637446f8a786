//! A parsed source: the one place that reads, outlines and edits a program.
