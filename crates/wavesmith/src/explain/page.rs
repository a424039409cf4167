//! The web page. Its script builds everything from data, as text nodes, so nothing in the input can become markup.

use serde_json::json;

use super::Explanation;
use super::summary::{place, remark, summarize};

pub fn page(functions: &[Explanation]) -> String {
    let describe = |function: &Explanation| {
        let lines = || function.ir.iter();
        json!({
            "explanation": function,
            "summary": summarize(function).rows,
            "places": lines().map(|line| line.source.as_ref().map(place)).collect::<Vec<_>>(),
            "remarks": lines().map(|line| remark(line.divergence?.reason)).collect::<Vec<_>>(),
        })
    };
    // Only a `<` can end a script element.
    let data = json!(functions.iter().map(describe).collect::<Vec<_>>()).to_string().replace('<', "\\u003c");
    format!(include_str!("page.html"), style = include_str!("page.css"), script = include_str!("page.js"), data = data)
}
