//! `[package.metadata.n64kit]`: what a ROM tells flash carts and emulators about itself.

use anyhow::{Context, Result, anyhow, bail, ensure};
use rom_image::SaveType;
use serde_json::Value;
use std::path::PathBuf;

const TITLE_BYTES: usize = 20;

#[derive(Debug, PartialEq)]
pub struct Settings {
    pub title: String,
    pub save: SaveType,
    pub rumble_paks: [bool; 4],
    /// A folder with `metadata.ini` and the pictures that it names, for a flash cart's menu.
    pub menu: Option<PathBuf>,
}

impl Settings {
    /// Those of one of the package's `programs`. Its own table, under `bin`, is laid over the package's.
    pub fn read(table: &Value, program: &str, programs: &[&str]) -> Result<Self> {
        let title = program.chars().filter(char::is_ascii).take(TITLE_BYTES).collect();
        let mut settings =
            Self { title, save: SaveType::Eeprom4k, rumble_paks: [true; 4], menu: None };
        for (name, _) in entries(&table["bin"])? {
            ensure!(programs.contains(&name.as_str()), "`bin.{name}`: there is no such program");
        }
        let shared = entries(table)?.filter(|(key, _)| *key != "bin");
        for (key, value) in shared.chain(entries(&table["bin"][program])?) {
            settings.set(key, value).with_context(|| format!("`{key} = {value}`"))?;
        }
        Ok(settings)
    }

    fn set(&mut self, key: &str, value: &Value) -> Result<()> {
        let text = || value.as_str().context("it must be text in quotes");
        match key {
            "title" => {
                self.title = text()?.into();
                let is_plain = self.title.chars().all(|letter| matches!(letter, ' '..='~'));
                ensure!(
                    is_plain && self.title.len() <= TITLE_BYTES,
                    "a title is at most {TITLE_BYTES} letters of plain ASCII"
                );
            }
            "save" => {
                self.save = text()?.parse().map_err(|advice: String| anyhow!(advice))?;
                ensure!(self.save != SaveType::Flash1m, "the kit cannot save to flash memory");
            }
            "paks" => {
                const FORM: &str = r#"it is a list of "rumble" or "none", for up to four ports"#;
                let paks = value.as_array().filter(|paks| paks.len() <= 4).context(FORM)?;
                ensure!(paks.iter().all(|pak| pak == "rumble" || pak == "none"), FORM);
                self.rumble_paks = std::array::from_fn(|port| value[port] == "rumble");
            }
            "menu" => self.menu = Some(text()?.into()),
            _ => bail!("there is no such setting; there are title, save, paks, menu and bin"),
        }
        Ok(())
    }
}

fn entries(table: &Value) -> Result<impl Iterator<Item = (&String, &Value)>> {
    ensure!(table.is_object() || table.is_null(), "{table} must be a table");
    Ok(table.as_object().into_iter().flatten())
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn a_program_s_own_settings_lie_over_the_package_s() {
        let own = json!({ "b": { "save": "sram-256k" } });
        let table =
            json!({ "title": "Bonk", "save": "none", "paks": ["none", "rumble"], "bin": own });
        let read = |program| Settings::read(&table, program, &["a", "b"]).unwrap();
        let (title, rumble_paks) = ("Bonk".into(), [false, true, false, false]);
        assert_eq!(read("a"), Settings { title, save: SaveType::None, rumble_paks, menu: None });
        assert_eq!(read("b"), Settings { save: SaveType::Sram256k, ..read("a") });
    }

    #[test]
    fn a_wrong_setting_is_refused_with_its_cause() {
        for (table, cause) in [
            (json!({ "titel": "Bonk" }), "`titel = \"Bonk\"`: there is no such setting"),
            (json!({ "title": "Twenty-one letters!!!" }), "at most 20"),
            (json!({ "title": "Café" }), "plain ASCII"),
            (json!({ "title": 64 }), "text in quotes"),
            (json!({ "save": "eeprom" }), "choose one of none, eeprom-4k"),
            (json!({ "paks": "rumble" }), "a list"),
            (json!({ "paks": ["memory"] }), "a list"),
            (json!({ "bin": { "c": {} } }), "no such program"),
            (json!("Bonk"), "must be a table"),
        ] {
            let error = format!("{:#}", Settings::read(&table, "a", &["a"]).unwrap_err());
            assert!(error.contains(cause), "{error}");
        }
    }
}
