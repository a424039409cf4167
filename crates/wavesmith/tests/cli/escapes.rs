//! Values that a divergent loop computes, and that inactive lanes are asked for after it.

use crate::shell::Shell;

/// Each defines `%x`, in the loop or else after it.
const VALUES: [(&str, &str); 7] = [
    ("%x = call i32 @llvm.amdgcn.set.inactive(i32 %s, i32 7)", ""),
    ("%y = call i32 @llvm.amdgcn.readlane(i32 %lane, i32 0)\n%x = add i32 %y, 9", ""),
    ("%x = mul i32 %lane, %s", ""),
    ("%x = mul i32 %next, %s", ""),
    ("%a = uitofp i32 %lane to float\n%y = frem float %a, 3.0\n%x = fptoui float %y to i32", ""),
    ("%a = and i32 %lane, 2\n%b = icmp eq i32 %a, 0", "%x = select i1 %b, i32 %lane, i32 55"),
    ("%b = icmp ult i32 %s, 77", "%x = select i1 %b, i32 %lane, i32 55"),
];

const NEIGHBOUR: &str = "call i32 @llvm.amdgcn.update.dpp(i32 0, i32 %x, i32 177, i32 15, i32 15, i1 true)";
const READS: [(&str, &str); 3] =
    [(NEIGHBOUR, "wwm"), (NEIGHBOUR, "wqm"), ("call i32 @llvm.amdgcn.readlane(i32 %x, i32 %other)", "wwm")];

/// The even lanes go round the loop up to four times. `after` must define `%result`, and may run again.
fn kernel(name: &str, inside: &str, after: &str, repeats: bool) -> String {
    format!(
        "define amdgpu_kernel void @{name}(ptr addrspace(1) %p, i32 %s) {{
          %id = call i32 @llvm.amdgcn.workitem.id.x()
          %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
          %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
          %other = xor i32 %lane, 1
          %is.odd = trunc i32 %id to i1
          br i1 %is.odd, label %end, label %even
        even:
          %half = lshr i32 %id, 1
          %limit = and i32 %half, 3
          br label %loop
        loop:
          %trip = phi i32 [0, %even], [%next, %loop]
          %next = add i32 %trip, 1
          {inside}
          %goes.on = icmp ult i32 %trip, %limit
          br i1 %goes.on, label %loop, label %after
        after:
          %round = phi i32 [0, %loop], [%next.round, %after]
          {after}
          %place = getelementptr i32, ptr addrspace(1) %p, i32 %id
          store i32 %result, ptr addrspace(1) %place
          %next.round = add i32 %round, 1
          %has.more = icmp ult i32 %round, %limit
          %again = and i1 %has.more, {repeats}
          br i1 %again, label %after, label %end
        end:
          ret void
        }}\n"
    )
}

#[test]
fn borrowed_lanes_have_them() {
    let (shell, mut kernels) = (Shell::new(), Vec::new());
    for (inside, outside) in VALUES {
        for (read, mode) in READS {
            let after = format!("{outside}\n%read = {read}\n%result = call i32 @llvm.amdgcn.strict.{mode}(i32 %read)");
            for repeats in [false, true] {
                kernels.push(kernel(&format!("k{}", kernels.len()), inside, &after, repeats));
            }
        }
    }
    shell.write("in.ll", kernels.concat());
    for flags in ["-mcpu=gfx900 -O0", "-mcpu=gfx1100 -O0", "-mcpu=gfx1201"] {
        shell.prints(&format!("wavesmith verify in.ll {flags} --trials=2"), "42 agreed");
    }
}

#[test]
fn what_is_written_to_an_inactive_lane_is_read_back() {
    let shell = Shell::new();
    let write = "%x = call i32 @llvm.amdgcn.writelane(i32 1234, i32 1, i32 %next)";
    let reads = [("1", "1234 2 1234 4 1234 6"), ("4", "3 2 3 4 3 6"), ("%pair", "1 2 1234 4 3 6")];
    for (lane, expected) in reads {
        let read = format!(
            "%second = icmp eq i32 %id, 2
            %pair = select i1 %second, i32 1, i32 %id
            %result = call i32 @llvm.amdgcn.readlane(i32 %x, i32 {lane})"
        );
        shell.write("in.ll", kernel("k", write, &read, false));
        shell.prints("wavesmith run in.ll -mcpu=gfx1100 --grid=1 --block=8 numbers.npy i32:0", expected);
    }
}

#[test]
fn a_scalar_sets_no_vgpr_aside_until_it_is_read() {
    let (shell, each) =
        (Shell::new(), |line: &str| (0..80).map(|n| line.replace('#', &n.to_string())).collect::<String>());
    let inside = each("%x# = mul i32 %next, 1#1\n");
    let after = each(&format!(
        "%read# = {}\n%all# = call i32 @llvm.amdgcn.strict.wwm(i32 %read#)\nstore volatile i32 %all#, ptr addrspace(3) null\n",
        NEIGHBOUR.replace("%x", "%x#")
    ));
    shell.write("in.ll", kernel("k", &inside, &(after + "%result = add i32 %next, 0"), false));
    shell.prints(
        "wavesmith compile in.ll -mcpu=gfx900 -o in.o; wavesmith check in.o; wavesmith disasm in.o",
        "quad_perm",
    );
}
