//! The last step of `make look`.

use clap::Parser;

fn main() -> anyhow::Result<()> {
    let shoot = photograph::Shoot::parse();
    shoot.run(format!("{}\nquit", shoot.script).as_bytes())
}
