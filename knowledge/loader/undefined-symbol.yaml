title: A library loaded at run time is not the one used for the build
match:
  - "symbol lookup error"
  - "symbol lookup error: {file}: undefined symbol"
  - phrase: "undefined symbol:"
    with_any: [ImportError, OSError, dlopen, unable to load shared object, Invalid MEX, "Can't load"]
  - "not defined in file {library} with link time reference"
  - phrase: "not found (required by"
    with_any: [": version `"]
    unless: [GLIBC, CXXABI, GFORTRAN, GOMP]
gives_way_to: [slurm/plugin-undefined-symbol, loader/system-tool-shadowed, loader/mixed-glibc, runtime/perl-mixed-libraries, runtime/mkl-cannot-load]
unless: [node_modules, npm ERR, django, flask, gunicorn, uvicorn, kubelet, CrashLoopBackOff, Runtime.ImportModuleError, heroku]
cause: The loader found a library of the right name that lacks a function the program needs. Another version, from a different module, conda or `~/.local`, stands earlier on the search path.
steps:
  - do: See where each library comes from and which symbols are missing. Look for paths from two different stacks.
    run: ldd -r {file}
changes:
  - by: user
    do: Run `module purge`, leave conda, clear stray library settings (in `~/.bashrc` too), and load exactly the modules of the build.
    file: job script
    where: after `module purge`, before the first module load
    add: unset LD_LIBRARY_PATH LD_PRELOAD
    basis: reproduced
    tested_on: glibc 2.41
  - by: user
    when: the library was upgraded
    do: Rebuild the program or Python extension against the present version (`pip install --force-reinstall --no-cache-dir --no-deps NAME`).
    basis: suggested
  - by: user
    when: "the symbol holds `c10`, `at` or `torch`"
    do: "The extension was built for another PyTorch. Install the matching release, or rebuild it with `pip install --no-build-isolation --no-cache-dir`."
    basis: suggested
sources: https://github.com/bminor/glibc/blob/master/elf/dl-lookup.c
examples: "./ocean: symbol lookup error: /opt/lib/libnetcdff.so.7: undefined symbol: nc_def_var_szip"
