//! The part of a build script that links a console's program by `code-order.ld` and `data-order.ld`.

use std::env;

/// Each file, and the empty one of the console layer's that it stands in for.
const ORDERS: [(&str, &str); 3] = [
    ("code-order.ld", "first-functions.ld"),
    ("constant-order.ld", "first-constants.ld"),
    ("data-order.ld", "first-statics.ld"),
];

pub fn main() {
    if env::var("CARGO_CFG_TARGET_VENDOR").is_ok_and(|vendor| vendor == "nintendo64") {
        for (order, empty) in ORDERS {
            println!("cargo::rerun-if-changed={order}");
            println!("cargo::rustc-link-arg-bins=--remap-inputs=*{empty}={order}");
        }
    }
}
