//! Runs one script against the game in three places: on the host, in ares and in mupen64plus.

mod assets;
pub mod bench;
mod host;
pub mod parallel;
mod piloting;
pub mod profile;
mod recording;
pub mod search;
pub mod self_test;
pub mod soak;
mod trial;

pub use assets::HostAssets;
pub use host::{ChipContents, DrawnFrame, Host};
pub use recording::Recording;
pub use trial::Trial;
