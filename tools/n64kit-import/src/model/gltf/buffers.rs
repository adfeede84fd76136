//! A glTF file's bytes, wherever they are kept, and the numbers in them.
//!
//! The gltf crate's own readers trust a file's types and sizes, and panic where those are wrong.

use crate::Source;
use anyhow::{Context, Result, bail, ensure};
use base64::Engine;
use gltf::accessor::{DataType, sparse::IndexType};
use gltf::buffer::{self, View};
use gltf::{Accessor, Document};

/// An accessor need have no bytes behind it, so the file's size does not limit this.
const MOST_ELEMENTS: usize = 1 << 22;

pub struct Buffers(Vec<Vec<u8>>);

/// The bytes that an address holds, or those of the file that it names.
pub fn fetch(address: &str, source: &mut Source) -> Result<Vec<u8>> {
    if address.starts_with("data:") {
        let (_, text) = address.split_once(";base64,").context("its bytes are not in base64")?;
        return base64::prelude::BASE64_STANDARD.decode(text).context("its base64 is damaged");
    }
    ensure!(!address.contains("://"), "{address} is not a file: put a copy beside the model");
    let name = percent_encoding::percent_decode_str(address).decode_utf8_lossy();
    source.read_beside(name.replace('\\', "/"))
}

impl Buffers {
    pub fn read(
        document: &Document,
        mut binary: Option<Vec<u8>>,
        source: &mut Source,
    ) -> Result<Self> {
        let read = |buffer: gltf::Buffer| match buffer.source() {
            buffer::Source::Bin => binary.take().context("it is damaged: a buffer has no bytes"),
            buffer::Source::Uri(address) => fetch(address, source).context("its buffer"),
        };
        document.buffers().map(read).collect::<Result<_>>().map(Self)
    }

    pub fn view(&self, view: &View) -> Result<&[u8]> {
        let rest = self.0[view.buffer().index()].get(view.offset()..);
        rest.and_then(|rest| rest.get(..view.length())).context("its buffer is cut short")
    }

    /// An accessor's elements, which must have one of these numbers of parts. Missing parts are 1.
    pub fn numbers<const PARTS: usize>(
        &self,
        accessor: &Accessor,
        allowed: &[usize],
    ) -> Result<Vec<[f32; PARTS]>> {
        let (parts, count) = (accessor.dimensions().multiplicity(), accessor.count());
        ensure!(allowed.contains(&parts), "they have {parts} numbers each, not {PARTS}");
        ensure!(count <= MOST_ELEMENTS, "there are {count}, which is far too many for the console");
        let kind = (accessor.data_type(), accessor.normalized());
        let mut elements = match accessor.view() {
            Some(view) => self.elements(&view, accessor.offset(), count, parts, kind)?,
            None => vec![[0.0; PARTS]; count],
        };
        if let Some(sparse) = accessor.sparse() {
            let (places, values, count) = (sparse.indices(), sparse.values(), sparse.count());
            let place_kind = match places.index_type() {
                IndexType::U8 => DataType::U8,
                IndexType::U16 => DataType::U16,
                IndexType::U32 => DataType::U32,
            };
            let places =
                self.elements(&places.view(), places.offset(), count, 1, (place_kind, false))?;
            let values = self.elements(&values.view(), values.offset(), count, parts, kind)?;
            for ([place], value) in places.into_iter().zip(values) {
                *elements
                    .get_mut(place as usize)
                    .context("a change names one that is not there")? = value;
            }
        }
        Ok(elements)
    }

    fn elements<const PARTS: usize>(
        &self,
        view: &View,
        offset: usize,
        count: usize,
        parts: usize,
        (kind, is_fraction): (DataType, bool),
    ) -> Result<Vec<[f32; PARTS]>> {
        let size = kind.size() * parts;
        let bytes = self.view(view)?.get(offset..).unwrap_or_default();
        let mut elements = Vec::new();
        for bytes in bytes.windows(size).step_by(view.stride().unwrap_or(size)).take(count) {
            let mut element = [1.0; PARTS];
            for (part, bytes) in element.iter_mut().zip(bytes.chunks(kind.size())) {
                let (value, whole) = match (kind, bytes) {
                    (DataType::I8, &[a]) => (f32::from(a as i8), 127.0),
                    (DataType::U8, &[a]) => (f32::from(a), 255.0),
                    (DataType::I16, &[a, b]) => (i16::from_le_bytes([a, b]).into(), 32_767.0),
                    (DataType::U16, &[a, b]) => (u16::from_le_bytes([a, b]).into(), 65_535.0),
                    (DataType::U32, &[a, b, c, d]) => {
                        (u32::from_le_bytes([a, b, c, d]) as f32, 1.0)
                    }
                    (_, bytes) => (f32::from_le_bytes(bytes.try_into()?), 1.0),
                };
                *part = if is_fraction { value / whole } else { value };
                if value.is_nan() || value.abs() > 1e12 {
                    bail!("one is {value}, which is out of range");
                }
            }
            elements.push(element);
        }
        ensure!(elements.len() == count, "they run past the end of their buffer");
        Ok(elements)
    }
}
