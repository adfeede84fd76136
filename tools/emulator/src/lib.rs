//! Runs ROMs in emulators without a screen.
