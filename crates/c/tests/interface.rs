use std::process::Command;

#[test]
fn the_header_is_what_the_source_generates() {
    let config = cbindgen::Config::from_file("cbindgen.toml").unwrap();
    let mut generated = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src("src/lib.rs").generate().unwrap().write(&mut generated);
    if std::env::var_os("BLESS").is_some() {
        std::fs::write("include/wavesmith.h", &generated).unwrap();
    }
    assert_eq!(std::fs::read_to_string("include/wavesmith.h").unwrap(), String::from_utf8(generated).unwrap());
}

#[test]
fn the_example_works_with_either_library() {
    // Cargo leaves a test's libraries beside it.
    let libraries = std::env::current_exe().unwrap().parent().unwrap().to_owned();
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("assembly");
    for library in ["libwavesmith_c.so", "libwavesmith_c.a"] {
        let mut compiler = Command::new("clang-22");
        compiler.args(["-Wall", "-Werror", "-Iinclude", "examples/assembly.c"]).arg(libraries.join(library));
        assert!(compiler.args(["-lm", "-o"]).arg(&program).status().unwrap().success());

        let compiled = Command::new(&program).arg("gfx942").output().unwrap();
        let assembly = String::from_utf8(compiled.stdout).unwrap();
        assert!(compiled.status.success() && assembly.contains("global_store_dword"), "{assembly}");
        let refused = Command::new(&program).arg("gfx7777").output().unwrap();
        assert_eq!(refused.status.code(), Some(1));
        assert!(String::from_utf8(refused.stderr).unwrap().contains("gfx7777"));
    }
}
