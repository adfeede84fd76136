//! Each rule is shown its own fault, planted in a list that is otherwise good.

use crate::{CYCLES_PER_MILLISECOND, Rule, check, fill_time, fill_time_showing};
use rdp::command::Command::*;
use rdp::command::{
    Combiner, Command, Image, Input, Modes, TextureRectangle, Tile, TileDescriptor,
};
use rdp::{Address, Color, Rectangle, TextureFormat, Wrap};

const DEPTH: Address = Address(0x30_0000);
const SQUARE: Rectangle = Rectangle::new(0, 0, 32, 32);
const DRAW: TileDescriptor = TileDescriptor(0);
const LOAD: TileDescriptor = TileDescriptor(7);

fn image(address: u32, format: TextureFormat) -> Image {
    Image { address: Address(address), width: 320, format }
}

fn tile(format: TextureFormat, start: u16) -> Tile {
    Tile { format, row_bytes: 64, start, wrap: [(Wrap::Repeat, 32); 2] }
}

/// Sets everything up, then has `parts`, then ends properly.
fn list(parts: &[&[u64]]) -> Vec<u64> {
    let mut list = words(&[
        SetColorImage(image(0x20_0000, TextureFormat::Rgba16)),
        SetDepthImage(DEPTH),
        SetScissor(Rectangle::SCREEN),
        SetModes(Modes::empty()),
        SetCombiner(Combiner::PRIMITIVE),
        SetPrimitiveColor(Color::WHITE),
        SetFillPixel(0xFFFC),
        SetTextureImage(image(0x1000, TextureFormat::Rgba16)),
        SetTile(LOAD, tile(TextureFormat::Rgba16, 0)),
        LoadTile(LOAD, SQUARE),
        SetTile(DRAW, tile(TextureFormat::Rgba16, 0)),
        SetTileSize(DRAW, SQUARE),
    ]);
    list.extend(parts.concat());
    list.push(SyncFull.encode());
    list
}

fn words(commands: &[Command]) -> Vec<u64> {
    commands.iter().map(|command| command.encode()).collect()
}

fn sprite() -> [u64; 2] {
    TextureRectangle { tile: DRAW, area: SQUARE, start: [0; 2], step: [1024; 2] }.encode()
}

/// A triangle with depth only, that covers the screen.
fn triangle(depth: u64) -> [u64; 6] {
    let edge = |x: i32, slope: i32| ((x << 16) as u64) << 32 | (slope << 16) as u32 as u64;
    [0x0980 << 48 | (600 * 4) << 32, edge(600, -1), edge(0, 0), edge(0, 0), depth << 48, 0]
}

fn broken(parts: &[&[u64]]) -> Option<Rule> {
    check(&list(parts)).err().map(|violation| violation.rule)
}

#[test]
fn each_sync_is_needed_and_is_enough() {
    for (change, sync, rule) in [
        (SetModes(Modes::BILINEAR), SyncPipe, Rule::MissingSyncPipe),
        (SetCombiner(Combiner::SHADE), SyncPipe, Rule::MissingSyncPipe),
        (SetEnvironmentColor(Color::WHITE), SyncPipe, Rule::MissingSyncPipe),
        (SetDepthImage(DEPTH), SyncPipe, Rule::MissingSyncPipe),
        (SetTileSize(DRAW, SQUARE), SyncTile, Rule::MissingSyncTile),
        (LoadTile(LOAD, SQUARE), SyncLoad, Rule::MissingSyncLoad),
    ] {
        assert_eq!(broken(&[&sprite(), &words(&[change])]), Some(rule));
        assert_eq!(broken(&[&sprite(), &words(&[sync, change])]), None);
    }
}

#[test]
fn a_violation_names_the_earlier_command() {
    let violation = check(&list(&[&sprite(), &words(&[SetFogColor(Color::BLACK)])])).unwrap_err();
    assert_eq!((violation.at, violation.earlier), (14, Some(12)));
}

#[test]
fn a_full_sync_ends_the_list() {
    assert_eq!(broken(&[&words(&[SyncFull])]), Some(Rule::SyncFullNotLast));
    assert_eq!(check(&words(&[SyncPipe])).unwrap_err().rule, Rule::SyncFullNotLast);
}

