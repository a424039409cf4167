use wavesmith::ir::{BinaryOp, Module, Type};
use wavesmith::jit::{Axis, add_kernel};
use wavesmith::{Argument, Context, Error, FileType, Launch, Memory, Options};

#[test]
fn nested_loops_carry_values() {
    let mut module = Module::default();
    add_kernel(&mut module, "sums", [Type::PTR_GLOBAL], |k, [out]| {
        let (item, group, zero) = (k.item_id(Axis::X), k.group_id(Axis::Y), k.int(Type::I32, 0));
        let index = k.binary(BinaryOp::Add, item, group);
        let [sum] = k.repeat(index, [zero], |k, outer, carried| {
            k.repeat(outer, carried, |k, inner, [sum]| [k.binary(BinaryOp::Add, sum, inner)])
        });
        k.write(out, index, sum);
    });
    let expected = (0..9u32).flat_map(|index| (0..index).flat_map(|outer| 0..outer).sum::<u32>().to_le_bytes());
    let context = Context::new(Options::for_chip("gfx1201")).unwrap();
    let code = context.compile_module(module).unwrap().emit(FileType::CodeObject).unwrap();
    let mut memory = Memory::new();
    let out = memory.allocate("out", vec![0xff; 36], true);
    wavesmith::run(&code, None, &Launch::new([1, 2, 1], [8, 1, 1], vec![Argument::Pointer(out)]), &mut memory).unwrap();
    assert_eq!(memory.region(out).unwrap(), expected.collect::<Vec<u8>>());
}

#[test]
fn a_mistake_is_an_error_that_shows_the_instruction() {
    let mut module = Module::default();
    add_kernel(&mut module, "mixed", [Type::F32, Type::I32], |k, [real, whole]| {
        _ = k.binary(BinaryOp::FAdd, real, whole)
    });
    let result = Context::new(Options::for_chip("gfx1201")).unwrap().compile_module(module);
    assert!(
        matches!(result, Err(Error::Invalid(error)) if error.message.contains("@mixed") && error.message.contains("fadd"))
    );
}
