title: conda activate is not set up in the job's shell
match:
  - "Your shell has not been properly configured to use 'conda activate'"
  - "Run 'conda init' before 'conda activate'"
  - "Run 'conda init' before 'conda deactivate'"
  - "Run 'mamba init' to be able to run mamba activate"
  - "is running as a subprocess and can't modify the parent shell"
  - phrase: "Shell not initialized"
    with_any: [mamba, libmamba, micromamba]
symptoms:
  - conda activate works interactively but fails in the batch script
cause: Activation is a shell function that `~/.bashrc` defines for interactive shells only, so running `conda init` again does not help a batch job.
changes:
  - by: user
    do: Define it in the script. With micromamba use `eval "$(micromamba shell hook -s bash)"`. Or skip activation with `conda run -n NAME COMMAND`.
    file: job script
    where: before conda activate
    add: source "$(conda info --base)/etc/profile.d/conda.sh"
    basis: suggested
  - by: user
    when: "`conda` is not found in the job either"
    do: "Load its module first, or source `etc/profile.d/conda.sh` by the installation's full path. The script must start with `#!/bin/bash`."
    basis: suggested
sources: https://github.com/conda/conda/issues/8536
examples: "CondaError: Run 'conda init' before 'conda activate'"
