//! What the `flakehouse` command and the editor share, so that they cannot disagree.
//!
//! It takes and gives bytes and text, and uses no file, thread or clock, so it also runs in a browser.
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod bot;
mod check;
mod crowding;
mod fairness;
mod file_kind;
mod import;
mod overlays;
mod pack;
mod routes;
mod settings;
mod words;

pub use bot::{Bot, account};
pub use check::{check, check_thoroughly};
pub use crowding::{Crowding, crowding};
pub use fairness::start_distances;
pub use file_kind::FileKind;
pub use import::{Imported, MAX_IMPORT_BYTES, import, notation_of};
pub use maze::text::{Draft, Remark, decode, set, value_of};
pub use overlays::{Line, Overlays, Place};
pub use pack::{Pack, Packed, Rom, RomError};
pub use routes::{route_from, routes, summary_and_routes};
pub use settings::{Setting, Values, settings};
pub use words::{KEY, blank, count, summary};
