title: The Perl that runs the job lacks a module
weight: broad
match: "Can't locate {module} in @INC"
cause: The module is not installed for this Perl. Compute nodes often have a minimal one, and a script that starts `#!/usr/bin/perl` ignores the Perl of a module or conda environment.
steps:
  - do: Compare this with the paths in the message.
    run: which perl; echo $PERL5LIB
changes:
  - by: user
    do: Load a Perl module or environment that has it and run `perl SCRIPT`. Or install it with `cpanm -l ~/perl5 NAME` and name that directory.
    file: job script
    add: export PERL5LIB=$HOME/perl5/lib/perl5:$PERL5LIB
    basis: suggested
sources: https://github.com/Perl/perl5/blob/blead/pod/perldiag.pod
examples: "Can't locate Bio/SeqIO.pm in @INC (you may need to install the Bio::SeqIO module)"
