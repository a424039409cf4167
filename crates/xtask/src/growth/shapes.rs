//! Modules that grow along one axis, each in a way that makes some compiler slow.

pub type Shape = fn(usize) -> String;

pub const SHAPES: [(&str, Shape); 11] = [
    ("long-block", long_block),
    ("live-values", live_values),
    ("diamonds", diamonds),
    ("early-exits", early_exits),
    ("switch", switch),
    ("loop-nests", loop_nests),
    ("tangles", tangles),
    ("functions", functions),
    ("call-chain", call_chain),
    ("table", table),
    ("debug-info", debug_info),
];

fn repeat(count: usize, piece: impl Fn(usize, usize) -> String) -> String {
    (0..count).map(|this| piece(this, this + 1)).collect()
}

/// `body` starts from a divergent `%x0`, and leaves `%result`.
fn kernel(name: &str, attachment: &str, body: &str) -> String {
    format!(
        "define amdgpu_kernel void @{name}(ptr addrspace(1) %data) {attachment} {{
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %data, i32 %id
  %x0 = load i32, ptr addrspace(1) %own
{body}  store i32 %result, ptr addrspace(1) %own
  ret void
}}
"
    ) + if name == "main" { "declare i32 @llvm.amdgcn.workitem.id.x()\n" } else { "" }
}

fn ending_in(body: String, last: &str) -> String {
    kernel("main", "", &format!("{body}  %result = add i32 %{last}, 1\n"))
}

fn step(this: usize, next: usize) -> String {
    let op = ["mul", "xor", "add"][this % 3];
    format!(
        "  %x{next} = {op} i32 %x{this}, {}",
        if this.is_multiple_of(2) { "%id".into() } else { (this + 2).to_string() }
    )
}

fn long_block(count: usize) -> String {
    ending_in(repeat(count, |this, next| step(this, next) + "\n"), &format!("x{count}"))
}

/// A lane's scratch holds about 65,000 dwords, so no more than 50,000 values are live at once.
fn live_values(count: usize) -> String {
    let live = count.min(50_000);
    let round = |round, _| {
        repeat(live, |this, _| format!("  %v{round}.{this} = load volatile i32, ptr addrspace(1) %own\n"))
            + &repeat(live, |this, _| format!("  store volatile i32 %v{round}.{this}, ptr addrspace(1) %own\n"))
    };
    ending_in(repeat(count / live, round), "x0")
}

fn diamonds(count: usize) -> String {
    let diamond = |this, next| {
        format!(
            "  %c{this} = icmp ult i32 %x{this}, {next}
  br i1 %c{this}, label %left{this}, label %right{this}
left{this}:
  %l{this} = load volatile i32, ptr addrspace(1) %own
  br label %join{this}
right{this}:
  %r{this} = mul i32 %x{this}, %id
  br label %join{this}
join{this}:
  %x{next} = phi i32 [ %l{this}, %left{this} ], [ %r{this}, %right{this} ]
"
        )
    };
    ending_in(repeat(count, diamond), &format!("x{count}"))
}

fn exit_phi(count: usize, value: &str, from: &str, last: &str) -> String {
    format!(
        "exit:\n  %out = phi i32 {}[ 0, %{last} ]\n",
        repeat(count, |this, next| format!("[ %{value}{next}, %{from}{this} ], "))
    )
}

fn early_exits(count: usize) -> String {
    let test = |this, next| {
        format!(
            "test{this}:
  %x{next} = load volatile i32, ptr addrspace(1) %own
  %c{this} = icmp eq i32 %x{next}, %x0
  br i1 %c{this}, label %exit, label %test{next}
"
        )
    };
    let phi = exit_phi(count, "x", "test", &format!("test{count}"));
    ending_in(format!("  br label %test0\n{}test{count}:\n  br label %exit\n{phi}", repeat(count, test)), "out")
}

