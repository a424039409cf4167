use crate::shell::{Shell, repository};

#[test]
fn text_and_bitcode_keep_their_names() {
    let shell = Shell::new();
    shell.succeeds("opt-22 add.ll -o add.bc");
    for input in ["add.ll", "add.bc"] {
        shell.prints(&format!("wavesmith explain {input} -mcpu=gfx1100"), "Occupancy: 16 of 16 waves");
        shell.prints(&format!("wavesmith explain {input} -mcpu=gfx1100 --why=%new"), "<- %old = load i32");
        shell.prints(&format!("wavesmith explain {input} -mcpu=gfx1100 --why=step"), "uniform: i32 %step");
    }
    let json: serde_json::Value =
        serde_json::from_str(&shell.succeeds("wavesmith explain add.ll -mcpu=gfx942 --json")).unwrap();
    assert_eq!(json["functions"][0]["occupancy"]["waves"], 8);
}

#[test]
fn source_has_its_lines() {
    let shell = Shell::new();
    shell.write(
        "odd.hip",
        "__global__ void odd(int *out) {\n  if (__builtin_amdgcn_workitem_id_x() & 1)\n    *out = 1;\n}",
    );
    shell.prints("wavesmith explain odd.hip -mcpu=gfx942", "[odd.hip:2:7]  ; is the work-item id");
}

#[test]
fn the_manuals_example_prints_what_it_says() {
    let manual = std::fs::read_to_string(repository().join("docs/explain.md")).unwrap();
    let mut example = manual.split("```").nth(1).unwrap().lines().skip(1);
    let command = example.next().unwrap().trim_start_matches("$ ");
    let printed = Shell::new().succeeds(&format!("cd '{}'; {command}", repository().display()));
    let lines: Vec<&str> = printed.lines().collect();
    for line in example.filter(|line| line.trim() != "...") {
        assert!(lines.contains(&line), "{line}\n{printed}");
    }
}

#[test]
fn a_failure_leaves_the_page_as_it_was() {
    let shell = Shell::new();
    shell.write("page.html", "old");
    shell.fails("wavesmith explain add.ll --html=page.html", 1, "no chip");
    shell.fails("wavesmith explain add.ll -mcpu=gfx1100 --html=page.html --why=none", 1, "no value 'none'");
    shell.fails("wavesmith explain add.ll -mcpu=gfx1100 --html=add.ll", 1, "would replace the input");
    assert_eq!(shell.read("page.html"), b"old");
}

#[test]
fn passes_are_timed_and_shown() {
    let (shell, explain) = (Shell::new(), "wavesmith explain add.ll -mcpu=gfx1100");
    shell.prints(&format!("{explain} -time-passes 2>&1"), "us  total");
    shell.prints(&format!("{explain} -print-after=lower 2>&1"), " after lower");
}
