//! Assembles the microcode. The build fails if it outgrows IMEM or DMEM.

#[path = "src/geometry/layout.rs"]
mod layout;

use std::path::PathBuf;
use std::{env, fs};

/// In the order that they are assembled: some routines run on into the next file's.
const FILES: [&str; 17] = [
    "memory", "macros", "project", "commands", "mesh", "batch", "vertices", "cull", "gather",
    "helpers", "queue", "setup", "output", "clip", "start", "write", "pose",
];

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=microcode");
    let paths = FILES.map(|name| format!("microcode/{name}.s"));
    let texts = paths.iter().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
    let files: Vec<_> = paths.iter().zip(&texts).map(|(path, text)| (&**path, &**text)).collect();
    match rsp_tools::assemble(&files, layout::SYMBOLS) {
        Ok(program) => {
            let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
            fs::write(out.join("code.bin"), program.code)?;
            // The buffers at the end of DMEM need no first value.
            let constants = program.data.iter().rposition(|&byte| byte != 0).map_or(0, |at| at + 1);
            fs::write(out.join("data.bin"), &program.data[..constants.next_multiple_of(16)])?;
            fs::write(out.join("routines.rs"), format!("&{:?}", program.routines))?;
            fs::write(out.join("listing.txt"), program.listing.join("\n"))?;
        }
        Err(error) => println!("cargo::error={error}"),
    }
    Ok(())
}
