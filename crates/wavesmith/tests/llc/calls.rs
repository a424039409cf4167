//! Our code calls llc's and is called by it.

use wavesmith_isa::Feature;
use wavesmith_object::{Image, Object, Undefined, link};
use wavesmith_sim::launch::{Argument, Dispatch, Interface, Launch};
use wavesmith_sim::machine::{Machine, Options};
use wavesmith_sim::memory::{IMAGE_BASE, Memory};

use crate::{Chip, assert_none};

fn run(objects: [&[u8]; 2]) -> Result<Vec<u8>, String> {
    let linked = link(&objects.map(|object| Object::read(object).unwrap()), Undefined::Refuse).unwrap();
    let (image, mut memory) = (Image::load(&linked, IMAGE_BASE, &mut |_| None).unwrap(), Memory::new());
    let (kernel, out) = (&image.kernels[0], memory.allocate("out", vec![0; 64 * 64], true));
    memory.map_image(&image);
    let launch = Launch::new([2, 1, 1], [50, 1, 1], vec![Argument::Pointer(out), Argument::Value(vec![1, 2, 3, 4])]);
    let dispatch = Dispatch::new(&mut memory, &Interface::of(kernel).unwrap(), &launch).unwrap();
    Machine::new(&image, kernel.target)
        .run(kernel, &dispatch, &mut memory, &Options::default())
        .map_err(|fault| fault.to_string())?;
    Ok(memory.region(out).unwrap().to_vec())
}

#[test]
fn either_compilers_caller_works_with_either_compilers_callees() {
    let mut faults = Vec::new();
    for chip in ["gfx900", "gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1100 +wavefrontsize64", "gfx1201"].map(Chip) {
        // llc's kernels pass `inreg` arguments in the registers of the scratch resource, where there is one.
        let scalar = if chip.target().has(Feature::FlatScratch) { "i32 inreg" } else { "i32" };
        let [callers, callees] = [include_str!("caller.ll"), include_str!("callees.ll")]
            .map(|source| chip.objects(&source.replace("i32 inreg", scalar)));
        let expected = run([&callers[1], &callees[1]]).unwrap();
        assert!(expected.iter().any(|&byte| byte != 0));
        for (case, caller, callee) in [("we call llc's", 0, 1), ("llc's calls ours", 1, 0), ("we call ours", 0, 0)] {
            let outcome = run([&callers[caller], &callees[callee]]);
            let difference = outcome.map(|bytes| bytes.iter().zip(&expected).position(|pair| pair.0 != pair.1));
            faults.extend((difference != Ok(None)).then(|| format!("{chip:?}, {case}: {difference:?}")));
        }
    }
    assert_none(&faults);
}