#[test]
fn a_first_draw_needs_its_state() {
    let good = list(&[&words(&[SetModes(Modes::DEPTH_TEST)]), &triangle(0)]);
    assert_eq!(check(&good), Ok(()));
    for missing in [0, 1, 2, 4, 5] {
        let mut list = good.clone();
        list.remove(missing);
        assert_eq!(check(&list).unwrap_err().rule, Rule::UnknownState, "without word {missing}");
    }
}

#[test]
fn each_bad_setting_is_found() {
    let reading =
        |input| SetCombiner(Combiner::new(Combiner::just(input), Combiner::just(Input::One)));
    let shifted = SetScissor(Rectangle::new(2, 0, 100, 100));
    let cases: &[(&[Command], Rule)] = &[
        (&[SetColorImage(image(0x20, TextureFormat::Rgba16))], Rule::Misaligned),
        (&[SetTextureImage(image(4, TextureFormat::Rgba16))], Rule::Misaligned),
        (&[SetScissor(Rectangle::new(8, 8, 0, 8))], Rule::BadScissor),
        (&[SetScissor(Rectangle::new(0, 0, 321, 240))], Rule::BadScissor),
        (&[SetModes(Modes::FILL | Modes::READ_IMAGE)], Rule::FillMode),
        (&[SetModes(Modes::FILL | Modes::DEPTH_WRITE)], Rule::FillMode),
        (&[SetModes(Modes::FILL), shifted], Rule::FillMode),
        (&[SetModes(Modes::COPY), shifted], Rule::CopyMode),
        (&[SetModes(Modes::COPY | Modes::PERSPECTIVE)], Rule::CopyMode),
        (&[SetModes(Modes::COPY), SetTile(DRAW, tile(TextureFormat::I8, 0))], Rule::CopyMode),
        (
            &[SetTextureImage(image(0, TextureFormat::I4)), LoadTile(LOAD, SQUARE)],
            Rule::FourBitLoad,
        ),
        (&[LoadTile(LOAD, Rectangle::new(0, 0, 32, 65))], Rule::TextureMemory),
        (&[LoadPalette(LOAD, 16)], Rule::TextureMemory),
        (
            &[SetModes(Modes::PALETTE), SetTile(DRAW, tile(TextureFormat::Ci8, 8))],
            Rule::TextureMemory,
        ),
        (&[reading(Input::Combined)], Rule::CombinerCycle),
        (&[reading(Input::SecondTexture)], Rule::CombinerCycle),
        (&[reading(Input::Combined), SetModes(Modes::TWO_CYCLE)], Rule::CombinerCycle),
        (&[SetModes(Modes::TWO_CYCLE | Modes::ALPHA_COMPARE)], Rule::AlphaCompare),
        (&[reading(Input::Shade)], Rule::MissingAttribute),
        (&[SetModes(Modes::DEPTH_TEST)], Rule::MissingAttribute),
        (&[SetModes(Modes::PERSPECTIVE)], Rule::MissingAttribute),
    ];
    for (commands, rule) in cases {
        assert_eq!(broken(&[&words(commands), &sprite()]), Some(*rule), "{commands:?}");
    }
    assert_eq!(broken(&[&[0x3300_0000_0780_0000]]), Some(Rule::BlockTooLong));
    assert_eq!(broken(&[&[0x0100 << 48]]), Some(Rule::Malformed));
}

#[test]
fn each_bad_triangle_is_found() {
    let with = |index: usize, word: u64| {
        let mut triangle = triangle(0);
        triangle[index] = word;
        broken(&[&triangle])
    };
    assert_eq!(with(1, 2049 << 48), Some(Rule::TriangleRange));
    assert_eq!(with(2, 8193 << 16), Some(Rule::TriangleRange));
    assert_eq!(with(0, 0x0980 << 48 | 8), Some(Rule::TriangleRange));
    assert_eq!(with(0, 0x0980 << 48), Some(Rule::ZeroArea));
    assert_eq!(with(1, 0), Some(Rule::ZeroArea));
    assert_eq!(broken(&[&words(&[SetModes(Modes::FILL)]), &triangle(0)]), Some(Rule::FillMode));
    assert_eq!(broken(&[&triangle(0)[..3]]), Some(Rule::Malformed));
}

