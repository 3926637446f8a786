//! The rest of a paste. A terminal holds back a last line that has no newline, and would hand it
//! to the shell once we exit.

/// What is waiting on standard input or arrives without a pause of 0.1 s, up to `most` bytes.
#[cfg(unix)]
pub fn pending(most: usize) -> Vec<u8> {
    use std::io::{Read, stdin};

    use rustix::termios::{LocalModes, OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};

    let mut pending = Vec::new();
    let Ok(by_line) = tcgetattr(stdin()) else { return pending };
    let mut by_byte = by_line.clone();
    // Without ISIG, a Ctrl-C in this moment cannot leave the terminal in the wrong mode.
    by_byte.local_modes -= LocalModes::ICANON | LocalModes::ISIG;
    by_byte.special_codes[SpecialCodeIndex::VMIN] = 0;
    by_byte.special_codes[SpecialCodeIndex::VTIME] = 1;
    if tcsetattr(stdin(), OptionalActions::Now, &by_byte).is_ok() {
        let _ = stdin().take(most as u64).read_to_end(&mut pending);
        let _ = tcsetattr(stdin(), OptionalActions::Now, &by_line);
    }
    // A Ctrl-D that was waiting now reads as one of these.
    pending.retain(|&byte| byte != 0 && byte != 4);
    pending
}

/// What is waiting on standard input or arrives without a pause of 0.1 s, up to `most` letters.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn pending(most: usize) -> Vec<u8> {
    use std::os::windows::io::AsRawHandle;

    use windows_sys::Win32::Foundation::WAIT_OBJECT_0;
    use windows_sys::Win32::System::Console::{INPUT_RECORD, KEY_EVENT, ReadConsoleInputW};
    use windows_sys::Win32::System::Threading::WaitForSingleObject;

    let console = std::io::stdin().as_raw_handle();
    let (mut letters, mut record, mut count) = (Vec::new(), INPUT_RECORD::default(), 0);
    // SAFETY: the handle is our standard input, `record` has room for the one record asked for,
    // and its union is read as a key event only when the record says that it is one.
    unsafe {
        while letters.len() < most
            && WaitForSingleObject(console, 100) == WAIT_OBJECT_0
            && ReadConsoleInputW(console, &mut record, 1, &mut count) != 0
        {
            if u32::from(record.EventType) == KEY_EVENT && record.Event.KeyEvent.bKeyDown != 0 {
                letters.push(record.Event.KeyEvent.uChar.UnicodeChar);
            }
        }
    }
    letters.retain(|&letter| letter != 0);
    String::from_utf16_lossy(&letters).into_bytes()
}
