//! The lines of a script. `docs/testing.md` lists them.

use super::drills::DRILLS;
use crate::bot::{Level, Style};
use crate::game::Rule;
use crate::scene::Thrift;
use crate::session::MazeId;
use crate::stages::{ARENAS, CAMPAIGN, EndlessCode, HOUSE, Stage, StageId};
use core::str::{FromStr, SplitAsciiWhitespace};
use joybus::{Buttons, PORTS, Pad};
use maze::Position;

/// Where the pads' input comes from.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum PadSource {
    /// The console's own ports.
    Real,
    /// What `hold` last said; at first, four pads at rest.
    Held,
    Bot(Style),
    /// Everyone walks to that cell.
    Gather(Position),
    Replay,
    Random,
}

/// The name of a frame, a screen or a row of the self-test.
pub type Label = heapless::String<64>;

/// What a self-test should find at some moment.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Expectation {
    pub name: Label,
    pub state: u32,
    pub picture: u32,
    pub modelled_microseconds: u32,
}

/// What only the console layer can do. It is done once the next frame has been drawn.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Request {
    /// Dump the picture under this name. Only in ares, as are the next two.
    Frame(Label),
    /// Dump the RDP commands that drew it.
    List(Label),
    Quit,
    /// Count the accesses to memory from here on, for the gauges. Only in ares.
    Bus,
    /// Log a checksum of the RDP commands.
    Digest,
    /// Log the worst costs since the last time, and forget them.
    Gauges,
    /// Log the CPU cycles from the entry point to this frame being drawn.
    Time,
    /// Log how many ticks of real time have passed, whether or not the game was given them.
    Uptime,
    /// Brings the CPU's counter to a second before it wraps.
    Wrap,
    /// Log the most memory used.
    Memory,
    /// Compare state and picture, and note the result for the report.
    Expect(Expectation),
    /// Draw one of the self-test's drills in place of the game, and note its time for the report.
    Drill {
        index: usize,
        modelled_microseconds: u32,
    },
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub enum ScriptLine {
    Start {
        maze: MazeId,
        people: usize,
        rivals: usize,
        rule: Rule,
        level: Level,
    },
    /// Begins the replay that lies there in the bytes after the script's text.
    StartReplay {
        offset: u32,
        length: u32,
    },
    /// Takes the pads from runs like a replay's, which lie there, and goes on with the same game.
    PlayRuns {
        offset: u32,
        length: u32,
    },
    /// Holds these buttons in each port, on top of whatever the pads' source gives.
    Also([Buttons; PORTS]),
    /// Holds the RDP back in those ticks since power-on, by the table that lies there.
    HoldRdp {
        offset: u32,
        first: u32,
        ticks: u32,
    },
    /// Draws with this thrift from here on, whatever the governor says.
    Thrift(Thrift),
    Unlock,
    Pads(PadSource),
    /// `None` pulls the pad out.
    Hold {
        port: usize,
        pad: Option<Pad>,
    },
    /// Holds buttons in port 1 for a tick, and lets go for another.
    Press(Buttons),
    /// Runs ticks as fast as can be, drawing a frame after every `stride` of them.
    Ahead {
        ticks: u32,
        stride: u32,
    },
    /// Runs ahead until the screen has that name.
    Until(Label),
    /// Runs ticks in real time.
    Live {
        ticks: u32,
    },
    /// Logs the screen and the state's hash.
    State,
    /// Shows the self-test's report from here on.
    Report,
    Request(Request),
}

struct Words<'text>(SplitAsciiWhitespace<'text>);

impl<'text> Words<'text> {
    fn word(&mut self) -> Option<&'text str> {
        self.0.next()
    }

    fn label(&mut self) -> Option<Label> {
        self.word()?.try_into().ok()
    }

    fn number<Number: FromStr>(&mut self) -> Option<Number> {
        self.word()?.parse().ok()
    }

    fn number_or<Number: FromStr>(&mut self, default: Number) -> Option<Number> {
        self.word().map_or(Some(default), |word| word.parse().ok())
    }

    /// How many people, and how many rivals.
    fn party(&mut self) -> Option<(usize, usize)> {
        let people = self.number_or(1).filter(|people| (1..=PORTS).contains(people))?;
        Some((people, self.number_or(0).filter(|rivals| *rivals <= PORTS - people)?))
    }

    fn port(&mut self) -> Option<usize> {
        self.number::<usize>()?.checked_sub(1).filter(|port| *port < PORTS)
    }

    fn buttons(&mut self) -> Option<Buttons> {
        buttons(self.word()?)
    }

    /// Buttons for each port in turn. The last that are given stand for the remaining ports too.
    fn buttons_by_port(&mut self) -> Option<[Buttons; PORTS]> {
        let mut all = [self.buttons()?; PORTS];
        for port in 1..PORTS {
            all[port] = self.word().map_or(Some(all[port - 1]), buttons)?;
        }
        Some(all)
    }

    /// A column and a row, counted from 1.
    fn cell(&mut self) -> Option<Position> {
        let mut place = || self.number::<u8>()?.checked_sub(1);
        Some(Position::new(place()?, place()?))
    }
}

/// Names joined by `+`, or `-` for none.
fn buttons(word: &str) -> Option<Buttons> {
    word.split('+').filter(|name| *name != "-").map(Buttons::from_name).collect()
}

