title: An older GCC runtime library is loaded than the program was built with
match:
  - "version `GLIBCXX_{version}' not found"
  - "version `CXXABI_{version}' not found"
  - "version `GFORTRAN_{version}' not found"
  - "version `GOMP_{version}' not found"
  - "version `OMP_{version}' not found"
  - "version `GCC_{version}' not found"
cause: The program needs the libstdc++, libgfortran or libgomp of a newer GCC, but the loader found an older copy first. The path in the message shows which.
steps:
  - do: See which copy is picked. `/lib64` means that no compiler module is loaded; a conda or MATLAB path means that their copy is in the way.
    run: ldd {program} | grep -e libstdc -e libgfortran -e libgomp
changes:
  - by: user
    do: Load the GCC that built it, or a newer one, in the job too.
    file: job script
    add: module load gcc/{release}
    values: {release: the version used for the build or newer}
    basis: suggested
  - by: user
    when: the program is in a conda environment
    do: Update the environment's copy with `conda install -c conda-forge libstdcxx-ng`, and make it win for this job.
    file: job script
    add: export LD_LIBRARY_PATH=$CONDA_PREFIX/lib:$LD_LIBRARY_PATH
    basis: suggested
  - by: user
    when: "the path is a conda or MATLAB copy and the program is not theirs"
    do: "Take that directory out of `LD_LIBRARY_PATH`, or put the compiler's copy first for this command with `LD_PRELOAD=$(g++ -print-file-name=libstdc++.so.6)`."
    basis: suggested
sources:
  - https://github.com/bminor/glibc/blob/master/elf/dl-version.c
  - https://github.com/nesi/support-docs/blob/main/docs/Tutorials/Introduction_To_HPC/Environment_And_Modules.md
examples: "ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by /home/alice/env/lib/_core.so)"
