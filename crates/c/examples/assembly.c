// Prints the assembly of a kernel for the chip that the first argument names.
#include <stdio.h>
#include <string.h>

#include <wavesmith.h>

int main(int argc, char **argv) {
    const char *source = "define amdgpu_kernel void @answer(ptr addrspace(1) %to) {\n"
                         "  store i32 42, ptr addrspace(1) %to\n"
                         "  ret void\n"
                         "}\n";
    const char *chip = argc > 1 ? argv[1] : "gfx1100";
    char *output, *error;
    size_t size;
    WavesmithOptions options = {.mcpu = chip, .output = WavesmithOutput_Assembly};
    int failed = wavesmith_compile(source, strlen(source), &options, &output, &size, &error);
    if (failed) {
        fprintf(stderr, "wavesmith %s: %s\n", wavesmith_version(), error);
        wavesmith_free(error);
        return 1;
    }
    fwrite(output, 1, size, stdout);
    wavesmith_free(output);
    return 0;
}