/// The modelled milliseconds that `parts` add to a list that has `before`, on a quiet bus.
fn quiet_milliseconds(before: &[u64], parts: &[u64], shown: Address) -> f64 {
    let cycles = |parts: &[&[u64]]| fill_time_showing(&list(parts), shown).total().quiet_cycles();
    let first = words(&[FillRectangle(SQUARE)]);
    (cycles(&[&first, before, parts]) - cycles(&[&first, before])) / CYCLES_PER_MILLISECOND
}

/// In the bank of the drawn picture, and in one of its own.
const SHOWN: [Address; 2] = [Address(0x24_0000), Address(0x10_0000)];

/// Thar0's RDP-Timing-Tests, for one cycle and for two, with each of `SHOWN`.
#[test]
fn every_screen_takes_its_published_time() {
    let (depth, reads) = (Modes::DEPTH_TEST | Modes::DEPTH_WRITE, Modes::READ_IMAGE);
    let (passes, fails) = (100, 300);
    for (modes, distance, published) in [
        (Modes::empty(), passes, [[1.31, 2.54], [1.30, 2.53]]),
        (reads, passes, [[2.88, 2.82], [2.79, 2.68]]),
        (depth, fails, [[1.71, 2.84], [1.71, 2.84]]),
        (depth | reads, fails, [[2.90, 3.10], [2.77, 3.01]]),
        (depth, passes, [[4.15, 4.06], [3.93, 3.84]]),
        (depth | reads, passes, [[5.44, 5.33], [4.96, 4.86]]),
    ] {
        for (shown, times) in SHOWN.into_iter().zip(published) {
            for (cycle, time) in [Modes::empty(), Modes::TWO_CYCLE].into_iter().zip(times) {
                let before = [&words(&[SetModes(depth)])[..], &triangle(200)].concat();
                let screen = [&words(&[SetModes(modes | cycle)])[..], &triangle(distance)].concat();
                let modelled = quiet_milliseconds(&before, &screen, shown);
                assert!((modelled / time - 1.0).abs() < 0.05, "{modelled} for {time}: {modes:?}");
            }
        }
    }
}

/// Fast64's pull request 223: a screen in rectangles of 4x3.
#[test]
fn small_rectangles_take_their_published_time() {
    let tile =
        |index: i16| FillRectangle(Rectangle::new(index % 80 * 4, index / 80 * 3, 4, 3)).encode();
    let modelled = quiet_milliseconds(&[], &(0..6400).map(tile).collect::<Vec<_>>(), SHOWN[0]);
    assert!((modelled / 6.36 - 1.0).abs() < 0.05, "{modelled}");
}

#[test]
fn a_short_span_pays_for_each_run_that_it_begins() {
    let cycles = |width| {
        let strip = [SetModes(Modes::READ_IMAGE), FillRectangle(Rectangle::new(0, 0, width, 1))];
        (quiet_milliseconds(&[], &words(&strip), SHOWN[0]) * CYCLES_PER_MILLISECOND).round()
    };
    assert_eq!([1, 8, 9].map(cycles), [45.0, 45.0, 63.0]);
}

#[test]
fn a_game_has_its_pictures_in_separate_banks_and_pays_for_a_busy_bus() {
    let screen = list(&[&words(&[SetModes(Modes::DEPTH_WRITE)]), &triangle(100)]);
    let (time, apart) = (fill_time(&screen), fill_time_showing(&screen, SHOWN[1]).total());
    assert_eq!((apart.pixels, apart.spans, apart.primitives), (76_800, 240, 1));
    assert_eq!(apart.set_up_cycles, 30 + 2048 / 4 + 50);
    assert_eq!(time.milliseconds(), apart.quiet_cycles() * 1.2 / 62_500.0);
}

#[test]
fn time_is_charged_to_the_surface_that_took_it() {
    let blend = |modes| words(&[SyncPipe, SetModes(modes), FillRectangle(SQUARE)]);
    let [reads, plain] = [Modes::READ_IMAGE, Modes::empty()].map(blend);
    let time = fill_time(&list(&[&reads, &plain, &sprite(), &reads]));
    let seen = time.surfaces.iter().map(|(surface, work)| (surface.texture, work.primitives));
    assert_eq!(seen.collect::<Vec<_>>(), [(None, 2), (None, 1), (Some(Address(0x1000)), 1)]);
}
