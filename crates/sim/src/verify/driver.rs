//! How a driver starts an entry point that has no HSA descriptor.
//!
//! Mesa's objects, and those with no operating system, give each function's register settings in `.AMDGPU.config`.
//! What that leaves out, and everything under PAL, follows from the IR by llc's rules.

use wavesmith_ir::{Body, CallingConvention, EntityRef, Function, Module, Op, ParamFlags};
use wavesmith_isa::{Feature, Reg, Target};
use wavesmith_object::{Abi, Image, KernelDescriptor, LoadedKernel, Object, Shader, SymbolKind, UserSgprs};

use super::inputs::LDS_BYTES;
use crate::interpret::float_mode;
use crate::machine::{Wave, scratch};
use crate::memory::Memory;

const COMPUTE_RSRC1: u32 = 0xb848;
const COMPUTE_RSRC2: u32 = 0xb84c;
const COMPUTE_SCRATCH: u32 = 0xb860;
const GRAPHICS_RSRC1: [u32; 6] = [0xb028, 0xb128, 0xb228, 0xb328, 0xb428, 0xb528];
const PIXEL_INPUTS_ENABLED: u32 = 0x286cc;
const PIXEL_INPUTS_ALLOCATED: u32 = 0x286d0;
/// Each function's settings end with its count of spilled VGPRs.
const LAST_KEY: u32 = 8;

/// One function's registers and their values. Empty if the object does not say.
#[derive(Clone, Default)]
pub struct Settings(Vec<(u32, u32)>);

/// Sets of a pixel shader's first 16 vector arguments.
pub struct PixelInputs {
    /// Those that the hardware loads.
    pub enabled: u32,
    /// Those that take up VGPRs.
    pub allocated: u32,
    /// The hardware hangs without a pair of weights, so a shader that wants none gets one in v0 and v1.
    pub has_spare_weights: bool,
}

/// The settings of each function, by its address.
pub fn settings(object: &Object, image: &Image) -> Vec<(u64, Settings)> {
    let section = object.sections.iter().find(|section| section.name == ".AMDGPU.config");
    let words = section.map_or(&[][..], |section| section.bytes.as_chunks().0);
    let pairs: Vec<(u32, u32)> =
        words.as_chunks().0.iter().map(|&[key, value]| (u32::from_le_bytes(key), u32::from_le_bytes(value))).collect();
    let groups: Vec<Settings> =
        pairs.split_inclusive(|pair| pair.0 == LAST_KEY).map(|it| Settings(it.into())).collect();
    let functions = image.symbols.iter().filter(|symbol| symbol.kind == SymbolKind::Function);
    let mut addresses: Vec<u64> = functions.map(|symbol| symbol.address).collect();
    addresses.dedup();
    // A private function has settings but no symbol, and then nothing says which are whose.
    if addresses.len() == groups.len() { addresses.into_iter().zip(groups).collect() } else { Vec::new() }
}

/// Which arguments something with an effect depends on.
fn used_arguments(module: &Module, body: &Body) -> Vec<bool> {
    let mut is_used = vec![false; body.value_count()];
    let mut pending: Vec<_> = body.instructions().filter(|&inst| !module.effects(body, inst).is_removable()).collect();
    while let Some(value) = pending.pop() {
        if !std::mem::replace(&mut is_used[value.index()], true) {
            pending.extend(body.operands(value));
        }
    }
    is_used
}

impl Settings {
    fn get(&self, register: u32) -> Option<u32> {
        self.0.iter().find(|pair| pair.0 == register).map(|pair| pair.1)
    }

    pub fn vgprs(&self, target: &Target) -> u32 {
        let rsrc1 = GRAPHICS_RSRC1.into_iter().chain([COMPUTE_RSRC1]).find_map(|register| self.get(register));
        rsrc1.map_or(target.addressable_vgprs(), |rsrc1| (rsrc1 % 64 + 1) * target.vgpr_encoding_granule())
    }

