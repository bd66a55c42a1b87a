title: The DRMAA library cannot be found
match:
  - "Could not find drmaa library"
  - "libdrmaa.so: cannot open shared object file"
  - "libdrmaa.so.1.0: cannot open shared object file"
  - "no drmaa in java.library.path"
cause: The drmaa package is only a wrapper for the scheduler's own libdrmaa. Grid Engine ships one; Slurm and PBS need slurm-drmaa or pbs-drmaa.
steps:
  - do: Look for it.
    run: find $SGE_ROOT /usr/lib /usr/lib64 /usr/local/lib -name 'libdrmaa.so*' 2>/dev/null
changes:
  - by: user
    do: Give the full path of the one for your scheduler.
    file: ~/.bashrc
    set: export DRMAA_LIBRARY_PATH={library}
    basis: upstream
sources:
  - https://github.com/pygridtools/drmaa-python/blob/master/drmaa/wrappers.py
  - https://github.com/mrvollger/SDA/issues/8
examples: 'RuntimeError: Could not find drmaa library.  Please specify its full path using the environment variable DRMAA_LIBRARY_PATH'
