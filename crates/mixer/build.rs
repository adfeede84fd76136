//! Assembles the microcode.

#[path = "src/layout.rs"]
mod layout;

use std::path::PathBuf;
use std::{env, fs};

const SOURCE: &str = "mixer.s";

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={SOURCE}");
    match rsp_tools::assemble(&[(SOURCE, &fs::read_to_string(SOURCE)?)], layout::SYMBOLS) {
        Ok(mut program) => {
            let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
            program.code.resize(program.code.len().next_multiple_of(8), 0);
            fs::write(out.join("code.bin"), program.code)?;
            fs::write(out.join("data.bin"), &program.data[..layout::TASK])?;
        }
        Err(error) => println!("cargo::error={error}"),
    }
    Ok(())
}
