//! The keyboard as pad 1, the same for play and for tests.

/// A control of pad 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named as on the pad")]
pub enum Key {
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
    A,
    B,
    Z,
    L,
    R,
    Start,
    CUp,
    CDown,
    CLeft,
    CRight,
    PadUp,
    PadDown,
    PadLeft,
    PadRight,
}

/// Each control, ares' name for it, its key's name in X11, and that key's place in ares' list of X11 keys.
const BINDINGS: [(Key, &str, &str, u8); 18] = [
    (Key::StickUp, "L-Up", "Up", 84),
    (Key::StickDown, "L-Down", "Down", 85),
    (Key::StickLeft, "L-Left", "Left", 86),
    (Key::StickRight, "L-Right", "Right", 87),
    (Key::A, "A..South", "x", letter(b'x')),
    (Key::B, "X..West", "c", letter(b'c')),
    (Key::Z, "R-Trigger", "z", letter(b'z')),
    (Key::L, "L-Bumper", "q", letter(b'q')),
    (Key::R, "R-Bumper", "e", letter(b'e')),
    (Key::Start, "Start", "Return", 89),
    (Key::CUp, "R-Up", "w", letter(b'w')),
    (Key::CDown, "R-Down", "s", letter(b's')),
    (Key::CLeft, "R-Left", "a", letter(b'a')),
    (Key::CRight, "R-Right", "d", letter(b'd')),
    (Key::PadUp, "Pad.Up", "i", letter(b'i')),
    (Key::PadDown, "Pad.Down", "k", letter(b'k')),
    (Key::PadLeft, "Pad.Left", "j", letter(b'j')),
    (Key::PadRight, "Pad.Right", "l", letter(b'l')),
];

pub(crate) const SUMMARY: &str = "Keys: arrows = stick, X = A, C = B, Z = Z, Enter = Start, W A S D = C buttons, Q = L, E = R, I J K L = D-pad";

pub(crate) const SCREENSHOT_KEY: &str = "F1";
pub(crate) const SCREENSHOT_SETTING: &str = "Hotkey/CaptureScreenshot=0x1/0/1;;";

const fn letter(letter: u8) -> u8 {
    35 + (letter - b'a')
}

impl Key {
    pub(crate) fn x11_name(self) -> &'static str {
        BINDINGS[self as usize].2
    }
}

/// The settings that bind the keys in ares.
pub(crate) fn settings() -> impl Iterator<Item = String> {
    BINDINGS.iter().map(|(_, control, _, key)| format!("VirtualPad1/{control}=0x1/0/{key};;"))
}

#[test]
fn bindings_are_in_the_order_of_the_keys() {
    assert!(BINDINGS.iter().enumerate().all(|(index, binding)| binding.0 as usize == index));
}
