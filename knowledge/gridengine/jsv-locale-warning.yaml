title: A locale warning broke the site's submission check
match: "JSV stderr: perl: warning: Setting locale failed"
cause: Your ssh client passed on a locale that the cluster lacks. The site's Perl verifier warns of it, and qsub treats the warning as a failure.
changes:
  - by: user
    do: Set a plain locale and submit again. In macOS Terminal, turn off the setting of locale variables at startup.
    apply: export LANG=C LC_ALL=C
    basis: reported
sources: https://github.com/UCL-ARC/mkdocs-rc-docs/blob/master/mkdocs-project-dir/docs/Supplementary/Troubleshooting.md
examples: "Unable to run job: JSV stderr: perl: warning: Setting locale failed."
