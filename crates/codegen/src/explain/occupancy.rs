//! What keeps more waves from running, and what keeps a function from using more registers.

use super::{Budget, BudgetCause, Limit, Occupancy, Resource};
use crate::Resources;
use crate::abi::{Attributes, describe_resources};
use crate::lower::Setting;

pub fn occupancy(setting: &Setting, resources: &Resources) -> Occupancy {
    let (target, workgroup_size) = (setting.target, setting.attributes.max_workgroup_size);
    let descriptor = describe_resources(setting, resources);
    let amounts = [
        (Resource::VectorRegisters, descriptor.total_vgprs(target)),
        (Resource::Sgprs, descriptor.total_sgprs(target)),
        (Resource::LdsBytes, resources.lds_bytes),
    ];
    let waves_with = |resource: Resource, amount: u32| match resource {
        Resource::VectorRegisters => target.waves_for_vgprs(amount),
        Resource::Sgprs => target.waves_for_sgprs(amount),
        Resource::LdsBytes => target.waves_for(0, amount, workgroup_size),
    };
    let waves =
        amounts.iter().fold(target.max_waves(), |least, &(resource, used)| least.min(waves_with(resource, used)));
    let limits = amounts.map(|(resource, used)| Limit {
        resource,
        used,
        waves: waves_with(resource, used),
        must_go: (0..=used).find(|&less| waves_with(resource, used - less) > waves).filter(|&less| less > 0),
    });
    let has_dynamic_lds = setting.lds.is_dynamic[setting.id]
        || setting
            .function
            .params
            .iter()
            .any(|param| setting.module.types.address_space(param.ty) == Some(wavesmith_ir::AddressSpace::LOCAL));
    Occupancy { waves, max_waves: target.max_waves(), workgroup_size, has_dynamic_lds, limits: limits.into() }
}

pub fn budget(setting: &Setting) -> Budget {
    let (target, attributes) = (setting.target, &setting.attributes);
    let own = Attributes::new(setting.function, target).map_or(u32::MAX, |own| own.max_vgprs);
    let bounds = [
        (target.max_vector_registers_for_waves(1), BudgetCause::Chip),
        (
            target.max_vector_registers_for_waves(target.waves_for_workgroup(attributes.max_workgroup_size)),
            BudgetCause::WorkgroupSize,
        ),
        (own, BudgetCause::Attribute),
        (attributes.max_vgprs, BudgetCause::Caller),
        (setting.options.stress.max_vgprs.unwrap_or(u32::MAX), BudgetCause::Stress),
    ];
    let (vector_registers, set_by) = bounds.into_iter().min_by_key(|bound| bound.0).unwrap_or_default();
    Budget { vector_registers, set_by }
}
