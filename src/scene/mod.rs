//! From the world to a draw list.
