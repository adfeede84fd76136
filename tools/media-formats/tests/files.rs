//! Files as people save them, and damaged ones.

use media_formats::midi::{Message, Timeline};
use media_formats::{image, riff::WaveFile, texels};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rdp::TextureFormat;

const PLAIN: &[u8] = include_bytes!("files/plain.wav");
const ODD_CHUNK: &[u8] = include_bytes!("files/odd-chunk.wav");
const CLEAR: &[u8] = include_bytes!("files/clear.ci4.png");
const ON_BEFORE_OFF: &[u8] = include_bytes!("files/on-before-off.mid");

/// Each note's key, start and end in milliseconds.
fn notes(file: &[u8]) -> Vec<(u8, u32, u32)> {
    let milliseconds = |seconds: f64| (seconds * 1000.0).round() as u32;
    let events = Timeline::parse(file).unwrap().events.into_iter();
    let notes = events.filter_map(|event| match event.message {
        Message::Note { key, end, .. } => Some((key, milliseconds(event.time), milliseconds(end))),
        _ => None,
    });
    notes.collect()
}

/// A file of one track. A `timing` of 100 makes a tick 5 ms.
fn midi(timing: [u8; 2], track: &[u8]) -> Vec<u8> {
    [&b"MThd\0\0\0\x06\0\0\0\x01"[..], &timing, b"MTrk\0\0\0", &[track.len() as u8], track].concat()
}

#[test]
fn colours_under_clear_pixels_are_not_counted() {
    let image = image::decode(CLEAR).unwrap();
    let packed = texels::pack(TextureFormat::Ci4, &image.pixels, image.width).unwrap();
    let palette = packed[packed.len() - 32..].as_chunks().0;
    let row_bytes = TextureFormat::Ci4.row_bytes(image.width as u16) as usize;
    for (at, pixel) in image.pixels.iter().enumerate() {
        let (x, y) = (at % image.width, at / image.width);
        let index = packed[y * row_bytes + x / 2] >> (4 - x % 2 * 4) & 15;
        let colour = u16::from_be_bytes(palette[usize::from(index)]);
        assert!(if pixel[3] == 0 { colour & 1 == 0 } else { colour == texels::rgba16(pixel) });
    }
}

#[test]
fn what_lies_round_the_samples_makes_no_difference() {
    let pad = ODD_CHUNK.windows(5).position(|it| it == b"\0data").unwrap();
    let unpadded = [&ODD_CHUNK[..pad], &ODD_CHUNK[pad + 1..]].concat();
    let piped = [&PLAIN[..40], &[0xFF; 4], &PLAIN[44..]].concat();
    let data_first = [&PLAIN[..12], &PLAIN[36..], &PLAIN[12..36]].concat();
    let tagged = [PLAIN, b"TAGa song's name"].concat();
    for file in [ODD_CHUNK, &unpadded, &piped, &data_first, &tagged] {
        assert_eq!(WaveFile::parse(file).unwrap().plain(), PLAIN);
    }
}

#[test]
fn other_files_are_called_what_they_are() {
    let cause = |file| WaveFile::parse(file).err().unwrap().to_string();
    assert_eq!(cause(&PLAIN[..100]), "it is cut short, at 56 of 128 bytes");
    assert!(cause(b"OggS\0\x02").contains("Ogg") && cause(b"ID3\x04").contains("MP3"));
    let compressed = WaveFile::parse(include_bytes!("files/adpcm.wav")).unwrap();
    assert_eq!(compressed.compression().unwrap(), "ADPCM");
    assert!(image::decode(b"\xFF\xD8\xFF").unwrap_err().to_string().contains("JPEG"));
    assert!(image::decode(&CLEAR[..60]).unwrap_err().to_string().contains("damaged"));
}

#[test]
fn a_note_that_starts_before_the_last_ends_keeps_its_length() {
    assert_eq!(notes(ON_BEFORE_OFF), [(60, 0, 500), (60, 500, 1000)]);
    let three = [0, 0x90, 60, 9, 100, 60, 9, 0, 60, 0, 100, 60, 9, 0, 60, 0, 100, 60, 0];
    assert_eq!(notes(&midi([0, 100], &three)), [(60, 0, 500), (60, 500, 1000), (60, 1000, 1500)]);
}

#[test]
fn a_key_that_is_struck_twice_and_let_go_once_does_not_hang() {
    let track = [0, 0x90, 60, 9, 20, 60, 9, 20, 60, 0, 20, 60, 9, 20, 60, 0, 100, 0xFF, 0x2F, 0];
    assert_eq!(notes(&midi([0, 100], &track)), [(60, 0, 100), (60, 100, 200), (60, 300, 400)]);
}

#[test]
fn the_tracks_of_format_2_are_played_in_turn() {
    assert_eq!(notes(include_bytes!("files/format2.mid")), [(60, 0, 500), (62, 500, 1000)]);
}

#[test]
fn time_may_be_in_frames_of_film() {
    assert_eq!(notes(&midi([-25_i8 as u8, 40], &[10, 0x90, 60, 9, 90, 60, 0])), [(60, 10, 100)]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(64), ..Default::default() })]

    #[test]
    fn damage_gives_an_error_or_a_result_that_holds_together(
        changes in prop::collection::vec(any::<(usize, u8)>(), 1..4),
        lost in 0..8_usize,
    ) {
        let damaged = |file: &[u8]| {
            let mut file = file[..file.len() - lost.saturating_sub(4)].to_vec();
            let length = file.len();
            changes.iter().for_each(|&(at, value)| file[at % length] = value);
            file
        };
        if let Ok(wave) = WaveFile::parse(&damaged(ODD_CHUNK)) {
            prop_assert!(wave.plain().starts_with(b"RIFF"));
        }
        if let Ok(image) = image::decode(&damaged(CLEAR)) {
            prop_assert_eq!(image.pixels.len(), image.width * image.height);
        }
        for event in Timeline::parse(&damaged(ON_BEFORE_OFF)).map(|it| it.events).unwrap_or_default() {
            if let Message::Note { end, .. } = event.message {
                prop_assert!(end >= event.time);
            }
        }
    }
}
