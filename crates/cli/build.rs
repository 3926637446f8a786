//! On Linux with glibc, links `shark` statically where the machine can. Loading and relocating
//! shared libraries otherwise takes longer than most answers do.
//!
//! `-C target-feature=+crt-static` does the same, but a package cannot ask for that flag, and
//! `cargo install` must give the fast binary wherever it installs from.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

/// rustc names these as shared libraries. Linker scripts of the same names, found first, stand for
/// the static ones.
const SHARED: [&str; 7] = ["c", "m", "dl", "rt", "util", "pthread", "gcc_s"];

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=SHARK_DYNAMIC");
    for flag in static_flags().unwrap_or_default() {
        println!("cargo::rustc-link-arg-bins={flag}");
    }
}

fn static_flags() -> Option<Vec<String>> {
    let var = |name| env::var(name).ok();
    let native = var("TARGET")? == var("HOST")? && var("TARGET")?.ends_with("-linux-gnu");
    // Whoever sets flags or a linker has their own plans for the link.
    let customised = ["SHARK_DYNAMIC", "RUSTC_LINKER", "CARGO_ENCODED_RUSTFLAGS"].map(var);
    if !native
        || var("PROFILE")? != "release"
        || customised.iter().flatten().any(|it| !it.is_empty())
    {
        return None;
    }
    let dir = PathBuf::from(var("OUT_DIR")?);
    for name in SHARED {
        fs::write(
            dir.join(format!("lib{name}.so")),
            "GROUP(-l:libc.a -l:libm.a -l:libgcc_eh.a -l:libgcc.a)",
        )
        .ok()?;
    }
    let flags = vec!["-static".into(), "-no-pie".into(), format!("-L{}", dir.to_str()?)];

    // Some distributions ship no static glibc, so try the flags on a small program first.
    let source = "fn main() { std::thread::spawn(|| (std::env::args().count() as f64).ln()).join().unwrap(); }";
    fs::write(dir.join("probe.rs"), source).ok()?;
    let mut rustc = Command::new(var("RUSTC")?);
    rustc
        .arg("probe.rs")
        .args(flags.iter().map(|flag| format!("-Clink-arg={flag}")))
        .current_dir(&dir);
    let works = rustc.output().ok()?.status.success()
        && Command::new(dir.join("probe")).status().ok()?.success();
    works.then_some(flags)
}
