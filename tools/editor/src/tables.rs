//! The game's tables of marks and settings, from which the page makes its palette and its form.

use std::collections::BTreeMap;

use flakehouse::scene::{link_color, wall_color};
use maze::text::{MAX_FILE_BYTES, mark_of};
use maze::{Kind, MAX_DIFFICULTY, MAX_SIZE, MIN_SIZE, Particular, Theme, Traits};
use rdp::Color;
use serde_json::{Value, json};

use crate::marks::{Mark, is_nothing};

pub fn all() -> Value {
    let kinds: Vec<_> = Kind::all().collect();
    let rows = kinds.chunk_by(|&one, &next| Mark::of(one).row == Mark::of(next).row);
    let links = maze::Edge::all().filter_map(maze::Edge::link);
    let walls = Theme::ALL.map(|theme| (theme.word(), css(wall_color(theme))));
    json!({
        "rows": rows.map(row).collect::<Vec<_>>(),
        "settings": maker::settings().iter().map(setting).collect::<Vec<_>>(),
        "linkColors": links.map(|link| css(link_color(link))).collect::<Vec<_>>(),
        "wallColors": BTreeMap::from(walls),
        "sizes": [MIN_SIZE, MAX_SIZE],
        "mostDifficulty": MAX_DIFFICULTY,
        "mostTextBytes": MAX_FILE_BYTES,
    })
}

fn css(color: Color) -> String {
    format!("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue)
}

/// `variants` are all the kinds of one row.
fn row(variants: &[Kind]) -> Value {
    let (kind, (row, particular)) = (variants[0], variants[0].parts());
    let (table, group) = match kind {
        Kind::Edge(_) => ("edge", "Walls"),
        Kind::Floor(_) => ("floor", "Floors"),
        Kind::Thing(_) if row.traits.contains(Traits::BOSS) => ("thing", "Bosses"),
        Kind::Thing(maze::Thing::Troopers(_)) => ("thing", "Enemies"),
        Kind::Thing(_) if row.hits > 0 => ("thing", "Enemies"),
        Kind::Thing(_) => ("thing", "Things"),
    };
    let spellings = variants.iter().map(|&kind| (Mark::of(kind).variant, mark_of(kind)));
    json!({
        "name": row.name,
        "about": explanation(kind),
        "table": table,
        "group": (!is_nothing(kind)).then_some(group),
        "holds": match particular {
            Particular::None => "nothing",
            Particular::Count(_) => "count",
            Particular::Facing(_) => "facing",
            Particular::Link(_) => "link",
        },
        "spellings": spellings.collect::<BTreeMap<_, _>>(),
        "carries": row.speed > 0,
        "symbol": {
            "color": css(Color::hex(row.symbol.color)),
            "corners": row.symbol.corners,
            "reaches": row.symbol.reaches,
        },
    })
}

/// The legend's few words, and then what the row's traits and figures say.
fn explanation(kind: Kind) -> String {
    let row = kind.parts().0;
    let is = |traits| row.traits.contains(traits);
    let sentences = [
        // In a legend, this word points at the range that is drawn beside it.
        row.about.trim_start_matches("range: ").to_owned(),
        if is(Traits::SOLID) && row.about.is_empty() {
            "stops walkers, pellets and sight"
        } else {
            ""
        }
        .into(),
        if is(Traits::GUN) && !is(Traits::BOSS) {
            format!("{} hits destroy it", row.hits)
        } else {
            String::new()
        },
    ];
    let sentence = |words: &String| format!("{}{}.", words[..1].to_uppercase(), &words[1..]);
    sentences.iter().filter(|words| !words.is_empty()).map(sentence).collect::<Vec<_>>().join(" ")
}

fn setting(setting: &maker::Setting) -> Value {
    let values = match &setting.values {
        maker::Values::Text { most } => json!({ "text": { "most": most } }),
        maker::Values::Time => json!({ "time": null }),
        maker::Values::Number { least, most } => {
            json!({ "number": { "least": least, "most": most } })
        }
        maker::Values::OneOf(words) => json!({ "oneOf": words }),
        maker::Values::SomeOf(words) => json!({ "someOf": words }),
    };
    json!({ "key": setting.key, "about": setting.about, "default": setting.default, "values": values })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mark_explains_itself_and_has_its_place_in_the_list() {
        let rows = &all()["rows"];
        for kind in Kind::all().filter(|&kind| !is_nothing(kind)) {
            let row = &rows[usize::from(Mark::of(kind).row)];
            assert_eq!(row["name"], kind.parts().0.name);
            assert_ne!(row["about"], "", "{kind:?} needs an `about` in its row");
        }
    }
}
