title: Julia's packages were not prepared before the job started
match:
  - phrase: "is required but does not seem to be installed"
    with_any: [julia, ArgumentError, Pkg.instantiate, LoadError]
  - phrase: "mkdir: file already exists (EEXIST)"
    with_any: [compilecache, loading.jl]
cause: The job uses a depot in which the project was never installed, or many ranks are precompiling the same packages at once.
steps:
  - do: Compare this in your shell and in the job. The first entries must agree.
    run: julia -e 'println(DEPOT_PATH)'
changes:
  - by: user
    do: Export any `JULIA_DEPOT_PATH` in the job script, and prepare the project in one process before the launcher starts.
    file: job script
    add: julia --project -e 'using Pkg; Pkg.instantiate(); Pkg.precompile()'
    basis: upstream
sources:
  - https://github.com/JuliaParallel/MPI.jl/blob/master/docs/src/knownissues.md
  - https://github.com/argonne-lcf/user-guides/blob/main/docs/aurora/programming-models/julia.md
examples: "ERROR: LoadError: ArgumentError: Package HDF5 [f67ccb44] is required but does not seem to be installed:"
