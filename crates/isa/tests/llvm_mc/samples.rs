//! Instances of an operation that between them use each kind of operand and each modifier.

use wavesmith_isa::*;

const FIRST_DEF: u16 = 4;

fn register(kinds: Kinds, number: u16) -> Reg {
    match kinds {
        _ if kinds.contains(Kinds::VGPR) => Reg::vgpr(number),
        _ if kinds.contains(Kinds::AGPR) => Reg::agpr(number),
        _ => Reg::sgpr(number),
    }
}

/// The operation with a register of its own in each place, and with what it cannot do without.
fn plain(op: Op, target: &Target) -> Inst {
    let (info, format) = (op.info(), op.code(target).format);
    let mut inst = Inst::new(op, &[], &[]);
    for (index, operand) in info.defs().iter().enumerate().filter(|(_, operand)| operand.exists()) {
        inst.defs[index] = if operand.ty == Type::Mask { Reg::VCC } else { register(operand.kinds, FIRST_DEF) };
    }
    for (index, operand) in info.srcs().iter().enumerate().filter(|(_, operand)| operand.exists()) {
        inst.srcs[index] = match operand.kinds {
            _ if info.tied() == Some(index) => inst.defs[0].into(),
            _ if operand.ty == Type::Mask => Reg::VCC.into(),
            Kinds::LITERAL => Src::Const(0x4321),
            _ if op.name().starts_with("s_waitcnt_") => Reg::NULL.into(),
            _ if op.name().starts_with("s_") && op.name().contains("barrier") => Reg::M0.into(),
            kinds if !kinds.contains(Kinds::VGPR) && info.unit.is_valu() && index > 0 => Reg::M0.into(),
            kinds => register(kinds, [40, 56, 72, 88][index]).into(),
        };
    }
    if info.defs()[1].allows(Kinds::VGPR) {
        inst.defs[1] = inst.srcs[0].reg();
    }
    match (format, info.detail) {
        (Format::Vopc, _) if op.has(OpFlags::WRITES_EXEC) && !target.has(Feature::CmpxWritesMask) => {
            inst.defs[0] = Reg::NONE
        }
        (Format::Mfma, _) if !target.has(Feature::UnifiedVgprs) => {
            (inst.defs[0], inst.srcs[2]) = (Reg::agpr(FIRST_DEF), Reg::agpr(72).into());
        }
        (Format::Scratch, _) if !target.has(Feature::ScratchWithBothRegisters) => inst.srcs[slot::BASE] = Src::None,
        (Format::Mubuf | Format::Mtbuf, _) if info.srcs()[slot::ADDRESS].exists() => {
            (inst.mods.flags, inst.mods.extra) = (ModFlags::OFFEN, if format == Format::Mtbuf { 22 } else { 0 });
        }
        (_, Detail::Image(args)) if args.contains(ImageArgs::RAY) => {
            (inst.mods.dmask, inst.mods.flags) = (15, ModFlags::UNORM | ModFlags::R128);
        }
        (_, Detail::Image(_)) => {
            inst.mods.dmask = if op.name().ends_with("cmpswap") { 3 } else { 1 };
            inst.mods.dim = if op == Op::image_msaa_load { Dim::D2Msaa } else { Dim::D2 };
        }
        _ if op.name().starts_with("ds_gws") || op.name().contains("gs_reg") || op == Op::ds_ordered_count => {
            inst.mods.flags = ModFlags::GDS;
        }
        _ => {}
    }
    let adds_floats = matches!(info.detail, Detail::Atomic { op: AtomicOp::FloatAdd | AtomicOp::HalfPairAdd, .. });
    if adds_floats && info.unit == Unit::Vmem && !target.has(Feature::ReturningFloatAtomics) {
        inst.defs[0] = Reg::NONE;
    }
    inst
}

struct Samples<'a> {
    plain: Inst,
    target: &'a Target,
    insts: Vec<Inst>,
}

