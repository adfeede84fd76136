//! Which file of a crate uses which: every path in its code, followed to where the item is defined.
//!
//! Code under `#[cfg(test)]` is left out, and so is a re-export that its own file makes no use of.

use proc_macro2::{TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Pairs of a file and one that it uses, both named from the crate's `src`.
pub type Imports = BTreeSet<(PathBuf, PathBuf)>;
/// The segments of a path.
type Segments = Vec<String>;

#[derive(Default)]
struct Module {
    file: PathBuf,
    defined: BTreeSet<String>,
    /// Each name that a `use` brings in, or `*`, with its path.
    brought_in: Vec<(String, Segments)>,
    mentioned: BTreeSet<Segments>,
}

struct Crate<'a> {
    src: &'a Path,
    modules: BTreeMap<Segments, Module>,
    /// The module of each macro. An exported one is named as if it were at the crate's root.
    macros: BTreeMap<String, Segments>,
}

pub fn imports(src: &Path) -> Imports {
    let mut source = Crate { src, modules: BTreeMap::new(), macros: BTreeMap::new() };
    source.read_file(&[]);
    let mut imports = Imports::new();
    for (name, module) in &source.modules {
        let homes = module.mentioned.iter().filter_map(|path| source.resolve(name, path));
        let files = homes.map(|(home, _)| &source.modules[&home].file);
        imports.extend(files.map(|file| (module.file.clone(), file.clone())));
    }
    imports.retain(|(user, used)| user != used);
    imports
}

/// A circle among the groups that `group` puts files in, if there is one.
pub fn find_circle(
    imports: &Imports,
    group: impl Fn(&Path) -> Option<PathBuf>,
) -> Option<Vec<PathBuf>> {
    let pairs = imports.iter().filter_map(|(user, used)| group(user).zip(group(used)));
    let mut left: Vec<_> = pairs.filter(|(user, used)| user != used).collect();
    // A group that uses nothing is on no circle. With those gone, every walk comes round.
    while let Some(at) = left.iter().position(|(_, used)| left.iter().all(|(user, _)| user != used))
    {
        left.remove(at);
    }
    let mut walk = vec![left.first()?.0.clone()];
    loop {
        let (_, next) = left.iter().find(|(user, _)| Some(user) == walk.last())?;
        if let Some(start) = walk.iter().position(|group| group == next) {
            return Some(walk.split_off(start));
        }
        walk.push(next.clone());
    }
}

