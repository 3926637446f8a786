//! The console, read line by line with its own editing.
#![allow(unsafe_code)]

use std::io::{self, Read, stdin};
use std::os::windows::io::{AsRawHandle, RawHandle};

use windows_sys::Win32::Foundation::WAIT_OBJECT_0;
use windows_sys::Win32::System::Console::{
    INPUT_RECORD, KEY_EVENT, PeekConsoleInputW, ReadConsoleInputW,
};
use windows_sys::Win32::System::Threading::WaitForSingleObject;

use super::Stop;

/// The keys of the longest line that the console takes, each going down and up.
const LINE_OF_EVENTS: usize = 2 * 4096;
const PAUSE_MS: u32 = 100;

pub struct Keyboard {
    console: RawHandle,
}

impl Keyboard {
    pub fn open() -> io::Result<Self> {
        Ok(Self { console: stdin().as_raw_handle() })
    }

    /// Adds lines to `typed` until no whole one is waiting, or it is longer than `most`.
    pub fn read(&self, typed: &mut Vec<u8>, most: usize) -> io::Result<Stop> {
        let mut line = vec![0; 1 << 16];
        loop {
            // A console gives its text as UTF-8 only through `stdin`.
            let count = stdin().read(&mut line)?;
            if count == 0 {
                return Ok(Stop::EndOfInput);
            }
            typed.extend(&line[..count]);
            if typed.len() > most || !self.line_is_waiting() {
                return Ok(Stop::Pause);
            }
        }
    }

    /// Adds what comes without a pause, such as a last line that has no newline.
    pub fn read_rest_of_paste(&self, typed: &mut Vec<u8>, most: usize) {
        let mut letters = Vec::new();
        while letters.len() < most
            && let Some(event) = self.next_event()
        {
            letters.extend(letter(&event));
        }
        typed.extend(String::from_utf16_lossy(&letters).bytes());
    }

    fn line_is_waiting(&self) -> bool {
        let mut events = vec![INPUT_RECORD::default(); LINE_OF_EVENTS];
        let mut count = 0;
        // SAFETY: the handle is our standard input, and `events` has room for as many as are asked.
        unsafe {
            PeekConsoleInputW(self.console, events.as_mut_ptr(), LINE_OF_EVENTS as u32, &mut count)
        };
        events.iter().take(count as usize).any(|event| letter(event) == Some(b'\r'.into()))
    }

    fn next_event(&self) -> Option<INPUT_RECORD> {
        let mut event = INPUT_RECORD::default();
        let mut count = 0;
        // SAFETY: the handle is our standard input, and `event` has room for the one asked for.
        let is_read = unsafe {
            WaitForSingleObject(self.console, PAUSE_MS) == WAIT_OBJECT_0
                && ReadConsoleInputW(self.console, &mut event, 1, &mut count) != 0
        };
        is_read.then_some(event)
    }
}

/// The letter that `event` types, if any.
fn letter(event: &INPUT_RECORD) -> Option<u16> {
    if u32::from(event.EventType) != KEY_EVENT {
        return None;
    }
    // SAFETY: the record says that its union holds a key event.
    let key = unsafe { event.Event.KeyEvent };
    // SAFETY: the wide functions fill this side of the union, and any bits are a `u16`.
    let letter = unsafe { key.uChar.UnicodeChar };
    (key.bKeyDown != 0 && letter != 0).then_some(letter)
}
