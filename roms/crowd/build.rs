//! Links the ROM by `code-order.ld`.

#[path = "../../tools/profiler/use_order.rs"]
mod use_order;

fn main() {
    use_order::link("roms/crowd", &[("code", "functions")]);
}
