// Small kernels of the usual kinds. Their code is damaged, one instruction at a time.
#define ITEM __builtin_amdgcn_workitem_id_x()
#define ID (__builtin_amdgcn_workgroup_id_x() * 64 + ITEM)
#define KERNEL kernel __attribute__((reqd_work_group_size(64, 1, 1))) void

KERNEL scale_and_add(global float *y, global const float *x, float a, uint count) {
    if (ID < 8 * count)
        y[ID] += a * x[ID];
}

KERNEL sum_of_group(global int *sums, global const int *values) {
    local int partial[64];
    partial[ITEM] = values[ID];
    for (uint step = 32; step > 0; step /= 2) {
        __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
        __builtin_amdgcn_s_barrier();
        __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
        if (ITEM < step)
            partial[ITEM] += partial[ITEM + step];
    }
    if (ITEM == 0)
        sums[__builtin_amdgcn_workgroup_id_x()] = partial[0];
}

KERNEL mix_until_small(global ulong *out, global const uint *in) {
    ulong state = in[ID];
    for (uint rest = in[ID]; rest > 3; rest >>= 3)
        state = rest & 1 ? state * 0x9e3779b97f4a7c15 + rest : state ^ state >> 7;
    out[ID] = state;
}

KERNEL histogram(global uint *bins, global const uchar4 *pixels) {
    uchar4 pixel = pixels[ID];
    __atomic_fetch_add(&bins[(pixel.x * 77 + pixel.y * 150 + pixel.z * 29) >> 10], pixel.w, __ATOMIC_RELAXED);
}
