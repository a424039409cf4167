//! The image intrinsics. An intrinsic's name says which instruction it is, and its types say how operands are packed.

use smallvec::{SmallVec, smallvec};
use wavesmith_ir::{CallingConvention, ImageAction, ImageModifiers, ImageOp, Intrinsic, RmwOp, Type, Value};
use wavesmith_isa::{Dim, Feature, ModFlags, Mods, Op};

use super::buffers::CachePolicy;
use super::{Lowering, Parts};
use crate::error::{Result, invalid, unsupported};
use crate::lir::{MachineOp, Val};
use crate::mir::Order;

/// What each modifier adds to an instruction's name, in the order of the name.
const SUFFIXES: [(ImageModifiers, &str); 9] = [
    (ImageModifiers::MIP, "_mip"),
    (ImageModifiers::COMPARE, "_c"),
    (ImageModifiers::BIAS, "_b"),
    (ImageModifiers::DERIVATIVES, "_d"),
    (ImageModifiers::COARSE_DERIVATIVES, "_cd"),
    (ImageModifiers::LOD, "_l"),
    (ImageModifiers::LOD_ZERO, "_lz"),
    (ImageModifiers::CLAMP, "_cl"),
    (ImageModifiers::OFFSET, "_o"),
];

/// The names that an atomic operation has, the one of the newest chips last.
fn atomic_names(op: RmwOp, ty: Type, is_vector: bool) -> &'static [&'static str] {
    match op {
        RmwOp::Exchange => &["swap"],
        RmwOp::Add => &["add"],
        RmwOp::Sub => &["sub"],
        RmwOp::SMin => &["smin"],
        RmwOp::UMin => &["umin"],
        RmwOp::SMax => &["smax"],
        RmwOp::UMax => &["umax"],
        RmwOp::And => &["and"],
        RmwOp::Or => &["or"],
        RmwOp::Xor => &["xor"],
        RmwOp::IncrementWrap => &["inc"],
        RmwOp::DecrementWrap => &["dec"],
        RmwOp::FMin => &["fmin", "min_flt"],
        RmwOp::FMax => &["fmax", "max_flt"],
        RmwOp::FAdd if is_vector && ty == Type::F16 => &["pk_add_f16"],
        RmwOp::FAdd if is_vector => &["pk_add_bf16"],
        RmwOp::FAdd => &["add_flt"],
        _ => &[],
    }
}

