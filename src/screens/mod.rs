//! Menus and the way between them.
