use wavesmith::{CodegenError, Context, Error, FileType, Mode, Options, Problem, Warning};

const COLLATZ: &str = include_str!("../../../../examples/collatz.ll");

#[test]
fn threads_that_share_contexts_get_the_same_bytes() {
    let contexts =
        ["gfx900", "gfx942", "gfx1100", "gfx1201"].map(|chip| Context::new(Options::for_chip(chip)).unwrap());
    let compile = |turn: usize| contexts[turn % 4].compile(COLLATZ).unwrap().emit(FileType::CodeObject).unwrap();
    let alone = [0, 1, 2, 3].map(compile);
    assert_ne!(alone[0], alone[1]);
    std::thread::scope(|scope| {
        for first in 0..16 {
            let alone = &alone;
            scope.spawn(move || (first..first + 50).for_each(|turn| assert!(compile(turn) == alone[turn % 4])));
        }
    });
}

#[test]
fn modes_reach_the_code() {
    let options = Options::for_chip("gfx1100").with(Mode::Wave64, true).with(Mode::CuMode, true);
    let context = Context::new(options).unwrap();
    let compiled = context.compile(COLLATZ).unwrap();
    let assembly = String::from_utf8(compiled.emit(FileType::Assembly).unwrap()).unwrap();
    assert_eq!(context.wave_size(), 64);
    assert!(assembly.contains("wavefront_size32 0") && assembly.contains("workgroup_processor_mode 0"), "{assembly}");

    let modes = [Mode::Xnack, Mode::SramEcc, Mode::TgSplit, Mode::UnalignedAccess, Mode::FlatScratch];
    let options = modes.into_iter().fold(Options::for_chip("gfx90a"), |options, mode| options.with(mode, false));
    assert_eq!(Context::new(options).unwrap().compile(COLLATZ).unwrap().warnings, []);
}

#[test]
fn kernels_have_their_resources_and_diagnostics_their_parts() {
    assert!(matches!(Context::new(Options::for_chip("gfx7777")), Err(Error::Target(_))));
    let context = Context::new(Options { mattr: "+warp".into(), ..Options::for_chip("gfx900") }).unwrap();
    let with_lds = |bytes: u32| {
        context.compile(format!(
            "@tile = addrspace(3) global [{bytes} x i8] poison
            declare void @elsewhere()
            define void @helper() {{ ret void }}
            define amdgpu_kernel void @tiled() {{ store volatile i8 1, ptr addrspace(3) @tile  ret void }}"
        ))
    };
    let compiled = with_lds(256).unwrap();
    assert_eq!(compiled.kernels().map(|(name, needs)| (name, needs.lds_bytes)).collect::<Vec<_>>(), [("tiled", 256)]);
    assert_eq!(compiled.warnings, [Warning::UnknownFeature("+warp".into())]);

    let Err(Error::Codegen(CodegenError { symbol, problem })) = with_lds(70_000) else { panic!("it should not fit") };
    assert_eq!(symbol, "tiled");
    assert!(matches!(problem, Problem::OverLimit { needed: 70_000, limit: 65_536, .. }), "{problem}");
}
