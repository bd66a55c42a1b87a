title: MPICH's configure cannot find Slurm's PMI library
match:
  - could not find slurm/pmi.h
  - could not find slurm/pmi2.h
  - could not find the Slurm libpmi
  - could not find the Slurm libpmi2
cause: The build asks for Slurm's PMI, whose headers and libraries are packaged apart from Slurm itself, or lie under another prefix.
steps:
  - do: See whether they are installed.
    run: ls /usr/include/slurm/pmi*.h; ldconfig -p | grep libpmi
changes:
  - by: user
    when: they are under another prefix
    do: Add its `include` folder to `CPPFLAGS` with `-I`, and its library folder to `LDFLAGS` with `-L`.
    basis: suggested
  - by: admin
    do: Install Slurm's development and libpmi packages on the build host.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/v4.3.0/configure.ac
examples: "configure: error: could not find slurm/pmi2.h.  Configure aborted"
