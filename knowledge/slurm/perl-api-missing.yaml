title: A Slurm Perl tool cannot find its modules
match:
  - Can't locate Slurm.pm in @INC
  - Can't locate Slurmdb.pm in @INC
  - phrase: Can't locate Switch.pm in @INC
    with_any:
      - slurm
cause: seff and the qsub and qstat wrappers need Slurm's Perl API, built for the system's Perl. It is not installed, or conda or a module put another Perl first.
steps:
  - do: See which Perl runs and where the module is.
    run: type perl; find /usr /opt -name Slurmdb.pm 2>/dev/null
changes:
  - by: user
    do: Leave conda and unload Perl modules, or add that directory to `PERL5LIB`.
    basis: suggested
  - by: admin
    do: "Install `slurm-perlapi` (Debian: `libslurm-perl` and `libslurmdb-perl`), and `perl-Switch` if that is the one named."
    basis: suggested
sources:
  - https://github.com/aws/aws-parallelcluster/issues/2073
  - https://github.com/aws/aws-parallelcluster/issues/1617
examples:
  - Can't locate Slurmdb.pm in @INC (you may need to install the Slurmdb module) at /usr/bin/seff line 12.
