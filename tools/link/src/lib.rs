//! Checks a linked program and packs it as a ROM.