impl Crate<'_> {
    fn read_file(&mut self, module: &[String]) {
        let stem: PathBuf = module.iter().collect();
        let places = [stem.with_extension("rs"), stem.join("mod.rs"), stem.join("lib.rs")];
        let file = places.into_iter().find(|file| self.src.join(file).is_file());
        let file = file.unwrap_or_else(|| panic!("{module:?} has no file"));
        let tokens = std::fs::read_to_string(self.src.join(&file)).unwrap().parse().unwrap();
        self.read(module, &file, tokens);
    }

    fn read(&mut self, name: &[String], file: &Path, tokens: TokenStream) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        let words: Vec<_> = tokens.iter().map(|token| token.to_string().replace(' ', "")).collect();
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        self.modules.entry(name.into()).or_default().file = file.into();
        let mut at = 0;
        while at < tokens.len() {
            let module = self.modules.get_mut(name).unwrap();
            let length_to =
                |is_end: fn(&str) -> bool| words[at..].iter().take_while(|it| !is_end(it)).count();
            at += match (&words[at..], &tokens[at..]) {
                (["#", "[cfg(test)]", ..], _) => {
                    length_to(|word| word == ";" || word.starts_with('{'))
                }
                (["mod", child, ..], [_, _, body, ..]) => {
                    let child = [name, &[child.to_string()]].concat();
                    match body {
                        TokenTree::Group(body) => self.read(&child, file, body.stream()),
                        _ => self.read_file(&child),
                    }
                    2
                }
                (["use", next, ..], _) if *next != "<" => {
                    let (length, mut found) = (length_to(|word| word == ";"), Vec::new());
                    read_use(&tokens[at + 1..at + length], Vec::new(), &mut found);
                    if !words[at.saturating_sub(2)..at].contains(&"pub") {
                        module.mentioned.extend(found.iter().map(|(_, path)| path.clone()));
                    }
                    module.brought_in.extend(found);
                    length
                }
                (["macro_rules", "!", item, ..], _) => {
                    self.macros.insert(item.to_string(), name.into());
                    2
                }
                (
                    ["struct" | "enum" | "trait" | "type" | "fn" | "const" | "static", item, ..],
                    _,
                ) => {
                    module.defined.insert(item.to_string());
                    0
                }
                (_, [TokenTree::Group(group), ..]) => {
                    self.read(name, file, group.stream());
                    0
                }
                ([first, rest @ ..], [TokenTree::Ident(_), ..]) => {
                    let more = rest.chunks_exact(3).take_while(|step| step[..2] == [":", ":"]);
                    let path: Segments = [*first]
                        .into_iter()
                        .chain(more.map(|step| step[2]))
                        .map(Into::into)
                        .collect();
                    let length = 3 * (path.len() - 1);
                    // A lone word in lower case is a variable or a field, whatever shares its name.
                    let is_called = words[at.saturating_sub(1)] != "."
                        && rest.first().is_some_and(|next| next.starts_with(['(', '!']));
                    if path.len() > 1 || is_called || first.starts_with(char::is_uppercase) {
                        module.mentioned.insert(path);
                    }
                    length
                }
                _ => 0,
            } + 1;
        }
    }

    /// The module that `path` names or whose item it names, and whether it names the module itself.
    /// None for what lies outside the crate.
    fn resolve(&self, from: &[String], path: &[String]) -> Option<(Segments, bool)> {
        let mut place = from.to_vec();
        for (index, segment) in path.iter().enumerate() {
            match segment.as_str() {
                "crate" => place.clear(),
                "self" => {}
                "super" => drop(place.pop()),
                _ => match self.look_up(&place, segment, path) {
                    Some((module, true)) => place = module,
                    Some((home, false)) => return Some((home, false)),
                    None if index > 0 && place.is_empty() => {
                        return Some((self.macros.get(segment)?.clone(), false));
                    }
                    _ => return None,
                },
            }
        }
        Some((place, true))
    }

    /// What `name` means in the module `place`, on the way along `path`.
    fn look_up(
        &self,
        place: &[String],
        name: &String,
        path: &[String],
    ) -> Option<(Segments, bool)> {
        let (module, child) = (&self.modules[place], [place, std::slice::from_ref(name)].concat());
        // A `use` is never looked up through itself.
        let uses = || module.brought_in.iter().filter(|(_, target)| target != path);
        if self.modules.contains_key(&child) {
            return Some((child, true));
        }
        if let Some((_, target)) = uses().find(|(alias, _)| alias == name) {
            return self.resolve(place, target);
        }
        if module.defined.contains(name) {
            return Some((place.into(), false));
        }
        let globs = uses().filter(|(alias, target)| alias == "*" && target.first() != Some(name));
        let mut sources = globs.filter_map(|(_, target)| self.resolve(place, target));
        sources
            .find(|(source, _)| self.modules[source].defined.contains(name))
            .map(|(source, _)| (source, false))
    }
}

/// Adds each name that the tree of a `use` brings in.
fn read_use(tree: &[TokenTree], mut path: Segments, found: &mut Vec<(String, Segments)>) {
    for (at, token) in tree.iter().enumerate() {
        match (token, token.to_string().as_str()) {
            (TokenTree::Group(group), _) => {
                let tokens: Vec<_> = group.stream().into_iter().collect();
                let branches = tokens.split(|token| token.to_string() == ",");
                let branches = branches.filter(|branch| !branch.is_empty());
                return branches.for_each(|branch| read_use(branch, path.clone(), found));
            }
            (_, "*") => return found.push(("*".into(), path)),
            (_, "as") => return found.push((tree[at + 1].to_string(), path)),
            (_, ":" | "$" | "self") => {}
            (_, segment) => path.push(segment.into()),
        }
    }
    found.extend(path.last().cloned().map(|name| (name, path)));
}
