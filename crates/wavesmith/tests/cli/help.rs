use crate::shell::{ADD, Shell};

#[test]
fn every_command_has_examples_that_work() {
    let shell = Shell::new();
    shell.write("kernel.ll", ADD);
    shell.write("kernel.cl", "kernel void fill(global int *out) { *out = 1; }");
    shell.write("helpers.ll", "define void @helper() { ret void }");
    shell.succeeds(
        "cp numbers.npy x.npy; opt-22 helpers.ll -o ocml.bc
        for file in kernel helpers; do wavesmith compile $file.ll -mcpu=gfx1100 -o $file.o; done",
    );
    let overview = shell.succeeds("wavesmith --help");
    let listed = overview.lines().filter(|line| line.starts_with("  ") && !line.starts_with("  wavesmith"));
    let commands: Vec<&str> = listed.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"explain"), "{overview}");
    for command in [""].into_iter().chain(commands) {
        let help = shell.succeeds(&format!("wavesmith {command} --help"));
        let examples: Vec<&str> =
            help.lines().filter(|line| line.starts_with(&format!("  wavesmith {command}"))).collect();
        assert!(!examples.is_empty(), "{help}");
        shell.succeeds(&examples.join("\n"));
    }
    shell.fails("wavesmith polish", 1, "unknown command 'polish'");
}

#[test]
fn bash_completes_commands_flags_and_chips() {
    let shell = Shell::new();
    shell.succeeds("for name in fish zsh bash; do wavesmith completions $name > script; done");
    shell.write(
        "complete",
        r#"source ./script; COMP_WORDS=(wavesmith "$@"); COMP_CWORD=$#
        _wavesmith wavesmith "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}""#,
    );
    for (typed, offered) in [
        ("ex", "explain"),
        ("explain --ht", "--html"),
        ("run --mc", "--mcpu"),
        ("compile --mcpu gfx94", "gfx942"),
        ("compile --filetype h", "hsaco"),
    ] {
        assert_eq!(shell.succeeds(&format!("bash complete {typed}")).trim(), offered);
    }
    shell.fails("wavesmith completions csh", 1, "no completions for 'csh'");
}