    pub fn pixel_inputs(&self, module: &Module, function: &Function) -> PixelInputs {
        const PERSPECTIVE: u32 = 0xf;
        const BARYCENTRIC: u32 = 0x7f;
        const POSITION_W: u32 = 1 << 11;

        let is_used = used_arguments(module, &function.body);
        let inputs =
            function.params.iter().zip(is_used).filter(|row| !row.0.attributes.flags.contains(ParamFlags::INREG));
        let used: u32 = inputs.take(16).enumerate().map(|(input, row)| u32::from(row.1) << input).sum();
        let wanted = used | function.attributes.get("InitialPSInputAddr").and_then(parse_number).unwrap_or(0);
        let lacks_weights = |set: u32| set & BARYCENTRIC == 0 || set & PERSPECTIVE == 0 && set & POSITION_W != 0;
        let allocated = self.get(PIXEL_INPUTS_ALLOCATED).unwrap_or(wanted | u32::from(lacks_weights(wanted)));
        let has_spare_weights = allocated & !wanted & 1 != 0 && lacks_weights(allocated & !1);
        let enabled = self.get(PIXEL_INPUTS_ENABLED).unwrap_or(used);
        PixelInputs { enabled, allocated: allocated & !u32::from(has_spare_weights), has_spare_weights }
    }

    /// A kernel as its descriptor would describe it under HSA.
    pub fn kernel(
        &self,
        module: &Module,
        function: &Function,
        image: &Image,
        address: u64,
        target: Target,
    ) -> LoadedKernel {
        let header = image.bytes_from(address).get(..KernelDescriptor::SIZE).filter(|_| image.abi == Abi::Mesa);
        let implied = implied_descriptor(function, &target);
        let mut words = [0; KernelDescriptor::SIZE / 4];
        let mut descriptor = match (header, self.get(COMPUTE_RSRC1).zip(self.get(COMPUTE_RSRC2))) {
            // Mesa's header has the registers and the user SGPRs where a descriptor has them, but no preloads.
            (Some(header), _) => {
                words.iter_mut().zip(header.as_chunks().0).for_each(|(word, &bytes)| *word = u32::from_le_bytes(bytes));
                [words[0], words[1], words[14]] = [0, words[15], words[14] & 0xffff];
                decode(words, target)
            }
            (None, Some((rsrc1, rsrc2))) => {
                let scratch = (self.get(COMPUTE_SCRATCH).unwrap_or(0) >> 12).saturating_mul(target.scratch_granule());
                let properties = u32::from(implied.user_sgprs.bits()) | u32::from(target.is_wave32()) << 10;
                [words[1], words[12], words[13], words[14]] = [scratch / target.wave_size(), rsrc1, rsrc2, properties];
                decode(words, target)
            }
            (None, None) => implied,
        };
        descriptor.lds_bytes =
            ((words[13] >> 15 & 0x1ff) * target.lds_encoding_granule()).max(lds_variable_bytes(module));
        let body = &function.body;
        descriptor.dynamic_stack |= body.instructions().any(|inst| match body.op(inst) {
            Op::Alloca { .. } => {
                !body.is_constant(body.operand(inst, 0)) || !body.insts(wavesmith_ir::Block::ENTRY).contains(&inst)
            }
            op => matches!(op, Op::Call(_)),
        });
        let entry = address + if header.is_some() { Shader::KERNEL_HEADER_SIZE as u64 } else { 0 };
        LoadedKernel {
            name: function.name.clone(),
            target,
            descriptor,
            descriptor_address: address,
            entry,
            metadata: None,
        }
    }
}

fn decode(words: [u32; KernelDescriptor::SIZE / 4], target: Target) -> KernelDescriptor {
    let bytes = std::array::from_fn(|byte| words[byte / 4].to_le_bytes()[byte % 4]);
    let descriptor = KernelDescriptor::decode(&bytes, target).0;
    // Only HSA records where a unified file is split, so either kind may take all of it.
    let total = (descriptor.vgprs + descriptor.agprs).min(target.addressable_vgprs());
    match target.has(Feature::UnifiedVgprs) {
        true => KernelDescriptor { vgprs: total, agprs: total, ..descriptor },
        false => descriptor,
    }
}

