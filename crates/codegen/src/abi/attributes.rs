//! What a function's string attributes ask of the back end.

use wavesmith_ir::{CallingConvention, Function};
use wavesmith_isa::{Feature, Target};

use crate::error::{Result, invalid, unsupported};

/// Whether denormals are kept in results and in operands; `None` where only the running code can know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Denormals {
    pub results: Option<bool>,
    pub operands: Option<bool>,
}

impl Denormals {
    fn parse(text: Option<&str>) -> Self {
        let text = text.unwrap_or("ieee");
        // The hardware cannot flush to a positive zero.
        let keeps = |word: &str| (word.trim() != "dynamic").then_some(word.trim() != "preserve-sign");
        let (results, operands) = text.split_once(',').unwrap_or((text, text));
        Self { results: keeps(results), operands: keeps(operands) }
    }

    /// The two bits of the mode register.
    pub fn mode(self) -> u8 {
        u8::from(self.operands.unwrap_or(true)) | u8::from(self.results.unwrap_or(true)) << 1
    }

    pub fn are_kept(self) -> Option<bool> {
        self.results.filter(|_| self.results == self.operands)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Attributes {
    pub max_workgroup_size: u32,
    /// The largest work-item id along each axis.
    pub max_ids: [u32; 3],
    /// Where VGPRs and AGPRs share a file, for both together.
    pub max_vgprs: u32,
    /// More waves than this on a SIMD are not wanted.
    pub most_waves: u32,
    pub single_denormals: Denormals,
    /// For halves and doubles.
    pub other_denormals: Denormals,
    pub ieee_mode: bool,
    pub dx10_clamp: bool,
    /// The upper half of the address that a 32-bit constant pointer means.
    pub address_high_bits: u32,
    /// Whether it has promised callers in other objects that it needs no AGPRs.
    pub forgoes_agprs: bool,
}

/// The integers of an attribute such as `"1, 256"`.
pub fn numbers(function: &Function, key: &str) -> Result<Vec<u32>> {
    let Some(text) = function.attributes.get(key) else { return Ok(Vec::new()) };
    let parse = |word: &str| match word.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16).ok(),
        None => word.parse::<i64>().ok().map(|number| number as u32),
    };
    let numbers: Option<Vec<u32>> = text.split(',').map(|word| parse(word.trim())).collect();
    numbers.map_or_else(|| invalid(format_args!("the attribute \"{key}\" must hold integers, not \"{text}\"")), Ok)
}

/// LLVM gives such a function the whole of a shared file as VGPRs.
pub fn needs_no_agprs(function: &Function) -> bool {
    matches!(function.attributes.get("amdgpu-agpr-alloc"), Some("0" | "0,0"))
}

impl Attributes {
    /// The VGPRs and AGPRs that a function may use if it calls or is called. A wave divides a shared file once, so all
    /// the code that it runs, ours or LLVM's, takes half for each.
    pub fn split_across_calls(&self, target: &Target) -> (u32, u32) {
        let each = if target.has(Feature::UnifiedVgprs) { self.max_vgprs / 2 } else { self.max_vgprs };
        (each, if self.forgoes_agprs { 0 } else { each.min(target.addressable_agprs()) })
    }

    pub fn new(function: &Function, target: &Target) -> Result<Self> {
        let get = |key: &str| function.attributes.get(key);
        let is_set = |key: &str, default: bool| get(key).map_or(default, |value| value == "true");
        if numbers(function, "amdgpu-dynamic-vgpr-block-size")?.iter().any(|&size| size != 0) {
            return unsupported("allocating VGPRs as the code runs");
        }
        let is_graphics = function.convention.is_shader() && function.convention != CallingConvention::Compute;
        let required = function.kernel_metadata.required_workgroup_size;
        let max_workgroup_size = match numbers(function, "amdgpu-flat-work-group-size")?[..] {
            [least, most] if (least.max(1)..=target.max_workgroup_size()).contains(&most) => most,
            _ if is_graphics => target.wave_size(),
            _ => target.max_workgroup_size(),
        };
        let mut max_vgprs = target.max_vector_registers_for_waves(target.waves_for_workgroup(max_workgroup_size));
        if let Some(&waves) =
            numbers(function, "amdgpu-waves-per-eu")?.first().filter(|&&waves| waves <= target.max_waves())
        {
            max_vgprs = max_vgprs.min(target.max_vector_registers_for_waves(waves));
        }
        if let Some(&count @ 1..) = numbers(function, "amdgpu-num-vgpr")?.first() {
            max_vgprs = max_vgprs.min(count.saturating_mul(1 + u32::from(target.has(Feature::UnifiedVgprs))));
        }
        let sizes = required.unwrap_or([max_workgroup_size; 3]);
        let other_denormals = get("denormal-fp-math");
        Ok(Self {
            max_workgroup_size,
            max_ids: sizes.map(|size| size.clamp(1, target.max_workgroup_size()) - 1),
            max_vgprs,
            most_waves: numbers(function, "amdgpu-waves-per-eu")?
                .get(1)
                .copied()
                .filter(|&waves| waves > 0)
                .unwrap_or(u32::MAX),
            single_denormals: Denormals::parse(get("denormal-fp-math-f32").or(other_denormals)),
            other_denormals: Denormals::parse(other_denormals),
            ieee_mode: is_set(
                "amdgpu-ieee",
                !function.convention.is_shader() && !super::is_chained(function.convention),
            ),
            dx10_clamp: is_set("amdgpu-dx10-clamp", true) || !target.has(Feature::IeeeModeBits),
            address_high_bits: numbers(function, "amdgpu-32bit-address-high-bits")?.first().copied().unwrap_or(0),
            forgoes_agprs: needs_no_agprs(function) && !function.linkage.is_local() && !function.is_kernel(),
        })
    }
}
