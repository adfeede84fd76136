//! Raw bindings to libdragon 4.1.1's audio, controller, display, DMA, interrupt, system and RSP modules.
//!
//! libdragon's headers document each item. The program must supply `malloc` and `free`, an entry point,
//! and an exception vector that calls [`__MI_handler`]; the `n64` crate does.
#![no_std]
#![cfg(feature = "console")]
#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(unsafe_op_in_unsafe_fn, unnecessary_transmutes, clippy::all)]

include!(concat!(env!("OUT_DIR"), "/bindings.rs"));