/// At least as much LDS as any layout of the module's variables takes, within reason.
pub fn lds_variable_bytes(module: &Module) -> u32 {
    let variables = module.globals.values().filter(|global| global.address_space == wavesmith_ir::AddressSpace::LOCAL);
    let movable = variables.filter(|global| global.alignment(&module.types) < LDS_BYTES);
    let bytes =
        movable.map(|global| module.types.size(global.ty).saturating_add(global.alignment(&module.types).max(16)));
    bytes.fold(0, u64::saturating_add).min(LDS_BYTES) as u32
}

/// A kernel gets every input that its attributes do not turn down.
fn implied_descriptor(function: &Function, target: &Target) -> KernelDescriptor {
    const GENEROUS_SCRATCH: u32 = 32 << 10;
    let wants = |input: &str| function.attributes.get(&format!("amdgpu-no-{input}")).is_none();
    let inputs = [
        (UserSgprs::DISPATCH_PTR, wants("dispatch-ptr")),
        (UserSgprs::QUEUE_PTR, wants("queue-ptr")),
        (UserSgprs::KERNARG_SEGMENT_PTR, wants("implicitarg-ptr") || !function.params.is_empty()),
        (UserSgprs::DISPATCH_ID, wants("dispatch-id")),
        (
            UserSgprs::FLAT_SCRATCH_INIT,
            target.has(Feature::FlatScratch) && !target.has(Feature::ArchitectedFlatScratch),
        ),
    ];
    let user_sgprs: UserSgprs = inputs.into_iter().filter(|row| row.1).map(|row| row.0).collect();
    let workgroup_ids = [true, wants("workgroup-id-y"), wants("workgroup-id-z")];
    let initialized = user_sgprs.dwords() + workgroup_ids.map(u8::from).iter().sum::<u8>();
    let is_padded = target.has(Feature::UserSgprInit16Bug) && target.is_wave32();
    KernelDescriptor {
        scratch_bytes: GENEROUS_SCRATCH,
        vgprs: target.addressable_vgprs(),
        sgprs: target.addressable_sgprs(),
        user_sgprs,
        user_sgpr_padding: if is_padded { 16u8.saturating_sub(initialized) } else { 0 },
        workgroup_ids,
        last_workitem_id: 2,
        float_mode: float_mode(function),
        ..KernelDescriptor::default()
    }
}

/// With no operating system, the loader puts the first half of the scratch descriptor in two symbols.
pub fn scratch_symbol(name: &str, target: &Target) -> Option<u64> {
    let dword = ["SCRATCH_RSRC_DWORD0", "SCRATCH_RSRC_DWORD1"].iter().position(|&known| known == name)?;
    Some((scratch::descriptor(scratch::BASE, target) >> (32 * dword)) as u32 as u64)
}

/// The hardware gives hull and geometry shaders their scratch offset in this SGPR, and the others after their arguments.
pub fn fixed_wave_offset(function: &Function, target: &Target) -> Option<Reg> {
    let is_merged = matches!(function.convention, CallingConvention::Hull | CallingConvention::Geometry);
    (is_merged && !target.has(Feature::ArchitectedFlatScratch)).then_some(Reg::sgpr(5))
}

/// PAL's table starts with the scratch descriptors for graphics and for compute. The low half of its address is in the
/// first user SGPR, and the high half is that of the code unless the function states another.
pub fn map_pal_table(memory: &mut Memory, function: &Function, wave: &Wave, target: &Target) {
    let first = Reg::sgpr(if fixed_wave_offset(function, target).is_some() { 8 } else { 0 });
    let high = function.attributes.get("amdgpu-git-ptr-high").and_then(parse_number).map_or(wave.pc >> 32, u64::from);
    let descriptor = scratch::descriptor(scratch::BASE, target).to_le_bytes();
    memory.map("the driver's table", high << 32 | wave.scalar(first, 1) & !3, descriptor.repeat(2), false);
}

fn parse_number(text: &str) -> Option<u32> {
    text.strip_prefix("0x").map_or(text.parse(), |digits| u32::from_str_radix(digits, 16)).ok()
}
