// A bindless blur. Each pixel takes its picture from a table, by its position, so the lanes of a wave hold different
// descriptors. The hardware wants one descriptor for the whole wave, and the compiler bridges the gap with a loop.

#define TILE 12
#define RADIUS 2

// To clang, a texture is the address of its eight-dword descriptor.
#define TEXTURE(descriptor) ((union { global const int8 *address; __amdgpu_texture_t texture; }){descriptor}.texture)

kernel void blur(global const int8 *pictures, global const int4 *sampler, global const int8 *result, float width,
                 float height) {
    int x = __builtin_amdgcn_workgroup_id_x() * __builtin_amdgcn_workgroup_size_x() + __builtin_amdgcn_workitem_id_x();
    int y = __builtin_amdgcn_workgroup_id_y() * __builtin_amdgcn_workgroup_size_y() + __builtin_amdgcn_workitem_id_y();
    __amdgpu_texture_t picture = TEXTURE(&pictures[(x + y) / TILE % 2]);

    float4 sum = 0;
    for (int down = -RADIUS; down <= RADIUS; down++) {
        for (int right = -RADIUS; right <= RADIUS; right++) {
            float s = (x + right + 0.5f) / width, t = (y + down + 0.5f) / height;
            sum += __builtin_amdgcn_image_sample_lz_2d_v4f32_f32(15, s, t, picture, *sampler, false, 0, 0);
        }
    }
        float4 mean = sum / ((2 * RADIUS + 1) * (2 * RADIUS + 1));
    __builtin_amdgcn_image_store_2d_v4f32_i32(mean, 15, x, y, TEXTURE(result), 0, 0);
}
