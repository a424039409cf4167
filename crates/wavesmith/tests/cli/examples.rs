use std::io::Cursor;

use crate::shell::{Shell, repository};

/// Runs the README's command that mentions `example`, beside a copy of the examples.
fn run_as_documented(shell: &Shell, example: &str) -> (String, String) {
    let readme = std::fs::read_to_string(repository().join("README.md")).unwrap();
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
