//! The terminal, read key by key. Its own line editing drops all past 4,095 bytes of a line, and
//! past 1,024 on macOS, which is less than firestorm's levels take.

use std::fs::File;
use std::io::{self, Read, Write, stdin};
use std::os::fd::AsFd;

use console::measure_text_width;
use rustix::process::{Signal, kill_process_group};
use rustix::termios::{
    LocalModes, OptionalActions, SpecialCodeIndex as Key, Termios, tcgetattr, tcgetpgrp, tcsetattr,
};

use super::Stop;

/// The terminal echoes a control key as `^H` or the like.
const CONTROL_KEY_WIDTH: usize = 2;
const BACKSPACE: u8 = 8;

/// Gives the terminal its mode back when dropped.
pub struct Keyboard {
    usual_mode: Termios,
}

#[derive(Clone, Copy)]
enum Wait {
    ForKey,
    /// For a tenth of a second.
    Briefly,
}

#[derive(Clone, Copy)]
enum Erase {
    Letter,
    Word,
    Line,
}

impl Keyboard {
    pub fn open() -> io::Result<Self> {
        let keyboard = Self { usual_mode: tcgetattr(stdin())? };
        keyboard.set_mode(Wait::ForKey)?;
        Ok(keyboard)
    }

    /// Adds to `typed` until there is a pause, or it is longer than `most`.
    pub fn read(&self, typed: &mut Vec<u8>, most: usize) -> io::Result<Stop> {
        let mut keys = vec![0; 1 << 16];
        let mut wait = Wait::ForKey;
        while typed.len() <= most {
            self.set_mode(wait)?;
            let count = stdin().read(&mut keys)?;
            match (count, wait) {
                (0, Wait::ForKey) => return Ok(Stop::EndOfInput),
                (0, Wait::Briefly) => break,
                _ => wait = Wait::Briefly,
            }
            for &key in &keys[..count] {
                if let Some(stop) = self.press(key, typed)? {
                    return Ok(stop);
                }
            }
        }
        Ok(Stop::Pause)
    }

    /// Nothing is left: [`Self::read`] takes a last line that has no newline too.
    pub fn read_rest_of_paste(&self, _typed: &mut [u8], _most: usize) {}

    /// Does what the terminal would do with `key` in its usual mode.
    fn press(&self, key: u8, typed: &mut Vec<u8>) -> io::Result<Option<Stop>> {
        let is = |special| self.usual_mode.special_codes[special] == key;
        // A Ctrl-D that was typed ahead arrives as 0.
        if key == 0 || is(Key::VEOF) {
            erase_on_screen(CONTROL_KEY_WIDTH);
            return Ok(Some(Stop::EndOfInput));
        }
        if is(Key::VINTR) || is(Key::VQUIT) {
            self.signal(if is(Key::VINTR) { Signal::INT } else { Signal::QUIT })?;
            return Ok(Some(Stop::Interrupt));
        }
        if is(Key::VSUSP) {
            self.signal(Signal::TSTP)?;
        } else if is(Key::VERASE) || key == BACKSPACE {
            erase(typed, Erase::Letter);
        } else if is(Key::VWERASE) {
            erase(typed, Erase::Word);
        } else if is(Key::VKILL) {
            erase(typed, Erase::Line);
        } else {
            typed.push(key);
        }
        Ok(None)
    }

    fn set_mode(&self, wait: Wait) -> io::Result<()> {
        let mut mode = self.usual_mode.clone();
        // Without ISIG, Ctrl-C comes to us, and cannot leave the terminal in this mode.
        mode.local_modes -= LocalModes::ICANON | LocalModes::ISIG;
        mode.local_modes |= LocalModes::ECHOCTL;
        let (least_keys, tenths) = match wait {
            Wait::ForKey => (1, 0),
            Wait::Briefly => (0, 1),
        };
        mode.special_codes[Key::VMIN] = least_keys;
        mode.special_codes[Key::VTIME] = tenths;
        Ok(tcsetattr(stdin(), OptionalActions::Now, &mode)?)
    }

    fn restore_mode(&self) -> io::Result<()> {
        Ok(tcsetattr(stdin(), OptionalActions::Now, &self.usual_mode)?)
    }

    /// Signals the terminal's foreground job, as the terminal would.
    fn signal(&self, signal: Signal) -> io::Result<()> {
        self.restore_mode()?;
        if let Ok(job) = tcgetpgrp(stdin()) {
            kill_process_group(job, signal)?;
        }
        Ok(())
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        let _ = self.restore_mode();
    }
}

fn erase(typed: &mut Vec<u8>, what: Erase) {
    let erased = typed.split_off(length_after_erasing(typed, what));
    let controls = erased.iter().filter(|key| key.is_ascii_control()).count();
    let letters = String::from_utf8_lossy(&erased).replace(|c: char| c.is_ascii_control(), "");
    erase_on_screen(measure_text_width(&letters) + (controls + 1) * CONTROL_KEY_WIDTH);
}

/// A line that has been entered stays.
fn length_after_erasing(typed: &[u8], what: Erase) -> usize {
    let start = typed.iter().rposition(|&key| key == b'\n').map_or(0, |newline| newline + 1);
    let line = &typed[start..];
    let continues_letter = |byte: u8| byte & 0xc0 == 0x80;
    let kept = match what {
        Erase::Letter => line.iter().rposition(|&byte| !continues_letter(byte)),
        Erase::Word => line.trim_ascii_end().iter().rposition(|&key| key == b' ').map(|at| at + 1),
        Erase::Line => None,
    };
    start + kept.unwrap_or(0)
}

fn erase_on_screen(columns: usize) {
    // Standard output may be redirected. If this fails, only the screen is out of date.
    if let Ok(terminal) = stdin().as_fd().try_clone_to_owned() {
        let _ = File::from(terminal).write_all("\x08 \x08".repeat(columns).as_bytes());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn erasing_takes_whole_letters_and_stops_at_the_start_of_the_line() {
        for (typed, what, left) in [
            ("1\n2 ㅇ", Erase::Letter, "1\n2 "),
            ("1\n", Erase::Letter, "1\n"),
            ("1\n2 34 ", Erase::Word, "1\n2 "),
            ("1 2\n34", Erase::Word, "1 2\n"),
            ("1\n2 34", Erase::Line, "1\n"),
        ] {
            assert_eq!(&typed[..length_after_erasing(typed.as_bytes(), what)], left);
        }
    }
}
