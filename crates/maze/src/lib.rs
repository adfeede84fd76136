//! The maze model, its text form and its ROM form.
#![no_std]
#![forbid(unsafe_code)]
