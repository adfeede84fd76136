//! The part of a build script that links a console's program by its own `*-order.ld` files.

use std::env;

/// Has each `KIND-order.ld` stand in for the console layer's empty `first-THINGS.ld`, given as `(KIND, THINGS)`. The linker
/// runs in the workspace's top folder, and `package` is the way from there.
pub fn link(package: &str, orders: &[(&str, &str)]) {
    let is_for_the_console = env::var("CARGO_CFG_TARGET_VENDOR").is_ok_and(|it| it == "nintendo64");
    for (kind, things) in orders.iter().filter(|_| is_for_the_console) {
        let order = format!("{kind}-order.ld");
        println!("cargo::rerun-if-changed={order}");
        println!("cargo::rustc-link-arg-bins=--remap-inputs=*first-{things}.ld={package}/{order}");
    }
}
