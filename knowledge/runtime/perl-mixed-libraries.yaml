title: Perl is loading modules built for another Perl
match:
  - "loadable library and perl binaries are mismatched"
  - "Perl API version {built} of {module} does not match"
  - "undefined symbol: Perl_xs_handshake"
  - "Perl lib version ({built}) doesn't match executable"
cause: "`PERL5LIB` points at modules of a different Perl, as when a module, conda and `~/perl5` are mixed."
changes:
  - by: user
    do: Clear the paths after choosing one Perl, and reinstall your modules with that one.
    file: job script
    add: unset PERL5LIB PERL_LOCAL_LIB_ROOT
    basis: suggested
sources: https://github.com/Perl/perl5/blob/blead/pod/perldiag.pod
examples: "Cwd.c: loadable library and perl binaries are mismatched (got handshake key 0xdb00080, needed 0xde00080)"
