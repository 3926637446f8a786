//! Fresh memory for a grid. A fault for each of its pages would cost more than parsing the numbers.

/// So many zeros. On Linux their pages are asked for in one call.
pub fn zeros<T: Clone + Default>(count: usize) -> Vec<T> {
    let zeros = vec![T::default(); count];
    #[cfg(target_os = "linux")]
    populate(&zeros);
    zeros
}

/// An old kernel, or one with larger pages, may refuse. The pages then come one at a time.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn populate<T>(cells: &[T]) {
    const PAGE: usize = 4096;
    let start = cells.as_ptr().cast::<u8>();
    let skipped = start.align_offset(PAGE);
    if let Some(length) = size_of_val(cells).checked_sub(skipped) {
        let start = start.wrapping_add(skipped).cast_mut().cast();
        // SAFETY: the range is mapped, and this advice changes no byte of it.
        unsafe { libc::madvise(start, length, libc::MADV_POPULATE_WRITE) };
    }
}