fn switch(count: usize) -> String {
    let list = repeat(count, |this, _| format!("    i32 {}, label %case{this}\n", 3 * this));
    let cases =
        repeat(count, |this, next| format!("case{this}:\n  %x{next} = mul i32 %id, {next}\n  br label %exit\n"));
    ending_in(
        format!("  switch i32 %x0, label %exit [\n{list}  ]\n{cases}{}", exit_phi(count, "x", "case", "entry")),
        "out",
    )
}

/// A row of nests, each a hundred deep.
fn loop_nests(count: usize) -> String {
    const DEPTH: usize = 100;
    let nest = |nest, _| {
        let heads = repeat(DEPTH, |this, _| {
            format!(
                "  br label %head{nest}.{this}\nhead{nest}.{this}:\n  store volatile i32 {this}, ptr addrspace(1) %own\n"
            )
        });
        let tail = |this, next| {
            format!(
                "  %x{nest}.{this} = load volatile i32, ptr addrspace(1) %own
  %c{nest}.{this} = icmp eq i32 %x{nest}.{this}, 0
  br i1 %c{nest}.{this}, label %head{nest}.{}, label %tail{nest}.{this}
tail{nest}.{this}:
",
                DEPTH - next
            )
        };
        heads + &repeat(DEPTH, tail)
    };
    ending_in(repeat(count / DEPTH, nest), "x0")
}

/// A row of cycles with two entries each.
fn tangles(count: usize) -> String {
    let side = |this: usize, own: &str, other: &str| {
        format!(
            "{own}{this}:
  %{own}.v{this} = load volatile i32, ptr addrspace(1) %own
  %{own}.c{this} = icmp eq i32 %{own}.v{this}, 0
  br i1 %{own}.c{this}, label %{other}{this}, label %after{this}
"
        )
    };
    let tangle = |this, _| {
        let start =
            format!("  %c{this} = icmp ult i32 %x0, {this}\n  br i1 %c{this}, label %a{this}, label %b{this}\n");
        format!("{start}{}{}after{this}:\n", side(this, "a", "b"), side(this, "b", "a"))
    };
    ending_in(repeat(count, tangle), "x0")
}

fn functions(count: usize) -> String {
    repeat(count, |this, next| kernel(&format!("k{this}"), "", &format!("  %result = mul i32 %x0, {next}\n")))
        + &long_block(1)
}

/// Tail calls, since so many frames would not fit in scratch.
fn call_chain(count: usize) -> String {
    let link = |this, next| {
        format!(
            "define internal i32 @f{this}(i32 %x) noinline {{\n  %y = xor i32 %x, {next}\n  %z = tail call i32 @f{next}(i32 %y)\n  ret i32 %z\n}}\n"
        )
    };
    let caller = "define i32 @start(i32 %x) {\n  %y = call i32 @f0(i32 %x)\n  ret i32 %y\n}\n";
    format!("{caller}{}declare i32 @f{count}(i32)\n", repeat(count, link))
}

fn table(count: usize) -> String {
    let items = repeat(count, |this, _| format!("i32 {}, ", this * this % 65521));
    let body =
        "  %item = getelementptr i32, ptr addrspace(4) @table, i32 %x0\n  %x1 = load i32, ptr addrspace(4) %item\n";
    format!("@table = addrspace(4) constant [{} x i32] [{items}i32 0]\n{}", count + 1, ending_in(body.into(), "x1"))
}

fn debug_info(count: usize) -> String {
    let body = repeat(count, |this, next| format!("{}, !dbg !{}\n", step(this, next), this + 10));
    let places =
        repeat(count, |this, next| format!("!{} = !DILocation(line: {next}, column: 3, scope: !3)\n", this + 10));
    kernel("main", "!dbg !3", &format!("{body}  %result = add i32 %x{count}, 1\n"))
        + "!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !\"Debug Info Version\", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, emissionKind: LineTablesOnly)
!2 = !DIFile(filename: \"main.c\", directory: \".\")
!3 = distinct !DISubprogram(name: \"main\", file: !2, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DISubroutineType(types: !{})
" + &places
}
