//! Links the ROM by `code-order.ld`.

fn main() {
    println!("cargo::rerun-if-changed=code-order.ld");
    if std::env::var("CARGO_CFG_TARGET_VENDOR").is_ok_and(|vendor| vendor == "nintendo64") {
        // The linker runs in the workspace's top folder.
        let order = "roms/crowd/code-order.ld";
        println!("cargo::rustc-link-arg-bins=--remap-inputs=*first-functions.ld={order}");
    }
}
