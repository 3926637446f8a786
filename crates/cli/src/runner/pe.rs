//! The size of the stack in a Windows program's header. Each linker has a flag of its own for it,
//! and they all set this field.

use std::io::{Read, Result, Seek, SeekFrom, Write};

/// Where the file says that its PE header begins.
const HEADER_POINTER: u64 = 0x3c;
/// `SizeOfStackReserve` from there, in both 32-bit and 64-bit programs.
const STACK_RESERVE: u64 = 96;

pub fn stack_size(exe: &mut (impl Read + Seek)) -> Result<u32> {
    seek_stack_size(exe)?;
    read_u32(exe)
}

pub fn set_stack_size(exe: &mut (impl Read + Write + Seek), bytes: u32) -> Result<()> {
    seek_stack_size(exe)?;
    exe.write_all(&bytes.to_le_bytes())
}

fn seek_stack_size(exe: &mut (impl Read + Seek)) -> Result<u64> {
    exe.seek(SeekFrom::Start(HEADER_POINTER))?;
    let header = read_u32(exe)?;
    exe.seek(SeekFrom::Start(u64::from(header) + STACK_RESERVE))
}

fn read_u32(exe: &mut impl Read) -> Result<u32> {
    let mut bytes = [0; 4];
    exe.read_exact(&mut bytes)?;
    Ok(u32::from_le_bytes(bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_field_follows_the_signature_and_the_file_header() {
        let mut exe = std::io::Cursor::new(vec![0; 512]);
        exe.get_mut()[0x3c] = 0x80;
        set_stack_size(&mut exe, 8 << 20).unwrap();
        // The signature takes 4 bytes, the file header 20, and the fields before this one 72.
        assert_eq!(exe.get_ref()[0x80 + 4 + 20 + 72..][..4], [0, 0, 0x80, 0]);
        assert_eq!(stack_size(&mut exe).unwrap(), 8 << 20);
    }
}
