//! An OBJ file as it is written: triangles in the file's own units, and their materials.

use super::materials::{self, Material};
use super::statements::{self, Statement, shortened};
use crate::{Error, polygon};
use rdp::geometry::Vector;
use std::collections::HashMap;
use std::io;

/// What an OBJ file holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct File {
    /// The names of its objects and groups.
    pub parts: Vec<String>,
    /// Those of its material files.
    pub materials: Vec<Material>,
    /// Its faces in their order, cut into triangles.
    pub faces: Vec<Face>,
    /// What it has that is not drawn.
    pub notes: Vec<String>,
}

/// A triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Face {
    /// Its place in [`File::parts`].
    pub part: usize,
    /// Its place in [`File::materials`].
    pub material: Option<usize>,
    /// Counter-clockwise, seen from the front.
    pub corners: [Corner; 3],
}

/// A corner of a [`Face`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    /// Where it is.
    pub position: Vector,
    /// Of unit length. Where the file gives none, the face is flat or as smooth as its `s` says.
    pub normal: Vector,
    /// Its place in the texture, from 0 to 1 across and down from the top.
    pub texture: Option<[f32; 2]>,
    /// Its own red, green, blue and alpha, from 0 to 1.
    pub color: Option<[f32; 4]>,
}

/// The name of faces that come before any `o` or `g`.
const UNNAMED: &str = "unnamed_object";
const CURVES: &str = "vp cstype deg bmat step curv curv2 surf parm trim hole scrv sp end con";
const HINTS: &str = "mg bevel c_interp d_interp lod shadow_obj trace_obj ctech stech maplib usemap";

/// Gives the bytes of a file that the model names.
pub type ReadBeside<'a> = &'a mut dyn FnMut(&str) -> io::Result<Vec<u8>>;

impl File {
    /// Reads a file's bytes, and with `read_beside` the material files that it names.
    pub fn parse(bytes: &[u8], read_beside: ReadBeside) -> Result<Self, Error> {
        let statements = statements::read(bytes)?;
        let mut reader = Reader { part: UNNAMED.into(), ..Reader::default() };
        // A material file may be named after its materials are used.
        for statement in statements.iter().filter(|statement| statement.keyword == "mtllib") {
            reader.add_libraries(statement, read_beside)?;
        }
        statements.iter().try_for_each(|statement| reader.statement(statement))?;
        if reader.file.faces.is_empty() { Err(Error::Empty) } else { Ok(reader.finish()) }
    }
}

#[derive(Default)]
struct Reader {
    file: File,
    has_library: bool,
    vertices: Vec<(Vector, Option<[f32; 4]>)>,
    textures: Vec<[f32; 2]>,
    normals: Vec<Vector>,
    part: String,
    material: Option<usize>,
    /// The smoothing group, if there is one.
    smoothing: Option<u32>,
    /// The corners that take their normal from their neighbours: face, corner, vertex and group.
    smoothed: Vec<(usize, usize, (usize, u32))>,
    noted: Vec<&'static str>,
}

impl Reader {
    fn add_libraries(&mut self, statement: &Statement, read: ReadBeside) -> Result<(), Error> {
        // One name may have spaces, and one line may have several names.
        let line = statement.name().replace('\\', "/");
        let is_library = |word: &str| word.to_lowercase().ends_with(".mtl");
        let words: Vec<_> = line.split_whitespace().collect();
        let names = if words.iter().all(|word| is_library(word)) { words } else { vec![&*line] };
        for name in names {
            let fault =
                |cause: String| statement.error(format!("its material file `{name}`{cause}"));
            let bytes = read(name).map_err(|error| fault(format!(" cannot be read: {error}")))?;
            let materials = materials::read(name, &bytes).map_err(|error| match error {
                Error::NotObj => fault(" is not text".into()),
                error => fault(format!(", {error}")),
            })?;
            self.file.materials.extend(materials);
            self.has_library = true;
        }
        Ok(())
    }

    fn statement(&mut self, statement: &Statement) -> Result<(), Error> {
        let keyword = &*statement.keyword;
        let is_among = |words: &str| words.split(' ').any(|word| word == keyword);
        match keyword {
            "v" => {
                let expected = "three numbers, or six with a colour";
                let numbers = statement.numbers(&[3, 4, 6, 7], expected)?;
                let color = (numbers.len() >= 6)
                    .then(|| [3, 4, 5, 6].map(|index| numbers.get(index).copied().unwrap_or(1.0)));
                self.vertices.push((Vector::new(numbers[0], numbers[1], numbers[2]), color));
            }
            "vt" => {
                let numbers = statement.numbers(&[1, 2, 3], "two numbers")?;
                // The file's V runs upwards, and a texture's rows downwards.
                self.textures.push([numbers[0], 1.0 - numbers.get(1).unwrap_or(&0.0)]);
            }
            "vn" => {
                let numbers = statement.numbers(&[3], "three numbers")?;
                self.normals.push(Vector::new(numbers[0], numbers[1], numbers[2]));
            }
            "f" => self.face(statement)?,
            "o" | "g" if statement.name().is_empty() => self.part = UNNAMED.into(),
            "o" | "g" => self.part = statement.name().into(),
            "s" => {
                let group = statement.name().parse().ok().filter(|&group| group != 0);
                self.smoothing = group.or((statement.name() == "on").then_some(1));
            }
            "usemtl" => self.material = self.find_material(statement)?,
            "mtllib" => {}
            "l" | "p" => self.note(statement, "loose lines and points are not drawn"),
            _ if is_among(HINTS) => {}
            _ if is_among(CURVES) => {
                return Err(statement.error("curves cannot be drawn: export them as a mesh"));
            }
            _ => {
                let cause = format!("`{}` is no statement of OBJ", shortened(keyword));
                return Err(statement.error(cause));
            }
        }
        Ok(())
    }

