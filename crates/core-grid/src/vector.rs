//! Which vector instructions to use. Not part of the stable interface.

use fearless_simd::Level;

/// The best back end that this processor has, short of AVX-512, which CI has no way to run.
pub fn best() -> Level {
    let level = Level::new();
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = level.as_avx2() {
        return Level::Avx2(avx2);
    }
    level
}

/// Every back end that this processor can run, whichever [`best`] would choose.
#[cfg(any(test, feature = "testing"))]
pub fn all() -> Vec<Level> {
    let mut levels = vec![best(), Level::baseline(), Level::fallback()];
    #[cfg(target_arch = "x86_64")]
    levels.extend(best().as_sse4_2().map(Level::Sse4_2));
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

#[test]
fn the_back_ends_tested_include_the_one_used_and_the_fallback() {
    let tested: Vec<_> = all().iter().map(std::mem::discriminant).collect();
    assert!(
        [best(), Level::fallback()].iter().all(|it| tested.contains(&std::mem::discriminant(it)))
    );
}
