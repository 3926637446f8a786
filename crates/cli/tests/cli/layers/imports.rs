//! Which file uses which, read from the text of the sources.

use std::collections::{BTreeMap, VecDeque};

/// A module's path from the crate's root, such as `["judge", "plan"]`.
pub type Module = Vec<String>;

/// For each module, the modules whose items it names, each with one such item.
pub type Graph = BTreeMap<Module, BTreeMap<Module, String>>;

/// The paths in a file.
struct Paths {
    /// What each `use` brings into scope, by its name there.
    imported: BTreeMap<String, Vec<String>>,
    all: Vec<Vec<String>>,
}

/// Words, `::` and single marks.
fn tokens(code: &str) -> VecDeque<&str> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut tokens = VecDeque::new();
    let mut rest = code.trim_start();
    while let Some(first) = rest.chars().next() {
        let end = if is_word(first) {
            rest.find(|c| !is_word(c)).unwrap_or(rest.len())
        } else if rest.starts_with("::") {
            2
        } else {
            first.len_utf8()
        };
        tokens.push_back(&rest[..end]);
        rest = rest[end..].trim_start();
    }
    tokens
}

fn take(tokens: &mut VecDeque<&str>, token: &str) -> bool {
    let is_next = tokens.front() == Some(&token);
    if is_next {
        tokens.pop_front();
    }
    is_next
}

impl Paths {
    fn read(code: &str) -> Self {
        let mut paths = Self { imported: BTreeMap::new(), all: Vec::new() };
        let mut tokens = tokens(code);
        while !tokens.is_empty() {
            if take(&mut tokens, "use") {
                paths.read_use(&mut tokens, Vec::new());
                continue;
            }
            let mut path = Vec::from_iter(tokens.pop_front().map(String::from));
            while take(&mut tokens, "::") {
                path.extend(tokens.pop_front().map(String::from));
            }
            if path.len() > 1 {
                paths.all.push(path);
            }
        }
        paths
    }

    /// Reads the rest of a `use` that began with `path`.
    fn read_use(&mut self, tokens: &mut VecDeque<&str>, mut path: Vec<String>) {
        if take(tokens, "{") {
            while !tokens.is_empty() && !take(tokens, "}") {
                self.read_use(tokens, path.clone());
                take(tokens, ",");
            }
            return;
        }
        if path.is_empty() || !take(tokens, "self") {
            path.extend(tokens.pop_front().map(String::from));
        }
        if take(tokens, "::") {
            return self.read_use(tokens, path);
        }
        let name =
            if take(tokens, "as") { tokens.pop_front() } else { path.last().map(String::as_str) };
        self.imported.insert(name.unwrap_or_default().into(), path.clone());
        self.all.push(path);
    }
}

enum Target {
    Module(Module),
    Item(Module, String),
    /// Something of another crate, or a local name.
    Other,
}

/// Follows `path`, as written in `module`, through re-exports to where it is defined.
fn resolve(files: &BTreeMap<Module, Paths>, module: &Module, path: &[String]) -> Target {
    let mut at = module.clone();
    for (index, name) in path.iter().enumerate() {
        let child = [at.as_slice(), std::slice::from_ref(name)].concat();
        let import = files.get(&at).and_then(|paths| paths.imported.get(name));
        match (name.as_str(), import) {
            ("crate", _) => at.clear(),
            ("super", _) => drop(at.pop()),
            ("self", _) => {}
            _ if files.contains_key(&child) => at = child,
            (_, Some(import)) if import[0] != *name => match resolve(files, &at, import) {
                Target::Module(module) => at = module,
                target => return target,
            },
            _ if index == 0 => return Target::Other,
            _ => return Target::Item(at, name.clone()),
        }
    }
    Target::Module(at)
}

/// The graph of modules with this code.
pub fn graph(sources: impl IntoIterator<Item = (Module, String)>) -> Graph {
    let files: BTreeMap<Module, Paths> =
        sources.into_iter().map(|(module, code)| (module, Paths::read(&code))).collect();
    let mut graph = Graph::new();
    for (module, paths) in &files {
        let uses = graph.entry(module.clone()).or_default();
        for path in &paths.all {
            if let Target::Item(home, item) = resolve(&files, module, path)
                && home != *module
            {
                uses.entry(home).or_insert(item);
            }
        }
    }
    graph
}

/// The modules of the shortest circle through `start`, which comes first.
pub fn circle_through<'a>(graph: &'a Graph, start: &'a Module) -> Option<Vec<&'a Module>> {
    let mut seen = vec![start];
    let mut routes = VecDeque::from([vec![start]]);
    while let Some(route) = routes.pop_front() {
        for next in graph.get(*route.last()?).into_iter().flat_map(BTreeMap::keys) {
            if next == start {
                return Some(route);
            }
            if !seen.contains(&next) {
                seen.push(next);
                routes.push_back([route.as_slice(), &[next]].concat());
            }
        }
    }
    None
}
