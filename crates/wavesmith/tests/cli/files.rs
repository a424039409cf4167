//! What a failed or odd write leaves behind.

use crate::shell::{ADD, Shell, WAVESMITH};

/// A file can then hold only 512 bytes, as if the disk were full.
const FULL_DISK: &str = "trap '' XFSZ; ulimit -f 1";

#[test]
fn a_full_disk_leaves_a_file_and_a_links_target_as_they_were() {
    let shell = Shell::new();
    shell.succeeds("printf old > real; ln -s real link");
    for output in ["real", "link"] {
        shell.fails(&format!("{FULL_DISK}; wavesmith compile add.ll -mcpu=gfx1100 -o {output}"), 1, "cannot write");
        assert_eq!(shell.read("real"), b"old");
    }
    assert!(!shell.succeeds("ls -A").contains("tmp"));
}

#[test]
fn results_are_replaced_all_or_none() {
    let shell = Shell::new();
    shell.write("two.ll", ADD.replace("i32 %step)", "ptr addrspace(1) %other)").replace("%step", "1"));
    shell.write(
        "tiny.npy",
        [&b"\x93NUMPY\x01\x00\x38\x00{'descr': '<u4', 'fortran_order': False, 'shape': (1,)}\n"[..], &[0; 4]].concat(),
    );
    shell.write("out/tiny.npy", "old");
    let run = "wavesmith run two.ll -mcpu=gfx1100 --grid=1 --block=1 tiny.npy numbers.npy --out=out";
    shell.fails(&format!("{FULL_DISK}; {run}"), 1, "cannot write 'out/numbers.npy'");
    assert_eq!(shell.succeeds("ls -A out; cat out/tiny.npy"), "tiny.npy\nold");
}

#[test]
fn a_replaced_file_keeps_its_mode_its_link_and_a_long_name() {
    let (shell, name) = (Shell::new(), "n".repeat(252));
    shell.succeeds(&format!(
        "touch {name}; chmod 600 {name}; ln -s {name} link; wavesmith compile add.ll -mcpu=gfx1100 -o link"
    ));
    shell.prints(&format!("test -L link; grep -q s_endpgm {name}; stat -c %a {name}"), "600");
}

#[test]
fn assembly_may_be_saved_in_any_way() {
    let shell = Shell::new();
    let text = shell.succeeds("wavesmith compile add.ll -mcpu=gfx1100 -o -");
    shell.write("clean.s", &text);
    shell.succeeds("wavesmith compile clean.s -o clean.o");
    for saved in [format!("\u{feff}{}", text.replace('\n', "\r\n")), text.trim_end().replace('\n', "\r")] {
        shell.write("saved.s", saved);
        shell.succeeds("wavesmith compile saved.s -o saved.o; cmp clean.o saved.o");
    }
    shell.write("latin.s", b".data\n.ascii \"\xe9a\" ; caf\xe9");
    shell.prints("wavesmith compile latin.s -mcpu=gfx1100 -o latin.o; llvm-readelf-22 -x .data latin.o", " e961 ");
}

#[test]
fn an_open_descriptor_is_written_and_not_replaced() {
    let shell = Shell::new();
    shell.prints("exec 3<>held; rm held; wavesmith compile add.ll -mcpu=gfx1100 -o /dev/fd/3; cat <&3", "s_endpgm");
    shell.prints("{ wavesmith compile add.ll -mcpu=gfx1100 -o /dev/stdout; echo after; } >> log; cat log", "after");
}

#[test]
fn a_file_with_the_name_of_a_draft_is_left_alone() {
    let shell = Shell::new();
    shell.succeeds(&format!(
        "printf other > .wavesmith-$$-0.tmp; exec '{WAVESMITH}' compile add.ll -mcpu=gfx1100 -o add.s"
    ));
    assert_eq!(shell.succeeds("cat .wavesmith-*"), "other");
}

#[test]
fn a_file_stays_if_what_goes_with_it_cannot_be_printed() {
    let shell = Shell::new();
    let run = "run add.ll --grid=1 --block=1 numbers.npy i32:1 --out=out";
    for command in [run, &format!("{run} --interpret --json"), "explain add.ll --html=out/numbers.npy"] {
        shell.write("out/numbers.npy", "old");
        shell.fails(&format!("wavesmith {command} -mcpu=gfx1100 > /dev/full"), 1, "cannot write '-'");
        assert_eq!(shell.succeeds("ls -A out; cat out/numbers.npy"), "numbers.npy\nold");
    }
}
