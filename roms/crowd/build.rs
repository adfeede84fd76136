//! Links the rules in the game's order, so that they meet the caches as they do there.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_VENDOR").is_ok_and(|vendor| vendor == "nintendo64") {
        println!("cargo::rustc-link-arg-bins=--remap-inputs=*first-functions.ld=code-order.ld");
    }
    println!("cargo::rerun-if-changed=../../code-order.ld");
}