impl Samples<'_> {
    fn vary(&mut self, change: impl FnOnce(&mut Inst)) {
        let mut inst = self.plain;
        change(&mut inst);
        self.insts.push(inst);
    }

    fn sources(&mut self) {
        let (op, target) = (self.plain.op, self.target);
        let scalars = self.plain.reads(target).iter().filter(|range| range.first < Reg::EXEC).count() as u32;
        let scalars = scalars + u32::from(op.info().srcs().iter().any(|operand| operand.kinds == Kinds::LITERAL));
        let bus_is_full = op.unit().is_valu() && scalars >= target.constant_bus_limit(op);
        for (index, operand) in
            op.info().srcs().iter().enumerate().filter(|(index, _)| op.info().tied() != Some(*index))
        {
            let ty = self.plain.src_type(index, target);
            let (half, literal) = match ty {
                Type::F16 | Type::F16x2 => (0x3800, 0x4321),
                Type::F64 => (0.5_f64.to_bits(), 0x4321 << 32),
                Type::F32 | Type::B32 | Type::F32x2 => (0.5_f32.to_bits().into(), 0x4321),
                _ => (64, 0x4321),
            };
            let takes_inline = operand.allows(Kinds::INLINE)
                && !(op.unit() == Unit::Matrix && target.has(Feature::MatrixInlineConstantBug));
            let takes_scalars = operand.allows(Kinds::SGPR) && !bus_is_full && op.unit() != Unit::Control;
            let choices = [
                (takes_scalars, Reg::sgpr(16).into()),
                (takes_scalars && operand.allows(Kinds::INLINE) && operand.dwords(target) == 1, Reg::M0.into()),
                (takes_inline, Src::Const(7)),
                (takes_inline && op.unit() != Unit::Control, Src::Const(half)),
                (operand.allows(Kinds::LITERAL) && !bus_is_full, Src::Const(literal)),
                (operand.allows(Kinds::AGPR), Reg::agpr(120).into()),
                (operand.exists() && operand.allows(Kinds::OPTIONAL), Src::None),
            ];
            choices.into_iter().filter(|row| row.0).for_each(|(_, src)| self.vary(|inst| inst.srcs[index] = src));
        }
    }

    fn vector_modifiers(&mut self) {
        let (op, target) = (self.plain.op, self.target);
        let (info, format) = (op.info(), op.code(target).format);
        if !self.plain.srcs[0].is_none() {
            self.vary(|inst| inst.form = Form::Long);
        }
        self.vary(|inst| inst.mods.flags |= ModFlags::CLAMP);
        self.vary(|inst| inst.mods.omod = Omod::Div2);
        let is_packed = format == Format::Vop3p && info.unit != Unit::Matrix && !op.has(OpFlags::DOT);
        for (index, operand) in
            info.srcs().iter().enumerate().filter(|(index, operand)| operand.exists() && info.tied() != Some(*index))
        {
            self.vary(|inst| inst.mods.neg = 1 << index);
            if operand.ty.is_float() {
                self.vary(|inst| inst.mods.abs = 1 << index);
            }
            if operand.ty.is_16_bit() || is_packed {
                self.vary(|inst| inst.mods.op_sel = 1 << index);
            }
            if is_packed && target.allows(op, Traits::OP_SEL) {
                self.vary(|inst| inst.mods.op_sel_hi_flip = 1 << index);
            }
        }
        if info.defs()[0].ty.is_16_bit() {
            self.vary(|inst| inst.mods.op_sel = Mods::HIGH_RESULT);
        }
        let row = |control| Dpp::Row { control, row_mask: 10, bank_mask: 3, bound_ctrl: true, fetch_inactive: false };
        for dpp in [row(RowControl::share(3)), row(RowControl::BROADCAST_31), Dpp::octet(0o0123_4567, true)] {
            self.vary(|inst| inst.mods.dpp = dpp);
            self.vary(|inst| (inst.mods.dpp, inst.form) = (dpp, Form::Long));
        }
        let second = if info.srcs()[1].exists() { Part::Byte2 } else { Part::Dword };
        let sdwa = Sdwa { sources: [Part::Word1, second], ..Sdwa::default() };
        self.vary(|inst| inst.mods.sdwa = Some(sdwa));
        if !op.name().contains("8") || !op.name().starts_with("v_cvt") {
            let sign_extend = u8::from(!op.name().contains("_f") && op != Op::v_cndmask_b32);
            self.vary(|inst| {
                inst.mods.sdwa = Some(Sdwa { result: Part::Byte1, rest: Rest::Keep, sign_extend, ..sdwa })
            });
        }
        match op.name() {
            name if name.starts_with("v_bitop3") => self.vary(|inst| inst.mods.imm = 0x96),
            name if name.contains("cvt_sr_") && name.contains("8_") || name.contains("pk_fp4_") => {
                self.vary(|inst| inst.mods.op_sel = 12)
            }
            name if name.starts_with("v_swmmac") && name.ends_with("f16") || name.starts_with("v_permlane16") => {
                self.vary(|inst| inst.mods.op_sel = 1);
            }
            "v_cvt_f32_fp8" | "v_cvt_scalef32_f32_fp8" => self.vary(|inst| inst.mods.op_sel = 2),
            _ if op.reads_attribute() => self.vary(|inst| inst.mods.imm = 4 * 5 + 2),
            _ if format == Format::Vinterp => self.vary(|inst| inst.mods.extra = 5),
            _ => {}
        }
        if let (Format::Mfma, Detail::Matrix(shape)) = (format, info.detail) {
            let blgp = if shape.sparse || shape.depth >= 16 && !op.takes_scales() { 0 } else { 2 };
            self.vary(|inst| inst.mods.matrix = MatrixControl { cbsz: 2, abid: u8::from(!op.takes_scales()), blgp });
            let addend = info.tied().unwrap_or(2);
            self.vary(|inst| (inst.defs[0], inst.srcs[addend]) = (Reg::agpr(FIRST_DEF), Reg::agpr(FIRST_DEF).into()));
        }
    }

    fn memory_modifiers(&mut self) {
        let (op, target) = (self.plain.op, self.target);
        let (info, format) = (op.info(), op.code(target).format);
        if !op.has(OpFlags::LOAD | OpFlags::STORE) {
            return;
        }
        if let Some(range) = op.memory_kind(target).map(|kind| target.offset_range(kind)) {
            self.vary(|inst| inst.mods.imm = *range.start());
            self.vary(|inst| inst.mods.imm = *range.end());
            self.vary(|inst| {
                (inst.mods.imm, inst.srcs[1]) =
                    (*range.end() & 8, if format == Format::Smem { Src::None } else { inst.srcs[1] })
            });
        }
        if info.defs()[0].exists() && info.defs()[0].allows(Kinds::OPTIONAL) {
            self.vary(|inst| inst.defs[0] = Reg::NONE);
        }
        let is_ray = matches!(info.detail, Detail::Image(args) if args.contains(ImageArgs::RAY));
        if !is_ray && op != Op::buffer_store_lds_b32 {
            let has_sc1 = target.generation() == Generation::Gfx94;
            let flags = [
                ModFlags::GLC,
                ModFlags::SLC,
                ModFlags::DLC,
                ModFlags::IDXEN,
                if has_sc1 { ModFlags::SC1 } else { ModFlags::SLC },
            ];
            let flags = flags.into_iter().filter(|&flag| flag != ModFlags::DLC || !op.has(OpFlags::ATOMIC));
            flags.for_each(|flag| self.vary(|inst| inst.mods.flags |= flag));
            self.vary(|inst| (inst.mods.temporal, inst.mods.scope) = (2, MemoryScope::Device));
        }
        // LLVM has left out the AGPR forms of these two.
        let moves = !matches!(op, Op::global_atomic_add_f32 | Op::global_atomic_pk_add_f16);
        self.vary(|inst| {
            let in_agprs = |reg: Reg| if moves && reg.is_vgpr() { Reg::agpr(reg.number()) } else { reg };
            inst.defs[0] = in_agprs(inst.defs[0]);
            inst.srcs[1..3].iter_mut().for_each(|src| *src = in_agprs(src.reg()).into());
        });
        match format {
            Format::Scratch => {
                self.vary(|inst| (inst.srcs[slot::ADDRESS], inst.srcs[slot::BASE]) = (Src::None, Reg::sgpr(9).into()));
                self.vary(|inst| (inst.srcs[slot::ADDRESS], inst.srcs[slot::BASE]) = (Src::None, Src::None));
            }
            Format::Mubuf | Format::Mtbuf => {
                self.vary(|inst| (inst.srcs[slot::ADDRESS], inst.mods.flags) = (Src::None, ModFlags::empty()));
                self.vary(|inst| inst.srcs[slot::SOFFSET] = Src::Const(0));
                if format == Format::Mubuf && !op.has(OpFlags::STORE) && info.tied().is_none() {
                    self.vary(|inst| inst.mods.flags |= ModFlags::TFE);
                }
            }
            Format::Mimg => self.image_modifiers(is_ray),
            Format::Ldsdir => self.vary(|inst| (inst.mods.extra, inst.mods.flags) = (9, ModFlags::WAIT_FOR_SOURCES)),
            _ => {}
        }
    }

    fn image_modifiers(&mut self, is_ray: bool) {
        let (op, target) = (self.plain.op, self.target);
        if !op.name().contains("bvh8") && !op.name().contains("dual") {
            self.vary(|inst| inst.mods.flags |= ModFlags::A16);
        }
        if !is_ray && !op.has(OpFlags::ATOMIC) && !op.name().contains("gather") && op != Op::image_msaa_load {
            self.vary(|inst| (inst.mods.dmask, inst.mods.dim) = (13, Dim::Cube));
        }
        if matches!(op, Op::image_load | Op::image_sample) {
            let flags = [ModFlags::D16, ModFlags::TFE, ModFlags::UNORM, ModFlags::TFE | ModFlags::LWE];
            flags.into_iter().for_each(|flag| self.vary(|inst| (inst.mods.dmask, inst.mods.flags) = (7, flag)));
        }
        let parts = target.max_image_address_parts(op).min(self.plain.image_address_dwords(target).into());
        self.vary(|inst| (1..parts).for_each(|part| inst.more_addresses[part - 1] = Reg::vgpr(100 + 8 * part as u16)));
    }
}

