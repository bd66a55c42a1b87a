title: Snakemake does not see a job's output files
weight: ending
match:
  - phrase: "This might be due to filesystem latency"
    with_any: [snakemake, latency-wait, Missing files, If that is the case]
  - "MissingOutputException"
cause: Files written on a compute node can take a minute to appear on another. Or the command ended well but wrote them under other names.
steps:
  - do: Look for the listed files now. If they exist, it was the delay. Snakemake removes a failed job's outputs, so also try the command by hand.
changes:
  - by: user
    do: Add `--latency-wait 90`. If that does not help, make the rule's `output` match what the command writes.
    basis: upstream
sources: https://github.com/snakemake/snakemake/blob/main/src/snakemake/io/__init__.py
examples: "Missing files after 5 seconds. This might be due to filesystem latency. If that is the case, consider to increase the wait time with --latency-wait:"
