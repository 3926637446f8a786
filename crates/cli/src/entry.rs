//! The entry point on Linux with glibc. Rust's own reads `/proc/self/maps` and sets up a second
//! stack in order to word a stack overflow nicely, which costs a tenth of a small answer's time.
//! glibc hands the arguments to `std` either way.
#![allow(unsafe_code)]

// SAFETY: the crate is `no_main` wherever this module is compiled, so this is the only `main`.
#[unsafe(no_mangle)]
extern "C" fn main() -> libc::c_int {
    // SAFETY: no other thread exists yet, and the path is a C string. As Rust's entry point does,
    // this makes a closed pipe an error, and keeps a later file from becoming a standard stream.
    unsafe {
        libc::signal(libc::SIGPIPE, libc::SIG_IGN);
        for stream in 0..3 {
            if libc::fcntl(stream, libc::F_GETFD) < 0 {
                libc::open(c"/dev/null".as_ptr(), libc::O_RDWR);
            }
        }
    }
    crate::exit_code().into()
}
