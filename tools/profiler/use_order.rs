//! The part of a build script that links a console's program in the order of `code-order.ld`.

use std::{env, path::Path};

const ORDER: &str = "code-order.ld";

pub fn main() {
    if env::var("CARGO_CFG_TARGET_VENDOR").is_ok_and(|vendor| vendor == "nintendo64") {
        // A build script runs in its package's folder, and the linker in the workspace's top one.
        let from_package = if Path::new(ORDER).exists() { "." } else { "../.." };
        println!("cargo::rerun-if-changed={from_package}/{ORDER}");
        println!("cargo::rustc-link-arg-bins=--remap-inputs=*first-functions.ld={ORDER}");
    }
}
