//! Results that do not depend on the binary being measured, kept in a folder if one is given.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use anyhow::Result;

pub struct Cache(pub Option<PathBuf>);

impl Cache {
    pub fn get(&self, key: impl Hash) -> Option<String> {
        fs::read_to_string(self.0.as_ref()?.join(file_name(key))).ok()
    }

    pub fn put(&self, key: impl Hash, text: &str) -> Result<()> {
        let Some(dir) = &self.0 else { return Ok(()) };
        fs::create_dir_all(dir)?;
        Ok(fs::write(dir.join(file_name(key)), text)?)
    }
}

fn file_name(key: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
