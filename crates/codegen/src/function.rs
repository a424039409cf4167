//! The pipeline for one function.

use std::fmt;

use wavesmith_ir::Symbol;
use wavesmith_isa::{Feature, Op};

use crate::abi::Clobbers;
use crate::error::{Result, within_limit};
use crate::explain::Notes;
use crate::finish::{self, Code};
use crate::flow::{Plan, lay_out, remove_dead_code};
use crate::lower::{Lowered, Setting, lower};
use crate::{Observer, Resources, accumulators, combine, merge, modes, schedule, select, waterfall};

/// A branch holds a signed 16-bit count of dwords.
const BRANCH_REACH: u32 = 4 << 15;

pub struct Output {
    pub code: Code,
    /// Without its callees.
    pub resources: Resources,
    pub notes: Option<Box<Notes>>,
    /// With those of its callees, if they are known.
    pub clobbers: Option<Clobbers>,
}

/// `by_callees` is what its calls overwrite, if that is known to be less than the convention allows.
pub fn compile(
    setting: &Setting,
    by_callees: Option<Clobbers>,
    symbol_id: &dyn Fn(Symbol, crate::mir::Reach) -> u32,
    observer: Observer,
) -> Result<Output> {
    let (target, options) = (setting.target, setting.options);
    let mut passed = |pass: &'static str, state: &dyn fmt::Display| observer(pass, &setting.function.name, state);

    let Lowered { mut func, frame_bytes } = lower(setting)?;
    passed("lower", &func);
    let mut layout = lay_out(&mut func)?;
    let mut notes = options.explains.then(|| Box::new(Notes::new(setting, &func, &layout)));
    let mut uses = remove_dead_code(&mut func);
    passed("layout", &func);
    if options.optimize {
        merge::merge_accesses(&mut func, &mut uses, target);
        passed("merge", &func);
    }
    let mut plan = Plan::new(&func, &layout);
    passed("uniformity", &func);
    if waterfall::add_waterfall_loops(&mut func, &plan, target.wave_size(), |func, block, inside, key| {
        notes.iter_mut().for_each(|notes| notes.add_waterfall(&setting.function.body, func, &plan, block, inside, key))
    }) {
        layout = lay_out(&mut func)?;
        uses = remove_dead_code(&mut func);
        plan = Plan::new(&func, &layout);
        passed("waterfall", &func);
    }
    let mut pressure = 0;
    if options.optimize && !func.changes_float_mode {
        combine::combine(&mut func, &layout, &plan, &mut uses, setting);
        if target.has_op(Op::v_pk_fma_f32) && !func.has_lane_modes && combine::pair_floats(&mut func, &plan) {
            uses = remove_dead_code(&mut func);
            plan = Plan::new(&func, &layout);
        }
        passed("combine", &func);
        pressure = schedule::schedule(&mut func, &layout, &plan, &uses, setting);
        passed("schedule", &func);
    }
    let mut modes = modes::choose_modes(&mut func, &layout, &plan, setting);
    accumulators::choose_agprs(&func, &layout, setting, pressure, &mut modes)?;
    let mut machine = select::select(&func, &layout, &plan, &uses, &modes, setting);
    drop((func, layout, plan, uses));
    passed("select", &machine);
    let allocated = finish::allocate(&mut machine, setting, by_callees, frame_bytes)?;
    passed("allocate", &machine);
    notes.iter_mut().for_each(|notes| notes.add_allocation(&mut machine, &allocated));
    let (mut code, spare_sgprs) = finish::expand(&machine, setting, &allocated, symbol_id)?;
    drop(machine);
    passed("expand", &listing(&code, setting));
    if options.optimize && target.has(Feature::DualIssue) && target.is_wave32() {
        finish::pair_up(&mut code, target);
        passed("dual-issue", &listing(&code, setting));
    }
    finish::synchronize(&mut code, target, setting.function.convention.is_entry(), options.stress.waits_at_once);
    let branch_sgprs = finish::relax_branches(&mut code, target, options.stress.branch_reach.unwrap_or(BRANCH_REACH));
    finish::load_arguments_for_old_firmware(&mut code, setting);
    passed("synchronize", &listing(&code, setting));

    let resources = allocated.resources(setting, &code.insts, spare_sgprs.max(branch_sgprs));
    within_limit("VGPRs", resources.vgprs.into(), target.addressable_vgprs().into())?;
    notes.iter_mut().for_each(|notes| notes.add_code(&mut code));
    Ok(Output { code, resources, notes, clobbers: by_callees.map(|others| allocated.clobbers(others)) })
}

fn listing<'a>(code: &'a Code, setting: &'a Setting) -> impl fmt::Display + 'a {
    fmt::from_fn(move |out| code.insts.iter().try_for_each(|inst| writeln!(out, "  {}", inst.display(setting.target))))
}
