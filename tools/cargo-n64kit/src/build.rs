//! From a package to its ROMs.

use crate::package::{Package, find_manifest};
use crate::settings::Settings;
use crate::toolchain::Toolchain;
use anyhow::{Context, Result, ensure};
use elf_to_rom::{BootCode, LINKED_EXTENSION, Program, pack};
use rom_image::{Description, MenuFiles, write_atomically};
use serde_json::Value;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The game loop looks here for a test's script, so the ROM must not end first.
const NOTHING_APPENDED: [u8; 16] = [0; 16];

#[derive(clap::Args)]
pub struct Build {
    /// The game's Cargo.toml [default: the nearest]
    #[arg(long, value_name = "FILE")]
    manifest_path: Option<PathBuf>,
    /// Only this one of the package's programs
    #[arg(long, value_name = "NAME")]
    bin: Option<String>,
    /// Features of the package to turn on. One called `console` always is
    #[arg(long, value_name = "LIST")]
    features: Option<String>,
    /// Trade the ROM's speed for the build's
    #[arg(long)]
    quick: bool,
    /// Where to write [default: target/n64]
    #[arg(long, value_name = "FOLDER")]
    out_dir: Option<PathBuf>,
    /// Data to put after the program; the header's word at 0x18 gives its offset
    #[arg(long, value_name = "FILE")]
    append: Option<PathBuf>,
}

/// A package, with all that building it needs.
pub struct Builder {
    pub options: Build,
    pub toolchain: Toolchain,
    pub package: Package,
}

impl Build {
    /// Sets up the compilers and these other `parts`, and reads the package.
    pub fn prepare(self, parts: &[&str]) -> Result<Builder> {
        let manifest = find_manifest(self.manifest_path.as_deref())?;
        let toolchain = Toolchain::set_up(parts)?;
        let package = Package::read(manifest, &toolchain)?;
        ensure!(!package.programs().is_empty(), "{} has no program to build", package.name());
        let builder = Builder { options: self, toolchain, package };
        // A mistake here should not wait until all is compiled.
        builder.programs().into_iter().try_for_each(|name| builder.settings(name).map(drop))?;
        Ok(builder)
    }
}

impl Builder {
    /// The programs that are asked for.
    pub fn programs(&self) -> Vec<&str> {
        self.options.bin.as_deref().map_or_else(|| self.package.programs(), |name| vec![name])
    }

    pub fn out_folder(&self) -> PathBuf {
        self.options.out_dir.clone().unwrap_or_else(|| self.package.target_folder.join("n64"))
    }

    /// Writes two ROMs and two ELF files for each program, and gives the path of each one's usual ROM.
    pub fn build(&self) -> Result<Vec<PathBuf>> {
        let mut cargo = self.console_cargo("build")?;
        cargo.arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit());
        let output = cargo.output().context("cannot run cargo")?;
        ensure!(output.status.success(), "{} did not build", self.package.name());
        let messages = output.stdout.split(|&byte| byte == b'\n');
        let messages = messages.filter_map(|line| serde_json::from_slice::<Value>(line).ok());
        let linked =
            messages.filter_map(|message| message["executable"].as_str().map(PathBuf::from));
        fs::create_dir_all(self.out_folder())?;
        let convert = |path: PathBuf| {
            self.write_roms(&path)
                .with_context(|| format!("cannot make a ROM of {}", path.display()))
        };
        linked.map(convert).collect()
    }

    pub fn clippy(&self, lints: &[OsString]) -> Result<()> {
        let status = self.console_cargo("clippy")?.arg("--").args(lints).status()?;
        ensure!(status.success(), "clippy found faults in {}", self.package.name());
        Ok(())
    }

    /// Cargo, aimed at the package with the features that are asked for.
    pub fn cargo(&self, action: &str) -> Result<Command> {
        let mut cargo = self.toolchain.cargo()?;
        cargo.arg(action).arg("--manifest-path").arg(&self.package.manifest);
        cargo.args(self.options.features.iter().map(|list| format!("--features={list}")));
        Ok(cargo)
    }

    fn console_cargo(&self, action: &str) -> Result<Command> {
        let mut cargo = self.cargo(action)?;
        cargo.env("RUSTC_BOOTSTRAP", "1").arg("--profile=console");
        let mut configure = |setting: OsString| _ = cargo.arg("--config").arg(setting);
        configure(self.toolchain.file(".cargo/console.toml").into());
        if self.options.quick {
            configure(self.toolchain.file(".cargo/look.toml").into());
        }
        if self.package.is_kit_game() {
            // So that a fault can name its line. None of it goes into the ROM.
            for name in [self.package.name(), "n64kit"] {
                configure(format!("profile.console.package.{name:?}.debug='limited'").into());
            }
        }
        if self.package.asks_kit_for("heap") {
            configure("unstable.build-std=['alloc']".into());
        }
        if self.package.has_feature("console") {
            cargo.arg("--features=console");
        }
        cargo
            .arg(self.options.bin.as_ref().map_or("--bins".into(), |name| format!("--bin={name}")));
        Ok(cargo)
    }

    fn settings(&self, program: &str) -> Result<Settings> {
        let place = || format!("[package.metadata.n64kit] in {}", self.package.manifest.display());
        Settings::read(self.package.settings(), program, &self.package.programs())
            .with_context(place)
    }

    fn write_roms(&self, linked: &Path) -> Result<PathBuf> {
        let name = linked.file_stem().context("not a file")?.to_string_lossy();
        let Settings { title, save, rumble_paks, menu } = self.settings(&name)?;
        let menu = menu.map(|folder| self.package.folder().join(folder));
        let menu = read_option(&menu, |folder| Ok(MenuFiles::open(folder)?))?;
        let appended = read_option(&self.options.append, |file| Ok(fs::read(file)?))?;
        let description = Description { title: &title, save, menu: menu.as_ref() };
        let place = |ending: &str| self.out_folder().join(format!("{name}{ending}"));

        let linked = fs::read(linked)?;
        let program = Program::new(&linked)?;
        println!("scanned {name}: {}", program.summary);
        write_atomically(&place(".elf"), program.elf())?;
        write_atomically(&place(&format!(".{LINKED_EXTENSION}")), &linked)?;

        let nust64 = self.toolchain.program("nust64");
        for (boot_code, ending) in
            [(BootCode::Stock, ".z64"), (BootCode::Simple64, "-simple64.z64")]
        {
            let rom = pack(&nust64, &program.stripped(boot_code)?, boot_code, &description)?
                .with_rumble_paks(rumble_paks)
                .with_appended(appended.as_deref().unwrap_or(&NOTHING_APPENDED))?;
            let path = place(ending);
            rom.save(&path).with_context(|| path.display().to_string())?;
            println!("wrote {} ({} KiB)", shown(&path).display(), rom.bytes().len() / 1024);
        }
        Ok(place(".z64"))
    }
}

/// A path from the working folder, if it lies inside that.
pub fn shown(path: &Path) -> &Path {
    path.strip_prefix(std::env::current_dir().unwrap_or_default()).unwrap_or(path)
}

fn read_option<T>(path: &Option<PathBuf>, read: fn(&Path) -> Result<T>) -> Result<Option<T>> {
    path.as_ref().map(|path| read(path).with_context(|| path.display().to_string())).transpose()
}
