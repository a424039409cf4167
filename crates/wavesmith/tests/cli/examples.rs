use std::io::Cursor;

use crate::shell::{ADD, Shell, repository};

fn readme() -> String {
    std::fs::read_to_string(repository().join("README.md")).unwrap()
}

/// Runs the README's command that mentions `example`, beside a copy of the examples.
fn run_as_documented(shell: &Shell, example: &str) -> (String, String) {
    let readme = readme();
    let joined = readme.replace("\\\n", "");
    let line = joined.lines().find(|line| line.starts_with("    ") && line.contains(example)).unwrap();
    shell.succeeds(&format!("cp -r '{}' .", repository().join("examples").display()));
    (shell.succeeds(&line.replace("cargo run --release --", "wavesmith")), readme)
}

#[test]
fn the_first_command_prints_what_the_readme_says() {
    let (out, readme) = run_as_documented(&Shell::new(), "examples/collatz.ll");
    assert!(readme.contains(&format!("\n    {}\n", out.lines().next().unwrap())), "{out}");
}

#[test]
fn the_readmes_list_of_commands_works() {
    let (shell, readme) = (Shell::new(), readme());
    let commands: Vec<&str> = readme.lines().filter(|line| line.starts_with("    wavesmith ")).collect();
    shell.write("kernel.ll", ADD);
    shell.prints(&format!("cp numbers.npy x.npy\n{}", commands.join("\n")), "x.npy [128] = 3 4 5");
}

/// Fails unless `file`, which other tests run, has each line of the README's example in this language.
fn assert_is_quoted_from(language: &str, file: &str) {
    let (readme, source) = (readme(), std::fs::read_to_string(repository().join(file)).unwrap());
    let example = readme.split("```").find_map(|block| block.strip_prefix(&format!("{language}\n"))).unwrap();
    example.lines().for_each(|line| assert!(source.contains(line), "{file} lacks {line}"));
}

#[test]
fn the_readmes_rust_and_c_are_tested_code() {
    assert_is_quoted_from("c", "crates/c/examples/assembly.c");
    assert_is_quoted_from("rust", "crates/wavesmith/src/lib.rs");
}

#[test]
fn the_blur_averages_the_picture_that_each_pixel_chooses() {
    const SIZE: usize = 96;
    let shell = Shell::new();
    run_as_documented(&shell, "examples/blur.cl");
    let red_of = |name: &str| -> Vec<u8> {
        let mut reader = png::Decoder::new(Cursor::new(shell.read(name))).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels.iter().step_by(pixels.len() / (SIZE * SIZE)).copied().collect()
    };
    let pictures = ["examples/rings.png", "examples/checks.png"].map(red_of);
    for (index, found) in red_of("target/blur/canvas.png").into_iter().enumerate() {
        let (x, y) = (index % SIZE, index / SIZE);
        let near = |middle: usize, step: usize| (middle + step).saturating_sub(2).min(SIZE - 1);
        let texel = |tap: usize| u32::from(pictures[(x + y) / 12 % 2][near(y, tap / 5) * SIZE + near(x, tap % 5)]);
        assert!(((0..25).map(texel).sum::<u32>()).abs_diff(25 * u32::from(found)) <= 13, "at {x}, {y}");
    }
}