impl Lowering<'_> {
    fn image_instruction(&self, image: ImageOp, ty: Type, has_half_gradients: bool) -> Option<Op> {
        let named = |name: &str| Op::from_name(name).filter(|&op| self.setting.target.has_op(op));
        let stem = match image.action {
            ImageAction::Load => "image_load",
            ImageAction::MsaaLoad
                if image.modifiers.contains(ImageModifiers::X) == self.setting.target.has(Feature::FourSampleLoads) =>
            {
                return None;
            }
            ImageAction::MsaaLoad => "image_msaa_load",
            ImageAction::Store => "image_store",
            ImageAction::Sample => "image_sample",
            ImageAction::Gather4 => "image_gather4",
            ImageAction::GetLod => "image_get_lod",
            ImageAction::GetResInfo => "image_get_resinfo",
            ImageAction::CompareSwap => "image_atomic_cmpswap",
            ImageAction::Atomic(op) => {
                let names = atomic_names(op, self.types.scalar(ty), self.types.is_vector(ty));
                return names.iter().find_map(|name| named(&format!("image_atomic_{name}")));
            }
        };
        let suffixes = SUFFIXES.iter().filter(|row| image.modifiers.contains(row.0)).map(|row| row.1);
        named(&std::iter::once(stem).chain(suffixes).chain(has_half_gradients.then_some("_g16")).collect::<String>())
    }

    /// Appends values as they are, or in pairs if they are 16 bits wide.
    fn push_addresses(&self, address: &mut Parts, values: &[(Val, bool)]) {
        match values.first() {
            Some((_, true)) => address.extend(
                values
                    .chunks(2)
                    .map(|pair| self.b.pack_halves(pair[0].0, pair.get(1).map_or(Val::UNDEF, |high| high.0))),
            ),
            _ => address.extend(values.iter().map(|value| value.0)),
        }
    }

    /// How many dwords each separately named part of an address has.
    fn address_parts(&self, op: Op, dwords: usize) -> SmallVec<[u8; 16]> {
        let (target, most) = (self.setting.target, self.setting.target.max_image_address_parts(op));
        let singles =
            if dwords <= most || target.has(Feature::PartlySplitImageAddress) { dwords.min(most) - 1 } else { 0 };
        std::iter::repeat_n(1, singles).chain([(dwords - singles) as u8]).collect()
    }

    fn image_op(op: Op, parts: &[u8], data: usize, resource: usize, sampler: usize) -> MachineOp {
        let fixed = [parts[0], data as u8, resource as u8, sampler as u8];
        MachineOp::new(op, &[&fixed, &parts[1..]].concat())
    }

    /// The arguments of an image instruction: the further parts of its address come after all else.
    fn image_arguments(address: &[Val], parts: &[u8], middle: &[&[Val]]) -> Parts {
        let (first, rest) = address.split_at(parts[0].into());
        first.iter().chain(middle.iter().copied().flatten()).chain(rest).copied().collect()
    }

    pub(super) fn image(&mut self, inst: Value, image: ImageOp) -> Result<()> {
        if image.dmask_operand().is_none() {
            return self.image_access(inst, image, self.cache_policy(inst)?);
        }
        self.with_cache_policy(inst, image.action == ImageAction::Store, |this, policy| {
            this.image_access(inst, image, policy)
        })
    }

    fn image_access(&mut self, inst: Value, mut image: ImageOp, policy: CachePolicy) -> Result<()> {
        use ImageModifiers as M;
        let (intrinsic, at) = (Intrinsic::Image(image), image.resource_operand());
        let mut values: SmallVec<[(Val, bool); 12]> = SmallVec::new();
        for index in image.address_operands() {
            values.push((self.dword(inst, index)?, self.types.bits(self.operand_type(inst, index)) == 16));
        }
        let target = self.setting.target;
        let cache = if image.dmask_operand().is_some() { policy.cache } else { policy.for_atomic(target) };
        let mut mods = Mods { dim: Dim::ALL[image.dim as usize], ..cache.mods(0) };
        let dmask = image.dmask_operand().map(|index| self.immediate(inst, index)).transpose()?;
        let failure = self.immediate(inst, self.body.operands(inst).len() - 2)?;
        let mut resource = self.descriptor(inst, at, &[4, 8])?;
        let sampler = if image.has_sampler() { self.descriptor(inst, at + 1, &[4])? } else { Parts::new() };
        mods.flags.set(
            ModFlags::UNORM,
            if image.has_sampler() { self.immediate(inst, at + 2)? != 0 } else { !target.has(Feature::Scopes) },
        );
        mods.flags.set(ModFlags::TFE, failure & 1 != 0);
        // On gfx12 only the encoding that has a sampler can warn of a level of detail.
        let can_warn = image.has_sampler() || image.action == ImageAction::MsaaLoad || !target.has(Feature::Scopes);
        mods.flags.set(ModFlags::LWE, failure & 2 != 0 && can_warn);
        mods.flags.set(ModFlags::A16, values.last().is_some_and(|value| value.1));
        resource.resize(8, Val::ZERO);

        // Level zero has instructions of its own, with one address less.
        let level = image.modifiers & (M::MIP | M::LOD);
        if !level.is_empty() && values.last().is_some_and(|value| value.0 == Val::ZERO) {
            let lower = if level == M::LOD { M::LOD_ZERO } else { M::empty() };
            let simpler = ImageOp { modifiers: (image.modifiers - level) | lower, ..image };
            if self.image_instruction(simpler, Type::VOID, false).is_some() {
                image = simpler;
                values.pop();
            }
        }
        let extras = (image.modifiers & (M::OFFSET | M::BIAS | M::COMPARE)).bits().count_ones() as usize;
        let (gradients, coordinates) = values[extras..].split_at(image.derivative_count());
        let mut address: Parts = values[..extras].iter().map(|value| value.0).collect();
        gradients.chunks(image.dim.spatial_count()).for_each(|direction| self.push_addresses(&mut address, direction));
        self.push_addresses(&mut address, coordinates);

        let (loaded, has_status) = self.loaded_type(inst);
        let ty = if image.data_count() > 0 { self.operand_type(inst, 0) } else { loaded };
        let has_half_gradients = gradients.first().is_some_and(|value| value.1);
        if !gradients.is_empty() && !target.has(Feature::G16) && has_half_gradients != mods.has(ModFlags::A16) {
            return Err(self.lacks(intrinsic));
        }
        let op =
            self.require(self.image_instruction(image, ty, has_half_gradients && target.has(Feature::G16)), intrinsic)?;
        let mut data = Parts::new();
        for index in 0..image.data_count() {
            data.extend(self.lane_dwords(inst, index)?);
        }
        let (mut dwords, mut order, mut spare_dwords) = (data.len(), Order::FENCE, 0);
        if let Some(dmask) = dmask {
            let is_half = ty != Type::VOID && self.channels(ty)?.0;
            let gives_four = image.action == ImageAction::Gather4
                || image.action == ImageAction::MsaaLoad && !image.modifiers.contains(M::X);
            if dmask & 15 == 0 && failure == 0 && data.is_empty() && ty != Type::VOID {
                return self.set_loaded(inst, smallvec![Val::UNDEF]);
            }
            mods.dmask = (dmask as u8 & 15).max(u8::from(data.is_empty()));
            mods.flags.set(ModFlags::D16, is_half);
            let channels = if gives_four { 4 } else { mods.dmask.count_ones().max(1) as usize };
            dwords = channels.div_ceil(1 + usize::from(is_half));
            if image.action == ImageAction::Gather4 && is_half && target.has(Feature::GatherD16Bug) {
                spare_dwords = 2;
            }
            order = match image.action {
                _ if policy.is_volatile || image.modifiers.contains(M::NO_RETURN) => Order::FENCE,
                ImageAction::Store => Order::GLOBAL | Order::WRITES,
                ImageAction::GetLod | ImageAction::GetResInfo => Order::empty(),
                _ => Order::GLOBAL,
            };
        } else if matches!(self.types.bits(ty), 32 | 64) {
            mods.dmask = (1 << data.len()) - 1;
        } else {
            return unsupported(format_args!("an image atomic on {}", self.types.describe(ty)));
        }
        if failure != 0 && !data.is_empty() {
            return unsupported("a status for an image store or atomic");
        }
        if has_status && failure == 0 {
            return invalid("an image load gives a status without asking for one");
        }
        if image.action == ImageAction::Store {
            data.resize(std::mem::take(&mut dwords), Val::UNDEF);
        }
        let parts = self.address_parts(op, address.len());
        let mut machine =
            Self::image_op(op, &parts, data.len(), resource.len(), sampler.len()).with_mods(mods).ordered(order);
        machine.reads_quads = image.has_implicit_derivatives();
        machine.is_divergent = dmask.is_none() || machine.reads_quads;
        if machine.reads_quads {
            self.use_lane_modes(self.setting.function.convention == CallingConvention::Pixel);
        }
        let mut results = self.fetch(
            machine,
            &Self::image_arguments(&address, &parts, &[&data, &resource, &sampler]),
            dwords + spare_dwords,
        );
        results.resize(dwords + usize::from(has_status), Val::ZERO);
        if self.body.ty(inst) == Type::VOID { Ok(()) } else { self.set_loaded(inst, results) }
    }

    /// Tests a ray against eight children, or two nodes. It also gives the ray in the space of an instance.
    pub(super) fn intersect_wide(&mut self, inst: Value, op: Op) -> Result<()> {
        const HITS: usize = 10;
        let mut address = Parts::new();
        for index in 0..6 {
            address.extend(self.operand(inst, index)?);
        }
        let parts = [2, 2, 3, 3, 1 + u8::from(op == Op::image_bvh_dual_intersect_ray)];
        if address.len() != parts.iter().sum::<u8>().into() || self.part_count(self.body.ty(inst))? != HITS + 6 {
            return invalid(format_args!("{op} takes other types of operands"));
        }
        let (resource, mods) =
            (self.descriptor(inst, 6, &[4])?, Mods { dmask: 15, flags: ModFlags::R128, ..Mods::default() });
        let machine = Self::image_op(op, &parts, 0, 4, 0).with_mods(mods).ordered(Order::GLOBAL);
        let ray = self.b.machine(machine, &Self::image_arguments(&address, &parts, &[&resource]), 6 + HITS);
        self.set(inst, &ray.part(6).parts(HITS).chain(ray.parts(6)).collect::<Parts>())
    }

    pub(super) fn intersect_ray(&mut self, inst: Value) -> Result<()> {
        let (b, mut address) = (self.b, self.operand(inst, 0)?);
        let op = if address.len() == 2 { Op::image_bvh64_intersect_ray } else { Op::image_bvh_intersect_ray };
        let (op, mut parts) = (self.require(op, Intrinsic::BvhIntersectRay)?, vec![address.len() as u8, 1, 3, 3, 3]);
        let is_half = self.types.scalar_bits(self.operand_type(inst, 3)) == 16;
        let [origin, direction, inverse] = [self.operand(inst, 2)?, self.operand(inst, 3)?, self.operand(inst, 4)?];
        if [&origin, &direction, &inverse].iter().any(|vector| vector.len() < 3) {
            return invalid("a ray needs vectors of three elements");
        }
        address.push(self.dword(inst, 1)?);
        address.extend_from_slice(&origin[..3]);
        let (target, both) = (self.setting.target, [&direction[..3], &inverse[..3]].concat());
        let has_vector_parts = target.has(Feature::PartlySplitImageAddress);
        match is_half {
            true if has_vector_parts => {
                address.extend((0..3).map(|axis| b.pack_halves(direction[axis], inverse[axis])))
            }
            true => address.extend(both.chunks(2).map(|pair| b.pack_halves(pair[0], pair[1]))),
            false => address.extend(both),
        }
        parts.truncate(5 - usize::from(is_half));
        if !has_vector_parts {
            parts = self.address_parts(op, address.len()).to_vec();
        }
        let mut mods = Mods { dmask: 15, flags: ModFlags::R128, ..Mods::default() };
        mods.flags.set(ModFlags::UNORM, !target.has(Feature::Scopes));
        mods.flags.set(ModFlags::A16, is_half);
        let resource = self.descriptor(inst, 5, &[4])?;
        let machine = Self::image_op(op, &parts, 0, 4, 0).with_mods(mods).ordered(Order::GLOBAL);
        self.set_loaded(inst, self.fetch(machine, &Self::image_arguments(&address, &parts, &[&resource]), 4))
    }
}
