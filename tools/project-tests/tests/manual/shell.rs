//! Running a block of shell so that any command that fails, fails the block.

use anyhow::{Result, ensure};
use std::process::{Command, Stdio};

/// Runs a command to its end, and gives what it printed.
pub fn finish(command: &mut Command) -> Result<String> {
    let output = command.stdin(Stdio::null()).output()?;
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    ensure!(output.status.success(), "{}\n{printed}", output.status);
    Ok(printed)
}

fn is_whole(commands: &str) -> bool {
    // An unfinished here-document is only a warning.
    let complaints = finish(Command::new("bash").args(["-n", "-c", commands]));
    complaints.is_ok_and(|complaints| complaints.is_empty()) && !commands.ends_with("\\\n")
}

/// The block, with a check after each command. `set -e` would let the first half of `a && b` fail.
pub fn strict(block: &str) -> Result<String> {
    let (mut script, mut command) = (String::from("set -o pipefail\n"), String::new());
    for line in block.lines() {
        command += &format!("{line}\n");
        if is_whole(&command) {
            let quoted = command.trim().replace('\'', r"'\''");
            script +=
                &format!("{command}(($? == 0)) || {{ echo failed: '{quoted}' >&2; exit 1; }}\n");
            command.clear();
        }
    }
    ensure!(command.is_empty(), "this is not shell:\n{command}");
    Ok(script)
}
