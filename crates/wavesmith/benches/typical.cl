// Kernels of the kinds that users compile most. `scripts/order-functions` learns from them which code usually runs.
#define ITEM __builtin_amdgcn_workitem_id_x()
#define GROUP __builtin_amdgcn_workgroup_id_x()
#define ID (GROUP * __builtin_amdgcn_workgroup_size_x() + ITEM)
#define KERNEL kernel __attribute__((reqd_work_group_size(256, 1, 1))) void
#define BARRIER (__builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup"), __builtin_amdgcn_s_barrier(), \
                 __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup"))
#define PARTNER(value, lanes) as_float(__builtin_amdgcn_ds_bpermute(4 * (ITEM ^ (lanes)), as_int(value)))
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

KERNEL activate(global half4 *restrict out, global const half4 *restrict in, global const float *bias, int width) {
    int at = GROUP * 256 + ITEM;
    float4 x = __builtin_convertvector(in[at], float4) + bias[at % width];
    out[at] = __builtin_convertvector(x / (1 + __builtin_elementwise_exp2(-1.442695f * x)), half4);
}

KERNEL softmax(global float *out, global const float *in, int width) {
    float row[4], most = -__builtin_inff(), sum = 0;
    for (int part = 0; part < 4; part++) {
        int column = 256 * part + ITEM;
        row[part] = column < width ? in[GROUP * width + column] : most;
        most = __builtin_fmaxf(most, row[part]);
    }
    for (int lanes = 16; lanes > 0; lanes /= 2)
        most = __builtin_fmaxf(most, PARTNER(most, lanes));
    for (int part = 0; part < 4; part++)
        sum += row[part] = __builtin_exp2f(row[part] - most);
    for (int part = 0; part < 4; part++)
        if (256 * part + ITEM < width)
            out[GROUP * width + 256 * part + ITEM] = row[part] / sum;
}

KERNEL normalize_rows(global float4 *rows, float epsilon) {
    local float squares[256];
    float4 own = rows[GROUP * 256 + ITEM];
    squares[ITEM] = own.x * own.x + own.y * own.y + own.z * own.z + own.w * own.w;
    BARRIER;
    float sum = 0;
    for (int other = 0; other < 256; other++)
        sum += squares[other];
    rows[GROUP * 256 + ITEM] = own * (1 / __builtin_sqrtf(sum / 1024 + epsilon));
}

KERNEL multiply_tiles(global float *restrict c, global const float *a, global const float *b, int depth, int width) {
    local float left[16][64], right[16][64];
    int x = ITEM % 16, y = ITEM / 16;
    float sums[4][4] = {0};
    for (int start = 0; start < depth; start += 16) {
        for (int part = 0; part < 4; part++) {
            left[x][4 * y + part] = a[(GROUP * 64 + 4 * y + part) * depth + start + x];
            right[y][4 * x + part] = b[(start + y) * width + 4 * x + part];
        }
        BARRIER;
#pragma unroll
        for (int step = 0; step < 16; step++)
            for (int cell = 0; cell < 16; cell++)
                sums[cell / 4][cell % 4] += left[step][4 * y + cell / 4] * right[step][4 * x + cell % 4];
        BARRIER;
    }
    for (int cell = 0; cell < 16; cell++)
        c[(GROUP * 64 + 4 * y + cell / 4) * width + 4 * x + cell % 4] = sums[cell / 4][cell % 4];
}

KERNEL multiply_matrices(global float8 *c, global const half16 *a, global const half16 *b, int depth) {
    float8 sums = 0;
    for (int step = 0; step < depth; step++) {
        half16 left = a[step * 256 + ITEM], right = b[step * 256 + ITEM];
#if defined(__GFX11__)
        sums = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(left, right, sums);
#elif defined(__gfx942__)
        sums.lo = __builtin_amdgcn_mfma_f32_16x16x16f16(left.s0123, right.s0123, sums.lo, 0, 0, 0);
#else
        sums += __builtin_convertvector(left.lo, float8) * __builtin_convertvector(right.lo, float8);
#endif
    }
    c[GROUP * 256 + ITEM] = sums;
}

KERNEL convolve(global float *restrict out, global const float *restrict in, global const float *restrict weights) {
    int x = ITEM % 56, y = GROUP * 4 + ITEM / 56;
    float sum = 0;
    for (int channel = 0; channel < 32; channel++)
        for (int tap = 0; tap < 9; tap++) {
            int u = x + tap % 3 - 1, v = y + tap / 3 - 1;
            sum += weights[9 * channel + tap] * ((uint)u < 56 && (uint)v < 56 ? in[(channel * 56 + v) * 56 + u] : 0);
        }
    out[y * 56 + x] = sum > 0 ? sum : 0;
}

kernel void look_up(global int *found, global const ulong *keys, global const ulong *table, uint size, uint count) {
    if (ID >= count)
        return;
    ulong hash = keys[ID] * 0x9e3779b97f4a7c15;
    for (uint slot = (uint)(hash >> 40) % size, tries = 0; tries < size && table[slot] != 0; tries++) {
        if (table[slot] == keys[ID]) {
            __atomic_fetch_add(&found[slot], 1, __ATOMIC_RELAXED);
            break;
        }
        slot = slot + 1 == size ? 0 : slot + 1;
    }
}

kernel void interpret(global int *results, global const uchar *code, int length) {
    int stack[8] = {0}, top = 0;
    for (int at = ID; at < length; at++)
        switch (code[at] & 7) {
        case 0: stack[++top & 7] = (char)code[++at]; break;
        case 1: stack[top & 7] += stack[(top - 1) & 7]; break;
        case 2: stack[top & 7] = __builtin_elementwise_min(stack[top & 7], length); break;
        case 3: at += stack[top-- & 7] & 15; break;
        case 4: results[ID] = __builtin_popcount(stack[top & 7]); return;
        }
}

kernel void attract(global double *speeds, global const float4 *bodies, int count, float softness) {
    float4 own = bodies[ID], pull = 0;
    for (int other = 0; other < count; other++) {
        float4 apart = bodies[other] - own;
        float squared = apart.x * apart.x + apart.y * apart.y + apart.z * apart.z + softness;
        if (__builtin_fabsf(apart.w) < 100 && squared > 1e-6f)
            pull += apart * (apart.w / (squared * __builtin_sqrtf(squared)));
    }
    speeds[ID] += 0.01 * pull.x + (int)pull.y * (double)pull.z;
}
