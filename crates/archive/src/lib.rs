//! The directory of data appended to a ROM.
#![no_std]
#![forbid(unsafe_code)]
