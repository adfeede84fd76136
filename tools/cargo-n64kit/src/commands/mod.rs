//! The commands beyond building.

mod check;
mod new;
mod origin;
mod run;
mod test;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Start a small playable game in a new folder
    #[command(display_order = 0)]
    New(new::New),
    /// Build, and play in ares; with no display, save a picture
    Run(run::Run),
    /// Build, and run the host's tests and those of pictures, sound and saves
    Test(test::Test),
    /// Say what each asset becomes and costs, or why it cannot be used
    Check(check::Check),
    /// Name the function, file and line at the addresses on a fault screen
    Where(run::Where),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::New(command) => command.run(),
            Self::Run(command) => command.run(),
            Self::Test(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Where(command) => command.run(),
        }
    }
}
