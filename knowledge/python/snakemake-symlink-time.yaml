title: Snakemake cannot set the time of a linked output
weight: warning
match: Unable to set utime on symlink
cause: This Python cannot change a symbolic link's own time, so the rule may look out of date on every run.
changes:
  - by: user
    do: End the rule's shell command with `touch -h` on its output.
    basis: upstream
sources:
  - https://github.com/snakemake/snakemake/blob/main/docs/project_info/faq.rst
examples: Unable to set utime on symlink results/a.bam. Your Python build does not support it.
