//! The maze maker's command.
