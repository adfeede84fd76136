//! What came out of an emulator.

use crate::Picture;
use anyhow::{Context, Result, bail, ensure};

/// How many of the last lines an error quotes.
const QUOTED_LINES: usize = 20;

/// What came out of an emulator.
#[derive(Debug, Default)]
pub struct Run {
    /// Each line of the ROM's log, among a few of the emulator's own.
    pub lines: Vec<String>,
    /// Each name and content that the ROM dumped, frames too, in order.
    pub dumps: Vec<(String, Vec<u8>)>,
    /// Left and right at [`SOUND_RATE`](crate::SOUND_RATE), if recorded, with silence wherever emulation lagged.
    pub sound: Vec<[f32; 2]>,
    /// The save chip's contents, if the ROM quit by itself.
    pub eeprom: Option<Vec<u8>>,
    bytes_awaited: usize,
}

impl Run {
    /// What follows `prefix` in each line that starts with it.
    pub fn values<'a>(&'a self, prefix: &str) -> impl Iterator<Item = &'a str> {
        self.lines.iter().filter_map(move |line| line.strip_prefix(prefix))
    }

    /// What follows `prefix` in the first line that starts with it.
    pub fn value(&self, prefix: &str) -> Result<&str> {
        self.values(prefix)
            .next()
            .with_context(|| format!("no line starts with {prefix:?}{}", self.tail()))
    }

    /// The first dump with this name.
    pub fn dump(&self, name: &str) -> Result<&[u8]> {
        let dump = self.dumps.iter().find(|dump| dump.0 == name);
        Ok(&dump.with_context(|| format!("nothing was dumped as {name:?}{}", self.tail()))?.1)
    }

    /// A dump as big-endian words, such as a display list.
    pub fn words(&self, name: &str) -> Result<Vec<u64>> {
        Ok(self.dump(name)?.as_chunks().0.iter().copied().map(u64::from_be_bytes).collect())
    }

    /// A dumped frame.
    pub fn frame(&self, name: &str) -> Result<Picture> {
        Picture::from_frame(self.dump(name)?).with_context(|| format!("the dump {name:?}"))
    }

    pub(crate) fn tail(&self) -> String {
        let last = &self.lines[self.lines.len().saturating_sub(QUOTED_LINES)..];
        format!("\nThe last lines were:\n  {}", last.join("\n  "))
    }

    /// Takes one line of output.
    pub(crate) fn take(&mut self, line: &str, faults_expected: bool) -> Result<()> {
        if self.bytes_awaited > 0
            && let Some((_, dump)) = self.dumps.last_mut()
            && let Some(bytes) = hex_row(line)
        {
            self.bytes_awaited = self.bytes_awaited.saturating_sub(bytes.len());
            dump.extend(bytes);
        } else if let Some((length, name)) =
            line.strip_prefix("dump: ").and_then(|rest| rest.split_once(' '))
        {
            self.check_whole()?;
            self.bytes_awaited = length.parse()?;
            self.dumps.push((name.into(), Vec::new()));
        } else if !line.is_empty() {
            self.lines.push(line.into());
            if line.contains("[unusual]") || line.starts_with("fault:") && !faults_expected {
                bail!("{line}");
            }
        }
        Ok(())
    }

    pub(crate) fn check_whole(&self) -> Result<()> {
        ensure!(self.bytes_awaited == 0, "a dump lacks its last {} bytes", self.bytes_awaited);
        Ok(())
    }
}

/// Reads `ADDRESS OFFSET: 00 01 ... |text|`.
fn hex_row(line: &str) -> Option<Vec<u8>> {
    let (bytes, _) = line.split_once(": ")?.1.split_once('|')?;
    bytes.split_ascii_whitespace().map(|byte| u8::from_str_radix(byte, 16).ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(output: &str) -> Result<Run> {
        let mut run = Run::default();
        output.lines().try_for_each(|line| run.take(line, false))?;
        run.check_whole()?;
        Ok(run)
    }

    #[test]
    fn dumps_are_taken_out_of_the_log() {
        let run = read("a: 1\ndump: 3 my list\nffffffff80001000 0000: 7c 3a  20    ||: |\n\na: 2")
            .unwrap();
        assert_eq!(run.dump("my list").unwrap(), b"|: ");
        assert_eq!(run.values("a: ").collect::<Vec<_>>(), ["1", "2"]);
    }

    #[test]
    fn a_fault_an_unusual_line_or_half_a_dump_fails() {
        for output in
            ["fault: panic", "[unusual] cache", "dump: 2 x\nffffffff80001000 0000: 7c |.|"]
        {
            assert!(read(output).is_err(), "{output}");
        }
    }
}