/// The plain instance, which must be one that can be encoded, and others, which need not be.
pub fn of(op: Op, target: &Target) -> Vec<Inst> {
    let plain = plain(op, target);
    let mut samples = Samples { plain, target, insts: vec![plain] };
    samples.sources();
    match op.code(target).format {
        _ if op.unit().is_valu() => samples.vector_modifiers(),
        Format::Sopk | Format::Sopp if plain.display(target).to_string() != op.spelling(target) => {
            [1, 3, 5].into_iter().for_each(|imm| samples.vary(|inst| inst.mods.imm = imm));
        }
        Format::Exp => {
            let flags = [ModFlags::DONE, ModFlags::VALID_MASK, ModFlags::ROW_EN];
            flags.into_iter().for_each(|flag| samples.vary(|inst| (inst.mods.imm, inst.mods.flags) = (13, flag)));
            samples.vary(|inst| {
                (inst.mods.flags, inst.srcs[1], inst.srcs[3]) = (ModFlags::COMPRESSED, inst.srcs[0], inst.srcs[2])
            });
        }
        _ => samples.memory_modifiers(),
    }
    samples.insts
}

/// The operation as the second of each kind of pair that it can be in.
pub fn pairs(op: Op, target: &Target) -> Vec<(Inst, Inst)> {
    let (mut first, mut second) = (plain(Op::v_mov_b32, target), Inst { form: Form::DualSecond, ..plain(op, target) });
    if op.takes_scales() && target.has_op(op) {
        first = plain(Op::v_mfma_ld_scale_b32, target);
        (first.mods.op_sel, first.mods.op_sel_hi_flip, second.mods.matrix.blgp) = (1, 1, 4);
    } else if op.code(target).dual.is_some() && target.is_wave32() {
        (first.defs[0], first.srcs[0]) = (Reg::vgpr(FIRST_DEF + 1), Reg::vgpr(41).into());
    } else {
        return Vec::new();
    }
    vec![(Inst { form: Form::DualFirst, ..first }, second)]
}
