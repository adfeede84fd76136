//! Compiles the model for the microcode.

use mesh_compiler::{Order, compile, obj};
use std::path::{Path, PathBuf};
use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=bowl.obj");
    let parts = obj::read(Path::new("bowl.obj"), obj::Scale { units: 100.0, texture: [0, 0] })?;
    let triangles: Vec<_> = parts.into_iter().flat_map(|part| part.triangles).collect();
    let out = PathBuf::from(env::var("OUT_DIR")?);
    Ok(fs::write(out.join("assets.bin"), compile(&triangles, Order::Any)?.bytes)?)
}
