//! All that stands in a frame's views but what is in a [chain](super::chain), sorted into the order in which it is painted.

use heapless::Vec;

use super::bands::Band;
use super::frame::FrameViews;
use super::view::PlayerView;

/// The order within a band, after its walls and before its posts. A layer holds every view's things, so that a texture is loaded once for all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Reflections,
    /// Pieces of toys that stand where a wall could.
    Barriers,
    Flakes,
    /// A shot that flies away from the eye has left whoever it overlaps, or has yet to reach them.
    ShotsGoing,
    /// These are sorted by distance too.
    Figures,
    ShotsComing,
}

impl Layer {
    pub const ALL: [Self; 6] = [
        Self::Reflections,
        Self::Barriers,
        Self::Flakes,
        Self::ShotsGoing,
        Self::Figures,
        Self::ShotsComing,
    ];
}

/// Which of a view's lists a figure is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Hero,
    Ghost,
    Gun,
    Trooper,
    Prop,
    Toy,
}

#[derive(Clone, Copy)]
#[repr(align(8))]
pub struct Entry {
    next: u16,
    /// From the eye along the ground, squared, in 1,024s.
    distance: u16,
    pub index: u16,
    pub view: u8,
    /// Outside [`Layer::Figures`] it is always a toy, which only [`Layer::Barriers`] heeds.
    pub kind: Kind,
}

/// More than a draw list of 88 KiB has draws for, so it is the list that counts any that are lost.
const MOST_ENTRIES: usize = 3300;
const END: u16 = u16::MAX;

/// The first entry of each layer of a band. Two more fill a line of the cache.
type Firsts = [u16; Layer::ALL.len() + 2];

#[repr(C, align(16))]
pub struct Queue {
    firsts: [Firsts; Band::COUNT],
    /// A bit for each band that has any.
    bands: u32,
    /// That of the last entry, if it is a figure.
    last_band: Option<Band>,
    entries: Vec<Entry, MOST_ENTRIES>,
}

/// The entries of one layer of one band.
pub struct Run<'a> {
    entries: &'a [Entry],
    next: u16,
}

impl Run<'_> {
    /// The view of its next entry.
    #[inline(always)]
    pub fn view(&self) -> Option<u8> {
        self.entries.get(usize::from(self.next)).map(|entry| entry.view)
    }
}

impl Iterator for Run<'_> {
    type Item = Entry;

    #[inline(always)]
    fn next(&mut self) -> Option<Entry> {
        let entry = *self.entries.get(usize::from(self.next))?;
        self.next = entry.next;
        Some(entry)
    }
}

impl Queue {
    /// [`Queue::clear`] it before use. Until then it is all zeros, which take no room in the ROM.
    pub const fn new() -> Self {
        Self { firsts: [[0; _]; _], bands: 0, last_band: None, entries: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.bands = 0;
        self.entries.clear();
    }

    /// A band is cleared as it is first used, since most never are.
    #[inline(always)]
    fn firsts_of(&mut self, band: Band) -> &mut Firsts {
        let firsts = &mut self.firsts[band.index()];
        if self.bands >> band.index() & 1 == 0 {
            self.bands |= 1 << band.index();
            *firsts = [END; _];
        }
        firsts
    }

    #[inline(always)]
    pub fn add(&mut self, view: &PlayerView, band: Band, layer: Layer, index: usize) {
        let first = self.entries.len() as u16;
        let next = core::mem::replace(&mut self.firsts_of(band)[layer as usize], first);
        let view = view.player as u8;
        self.last_band = None;
        self.entries
            .push(Entry { next, distance: 0, index: index as u16, view, kind: Kind::Toy })
            .ok();
    }

    /// Adds a figure with its feet at `place`. Of two equally far, and in a plan, the earlier is on top.
    #[inline(never)]
    pub fn add_figure(
        &mut self,
        frame: &FrameViews,
        view: &PlayerView,
        place: [i16; 3],
        kind: Kind,
        index: usize,
    ) {
        let band = view.bands.of_thing(frame.world.edges(), place);
        let (east, south) = (i32::from(place[0]) - view.eye.x, i32::from(place[2]) - view.eye.z);
        let distance = if view.detail.plan { 0 } else { (east * east + south * south) >> 10 };
        let (distance, view) = (distance.min(u16::MAX.into()) as u16, view.player as u8);

        self.firsts_of(band);
        let first = &mut self.firsts[band.index()][Layer::Figures as usize];
        // Neighbours come together, so the search can often start from the last.
        let last = self
            .entries
            .last()
            .filter(|it| self.last_band == Some(band) && it.view == view && it.distance > distance);
        let (mut before, mut next) =
            last.map_or((END, *first), |it| (self.entries.len() as u16 - 1, it.next));
        self.last_band = Some(band);
        while let Some(other) = self.entries.get(usize::from(next))
            && other.view == view
            && other.distance > distance
        {
            (before, next) = (next, other.next);
        }
        let own = self.entries.len() as u16;
        *self.entries.get_mut(usize::from(before)).map_or(first, |entry| &mut entry.next) = own;
        self.entries.push(Entry { next, distance, index: index as u16, view, kind }).ok();
    }

    /// The layers of the band with that index that have anything in them.
    #[inline(always)]
    pub fn runs(&self, band: usize) -> impl Iterator<Item = (Layer, Run<'_>)> {
        let firsts = if self.bands >> band & 1 != 0 { &self.firsts[band][..] } else { &[] };
        let layers = Layer::ALL.iter().zip(firsts).filter(|layer| *layer.1 != END);
        layers.map(|(&layer, &next)| (layer, Run { entries: &self.entries, next }))
    }
}
