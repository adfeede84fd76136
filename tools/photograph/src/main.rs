//! The last step of `make look`.

use archive::Item;
use clap::Parser;

fn main() -> anyhow::Result<()> {
    let shoot = photograph::Shoot::parse();
    let mut mazes = Vec::new();
    for path in &shoot.maze {
        let maze = maze::text::read_file(path)?.maze;
        mazes.push((maze.settings.name.clone(), maze.to_bytes()));
    }
    let items: Vec<_> = mazes.iter().map(|(name, data)| Item { name, data }).collect();
    shoot.run(format!("{}\nquit", shoot.script).as_bytes(), &items)
}