    fn note(&mut self, statement: &Statement, remark: &'static str) {
        if !self.noted.contains(&remark) {
            self.noted.push(remark);
            self.file.notes.push(statement.note(remark));
        }
    }

    fn find_material(&mut self, statement: &Statement) -> Result<Option<usize>, Error> {
        let (name, materials) = (statement.name(), &self.file.materials);
        let found = materials.iter().rposition(|material| material.name == name);
        // Exporters write these for faces that have no material.
        if found.is_some() || ["", "(null)", "None", "default"].contains(&name) {
            return Ok(found);
        }
        if !self.has_library {
            self.note(
                statement,
                "materials are named, but no `mtllib` has them, so they are white",
            );
            return Ok(None);
        }
        let mut cause = format!("no material file has the material `{name}`");
        if let Some(alike) = materials.iter().find(|each| each.name.eq_ignore_ascii_case(name)) {
            cause += &format!(", though `{}` has `{}`", alike.library, alike.name);
        }
        Err(statement.error(cause))
    }

    fn face(&mut self, statement: &Statement) -> Result<(), Error> {
        let corners = statement.words().map(|word| self.corner(word));
        let corners = corners.collect::<Result<Vec<_>, _>>().map_err(|why| statement.error(why))?;
        if corners.len() < 3 {
            return Err(statement.error("a face needs at least three corners"));
        }
        let parts = &mut self.file.parts;
        let part = parts.iter().rposition(|name| *name == self.part).unwrap_or_else(|| {
            parts.push(self.part.clone());
            parts.len() - 1
        });
        let positions: Vec<_> = corners.iter().map(|(corner, _)| corner.position).collect();
        for triangle in polygon::triangulate(&positions) {
            let [a, b, c] = triangle.map(|index| positions[index]);
            let corners = [0, 1, 2].map(|place| {
                let (mut corner, vertex) = corners[triangle[place]];
                if corner.normal == Vector::ZERO {
                    corner.normal = (b - a).cross(c - a);
                    let face = self.file.faces.len();
                    self.smoothed
                        .extend(self.smoothing.map(|group| (face, place, (vertex, group))));
                }
                corner
            });
            self.file.faces.push(Face { part, material: self.material, corners });
        }
        Ok(())
    }

    /// The corner that `word` names, with a normal of zero if it has none, and its vertex's number.
    fn corner(&self, word: &str) -> Result<(Corner, usize), String> {
        let malformed = || format!("`{}` is no corner of a face", shortened(word));
        let mut numbers = word.split('/');
        let mut next = |what: &str, count: usize| {
            let Some(number) = numbers.next().filter(|number| !number.is_empty()) else {
                return Ok(None);
            };
            let number: i64 = number.parse().map_err(|_| malformed())?;
            // Negative numbers count back from the latest.
            let index = if number < 0 { count as i64 + number } else { number - 1 };
            let index = usize::try_from(index).ok().filter(|&index| index < count);
            index
                .map(Some)
                .ok_or(format!("a face names {what} {number}, and {count} come before it"))
        };
        let vertex = next("vertex", self.vertices.len())?.ok_or_else(malformed)?;
        let texture = next("texture coordinate", self.textures.len())?;
        let normal = next("normal", self.normals.len())?;
        if numbers.next().is_some() {
            return Err(malformed());
        }
        let (position, color) = self.vertices[vertex];
        let normal = normal.map_or(Vector::ZERO, |index| self.normals[index]);
        let texture = texture.map(|index| self.textures[index]);
        Ok((Corner { position, normal, texture, color }, vertex))
    }

    fn finish(self) -> File {
        let Self { mut file, smoothed, vertices, .. } = self;
        let mut sums = HashMap::new();
        for &(face, corner, shared) in &smoothed {
            let sum = sums.entry(shared).or_insert(Vector::ZERO);
            *sum = *sum + file.faces[face].corners[corner].normal;
        }
        for (face, corner, shared) in smoothed {
            file.faces[face].corners[corner].normal = sums[&shared];
        }
        // Scanners write colours from 0 to 255.
        let in_bytes =
            vertices.iter().flat_map(|vertex| vertex.1).flatten().any(|part| part >= 2.0);
        for corner in file.faces.iter_mut().flat_map(|face| &mut face.corners) {
            corner.normal = corner.normal.normalized();
            if let Some([red, green, blue, alpha]) = corner.color.filter(|_| in_bytes) {
                let alpha = if alpha > 1.0 { alpha / 255.0 } else { alpha };
                corner.color = Some([red / 255.0, green / 255.0, blue / 255.0, alpha]);
            }
        }
        file
    }
}
