//! Which vector instructions to use.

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
    let mut levels = vec![best()];
    #[cfg(target_arch = "x86_64")]
    levels.extend(best().as_sse4_2().map(Level::Sse4_2));
    levels.extend([Level::baseline(), Level::fallback()]);
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

/// The standard library's detection is the second opinion.
#[cfg(target_arch = "x86_64")]
#[test]
fn the_back_ends_follow_what_the_processor_has() {
    use std::arch::is_x86_feature_detected as has;

    let is_tested = |wanted: fn(&Level) -> bool| all().iter().any(wanted);
    let has_avx2 = has!("avx2") && has!("bmi2") && has!("fma");
    assert_eq!(matches!(best(), Level::Avx2(_)), has_avx2);
    assert_eq!(is_tested(|level| matches!(level, Level::Avx2(_))), has_avx2);
    assert_eq!(is_tested(|level| matches!(level, Level::Sse4_2(_))), has!("sse4.2"));
    assert!(is_tested(|level| matches!(level, Level::Fallback(_))));
}
