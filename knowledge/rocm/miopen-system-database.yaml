title: MIOpen has no precompiled kernels for this GPU
role: harmless
match:
  - phrase: Unable to read system database file
    with_any: [MIOpen]
cause: It compiles and caches the kernels itself, so only the first run is slower.
sources: https://github.com/ROCm/MIOpen/issues/1427
examples: "MIOpen(HIP): Warning [SQLiteBase] Unable to read system database file:gfx90a68.kdb Performance may degrade"
