//! Typed RDP commands, draw lists, geometry and its microcode.
#![no_std]
#![forbid(unsafe_code)]
