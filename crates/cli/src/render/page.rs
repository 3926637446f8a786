//! One page that plays the simulation, put together from the files in `player/src`.

mod words;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde_json::{Value, json};
use shark_core_grid::{Lang, Problem};

use super::recording::EncodedFrames;
use crate::term::lang::{lang, say};

const TEMPLATE: &str = include_str!("../../player/src/page.html");
const STYLE: &str =
    concat!(include_str!("../../player/src/page.css"), include_str!("../../player/src/run.css"));
/// `main.js` comes last, since it starts the page.
const MODULES: &[&str] = &[
    include_str!("../../player/src/address.js"),
    include_str!("../../player/src/axes.js"),
    include_str!("../../player/src/board.js"),
    include_str!("../../player/src/boxes.js"),
    include_str!("../../player/src/camera.js"),
    include_str!("../../player/src/clouds.js"),
    include_str!("../../player/src/comparison.js"),
    include_str!("../../player/src/controls.js"),
    include_str!("../../player/src/differences.js"),
    include_str!("../../player/src/dom.js"),
    include_str!("../../player/src/gestures.js"),
    include_str!("../../player/src/grid.js"),
    include_str!("../../player/src/init.js"),
    include_str!("../../player/src/legend.js"),
    include_str!("../../player/src/marks.js"),
    include_str!("../../player/src/palette.js"),
    include_str!("../../player/src/panels.js"),
    include_str!("../../player/src/pen.js"),
    include_str!("../../player/src/picture.js"),
    include_str!("../../player/src/playback.js"),
    include_str!("../../player/src/player.js"),
    include_str!("../../player/src/recording.js"),
    include_str!("../../player/src/result.js"),
    include_str!("../../player/src/run.js"),
    include_str!("../../player/src/source.js"),
    include_str!("../../player/src/story.js"),
    include_str!("../../player/src/timeline.js"),
    include_str!("../../player/src/tornado.js"),
    include_str!("../../player/src/main.js"),
];
/// Near the top of every page that we write, in every release.
const SIGNATURE: &str = r#"<meta name="generator" content="shark view""#;

pub fn is_our_page(path: &Path) -> bool {
    let mut start = Vec::new();
    path.is_file()
        && File::open(path).and_then(|file| file.take(300).read_to_end(&mut start)).is_ok()
        && start.starts_with(b"<!doctype html>")
        && String::from_utf8_lossy(&start).contains(SIGNATURE)
}

/// The page that plays `recording`, and beside it a learner's `run`, as `player/src/run.js` has it.
pub fn page<P: Problem>(recording: EncodedFrames, file: &str, run: Option<Value>) -> String {
    let EncodedFrames { mut about, base64 } = recording;
    about["run"] = run.into();
    about["title"] = say(P::TITLE).into();
    about["file"] = file.into();
    about["lang"] = if lang() == Lang::Ko { "ko" } else { "en" }.into();
    about["phases"] = P::PHASES
        .iter()
        .map(|&phase| json!({"id": phase.get(Lang::En), "name": say(phase)}))
        .collect();
    about["words"] = words::words::<P>();
    // With no `<` in it, nothing in a file's name or text can end the script element.
    let about = about.to_string().replace('<', "\\u003c");
    let script: String = MODULES.iter().map(|module| without_imports(module)).collect();

    fill(&[
        ("/* STYLE */", STYLE),
        ("\"ABOUT\"", &about),
        ("RECORDING", &base64),
        ("/* SCRIPT */", &script),
    ])
}

/// The template with each slot, in order, replaced by its text. No text is searched for slots.
fn fill(slots: &[(&str, &str)]) -> String {
    let mut rest = TEMPLATE;
    let mut page = String::new();
    for &(slot, text) in slots {
        let (before, after) = rest.split_once(slot).unwrap_or((rest, ""));
        page.extend([before, text]);
        rest = after;
    }
    page + rest
}

/// A page on disk cannot import, so the modules become one script.
fn without_imports(module: &str) -> String {
    let mut script = String::new();
    let mut in_import = false;
    for line in module.split_inclusive('\n') {
        if in_import || line.starts_with("import ") {
            in_import = !line.contains(';');
        } else {
            script += line;
        }
    }
    script
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_import_goes_however_many_lines_it_takes() {
        let module = "import { a } from \"a\";\nimport {\n  b,\n} from \"b\";\nrun(a, b);\n";
        assert_eq!(without_imports(module), "run(a, b);\n");
    }
}
