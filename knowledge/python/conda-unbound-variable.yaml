title: Conda's activation scripts fail under set -u
match:
  - phrase: "line {line}: {variable}: unbound variable"
    with_any: [activate.d, bin/activate, bin/deactivate, conda.sh]
cause: The job script, or Snakemake's or Nextflow's wrapper, makes unset variables an error, and activation scripts read some.
changes:
  - by: user
    do: Relax the check while activating. In a workflow, export the named variable as empty beforehand.
    file: job script
    where: in place of the plain conda activate
    add: set +u; conda activate {environment}; set -u
    basis: reported
sources:
  - https://github.com/conda/conda/issues/9979
  - https://github.com/rachis-org/rachis-cli/issues/200
examples: "/home/alice/env/etc/conda/activate.d/geo-activate.sh: line 6: GEO_DATA: unbound variable"
