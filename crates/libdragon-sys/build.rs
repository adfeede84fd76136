//! Compiles libdragon's C modules, unmodified, and generates their bindings.

#[cfg(not(feature = "console"))]
fn main() {}

#[cfg(feature = "console")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use std::{env, path::PathBuf};

    const MODULES: [&str; 7] =
        ["audio", "controller", "display", "dma", "interrupt", "n64sys", "rsp"];
    const FLAGS: [&str; 8] = [
        "--target=mips64-unknown-elf",
        "-mabi=n32",
        "-march=mips3",
        "-mno-abicalls",
        "-fno-pic",
        "-G0",
        "-ffreestanding",
        "-std=gnu99",
    ];

    println!("cargo::rerun-if-changed=include");
    println!("cargo::rerun-if-env-changed=LIBDRAGON_SOURCE");
    let source =
        PathBuf::from(env::var_os("LIBDRAGON_SOURCE").ok_or(
            "LIBDRAGON_SOURCE must name the folder with libdragon 4.1.1's src and include",
        )?);
    let headers = source.join("include");

    cc::Build::new()
        .no_default_flags(true)
        .inherit_rustflags(false)
        .warnings(false)
        .flags(FLAGS)
        .flags([
            "-O2",
            "-mfix4300",
            "-mno-check-zero-division",
            "-ffunction-sections",
            "-fdata-sections",
            "-w",
        ])
        .include("include")
        .include(&headers)
        .files(MODULES.map(|module| source.join(format!("src/{module}.c"))))
        .try_compile("dragon")?;

    bindgen::builder()
        .header("include/bindings.h")
        .clang_args(FLAGS)
        .clang_arg(format!("-I{}", headers.display()))
        .allowlist_file(format!(r".*/({}|bindings)\.h", MODULES.join("|")))
        .use_core()
        .generate_comments(false)
        .prepend_enum_name(false)
        .formatter(bindgen::Formatter::None)
        .generate()?
        .write_to_file(PathBuf::from(env::var("OUT_DIR")?).join("bindings.rs"))?;
    Ok(())
}