impl ScriptLine {
    pub fn parse(line: &str) -> Option<Self> {
        let mut words = Words(line.split_ascii_whitespace());
        let start = |maze, words: &mut Words| {
            let (people, rivals) = words.party()?;
            let word = if MazeId::is_versus(maze) { words.word() } else { None };
            let rule = word.map_or(Some(Rule::Classic), Rule::from_word)?;
            let named =
                |word: &str| Level::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(word));
            let level = word.and_then(|_| words.word()).map_or(Some(Level::Normal), named)?;
            Some(Self::Start { maze, people, rivals, rule, level })
        };
        let listed = |list: &[Stage], id| list.iter().any(|stage| stage.id == id).then_some(id);
        let command = match words.word()? {
            "stage" => {
                let id = StageId(words.number()?);
                start(MazeId::Stage(listed(&CAMPAIGN, id).or(listed(&HOUSE, id))?), &mut words)?
            }
            "mirrored" => {
                start(MazeId::Mirrored(listed(&HOUSE, StageId(words.number()?))?), &mut words)?
            }
            "arena" => {
                let id = StageId::of_arena(words.number()?);
                start(MazeId::Arena(listed(&ARENAS, id)?), &mut words)?
            }
            "endless" => {
                let level = words.number().filter(|level| *level > 0)?;
                let (people, rivals) = words.party()?;
                let code = words.number_or(EndlessCode::default())?;
                Self::Start {
                    maze: MazeId::Endless { code, level },
                    people,
                    rivals,
                    rule: Rule::Classic,
                    level: Level::Normal,
                }
            }
            word @ ("custom" | "custom-versus") => {
                let index = words.number::<usize>()?.checked_sub(1)?;
                start(MazeId::Custom { index, versus: word == "custom-versus" }, &mut words)?
            }
            "replay" => Self::StartReplay { offset: words.number()?, length: words.number()? },
            "runs" => Self::PlayRuns { offset: words.number()?, length: words.number()? },
            "also" => Self::Also(words.buttons_by_port()?),
            "hold-rdp" => Self::HoldRdp {
                offset: words.number()?,
                first: words.number()?,
                ticks: words.number()?,
            },
            "thrift" => Self::Thrift(words.number().map(Thrift).filter(|it| *it <= Thrift::MOST)?),
            "bus" => Self::Request(Request::Bus),
            "unlock" => Self::Unlock,
            "pads" => Self::Pads(match words.word()? {
                "real" => PadSource::Real,
                "held" => PadSource::Held,
                "racer" => PadSource::Bot(Style::Racer),
                "collector" => PadSource::Bot(Style::Collector),
                "gather" => PadSource::Gather(words.cell()?),
                "random" => PadSource::Random,
                _ => return None,
            }),
            "hold" => Self::Hold {
                port: words.port()?,
                pad: Some(Pad {
                    buttons: words.buttons()?,
                    stick_x: words.number_or(0)?,
                    stick_y: words.number_or(0)?,
                }),
            },
            "pull" => Self::Hold { port: words.port()?, pad: None },
            "press" => Self::Press(words.buttons()?),
            "ahead" => {
                Self::Ahead { ticks: words.number()?, stride: words.number_or(u32::MAX)?.max(1) }
            }
            "live" => Self::Live { ticks: words.number()? },
            "until" => Self::Until(words.label()?),
            "wrap" => Self::Request(Request::Wrap),
            "uptime" => Self::Request(Request::Uptime),
            "state" => Self::State,
            "report" => Self::Report,
            "frame" => Self::Request(Request::Frame(words.label()?)),
            "list" => Self::Request(Request::List(words.label()?)),
            "digest" => Self::Request(Request::Digest),
            "gauges" => Self::Request(Request::Gauges),
            "time" => Self::Request(Request::Time),
            "memory" => Self::Request(Request::Memory),
            "quit" => Self::Request(Request::Quit),
            "drill" => Self::Request(Request::Drill {
                index: words.number::<usize>()?.checked_sub(1).filter(|it| *it < DRILLS.len())?,
                modelled_microseconds: words.number()?,
            }),
            "expect" => Self::Request(Request::Expect(Expectation {
                name: words.label()?,
                state: words.number()?,
                picture: words.number()?,
                modelled_microseconds: words.number()?,
            })),
            _ => return None,
        };
        words.word().is_none().then_some(command)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_read_whole_or_not_at_all() {
        let pad = Some(Pad { buttons: Buttons::A | Buttons::C_UP, stick_x: -60, stick_y: 0 });
        assert_eq!(
            ScriptLine::parse(" hold 4 A+C_UP -60 "),
            Some(ScriptLine::Hold { port: 3, pad })
        );
        let [none, fire] = [Buttons::empty(), Buttons::A];
        assert_eq!(ScriptLine::parse("also - A"), Some(ScriptLine::Also([none, fire, fire, fire])));
        for line in [
            "also",
            "thrift 99",
            "drill 0 1",
            "drill 99 1",
            "also A A A A A",
            "pads gather 0 1",
            "endless 1 1 0 AEIOU",
            "hold 5 A",
            "hold 0 A",
            "press Q",
            "stage 0",
            "stage 101",
            "arena 99",
            "arena 1 2 2 chess",
            "arena 1 2 2 bowl fiendish",
            "stage 1 2 0 bowl",
            "custom 0",
            "stage 1 3 2",
            "live",
            "quit now",
            "dance",
        ] {
            assert_eq!(ScriptLine::parse(line), None, "{line}");
        }
    }
}
