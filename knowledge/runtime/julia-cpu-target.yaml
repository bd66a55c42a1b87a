title: Julia's compiled code is for another CPU
match:
  - "Unable to find compatible target in system image"
  - "since pkgimage can't be loaded on this target"
symptoms: julia precompiles all packages again in every job on the cluster
cause: Julia compiles packages and system images for the CPU that it runs on, and this node has another kind.
changes:
  - by: user
    do: Set the same list of targets on login and compute nodes, then precompile or rebuild the image once before submitting.
    file: ~/.bashrc
    add: export JULIA_CPU_TARGET="generic;sandybridge,-xsaveopt,clone_all;haswell,-rdrnd,base(1)"
    basis: reported
sources:
  - https://github.com/beacon-biosignals/Ray.jl/pull/133
  - https://github.com/JuliaLang/julia/issues/48217
examples: "ERROR: Unable to find compatible target in system image."
