title: The node lacks the locale that your session asks for
weight: warning
match:
  - "perl: warning: Setting locale failed"
  - "setlocale: {category}: cannot change locale"
  - "Setting LC_CTYPE failed, using \"C\""
  - "can't set the locale; make sure $LC_* and $LANG are correct"
cause: ssh passes on your computer's `LANG` and `LC_*` settings, and that locale is not installed on the node or in the container. Shells, Perl and R only warn.
steps:
  - do: See which are installed.
    run: locale -a
changes:
  - by: user
    do: Choose one of those, in `~/.bashrc` or the job. Red Hat 7 lacks `C.UTF-8`; use `en_US.UTF-8` there.
    file: job script
    set: export LC_ALL=C.UTF-8
    basis: suggested
sources: https://github.com/nesi/support-docs/blob/main/docs/Getting_Started/FAQs/How_Do_I_Fix_My_Locale_and_Language_Settings.md
examples:
  - "perl: warning: Setting locale failed."
  - "man: can't set the locale; make sure $LC_* and $LANG are correct"
