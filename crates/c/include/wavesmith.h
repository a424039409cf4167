/* The C interface of wavesmith. Generated from crates/c/src/lib.rs by its tests, with BLESS=1. */

#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/**
 * What to make.
 */
typedef enum {
  /**
   * A linked ELF file, which a runtime can load.
   */
  WavesmithOutput_CodeObject,
  /**
   * A relocatable ELF file.
   */
  WavesmithOutput_Object,
  WavesmithOutput_Assembly,
} WavesmithOutput;

/**
 * Zero is the default for every field.
 */
typedef struct {
  /**
   * A chip or a target id. By default the functions' "target-cpu".
   */
  const char *mcpu;
  /**
   * Features, as in "+cumode,+wavefrontsize64".
   */
  const char *mattr;
  /**
   * By default the module's, or else "amdgcn-amd-amdhsa".
   */
  const char *triple;
  /**
   * One of `WavesmithOutput`.
   */
  int output;
  /**
   * As -O0.
   */
  bool skip_optimization;
  /**
   * As -fp-contract=fast.
   */
  bool contract_floats;
} WavesmithOptions;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Compiles LLVM IR, as text or bitcode.
 *
 * On success it returns 0, sets `*output` and `*output_size`, and sets `*error` to null. A zero byte follows the output.
 * On failure it returns 1, and sets `*output` to null and `*error` to a message. Give either to `wavesmith_free`.
 *
 * # Safety
 * `source` must have `source_size` bytes, and the options' strings must be null or end in a zero. Any other pointer must
 * be valid or null.
 */
int wavesmith_compile(const char *source,
                      size_t source_size,
                      const WavesmithOptions *options,
                      char **output,
                      size_t *output_size,
                      char **error);

/**
 * Frees an output or a message.
 *
 * # Safety
 * It must be null, or come from this library and not have been freed.
 */
void wavesmith_free(void *pointer);

/**
 * The library's version, such as "0.1.0". It is not to be freed.
 */
const char *wavesmith_version(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus
