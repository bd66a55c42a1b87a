title: The Slurm command does not know an option
match:
  - "sbatch: unrecognized option"
  - "srun: unrecognized option"
  - "salloc: unrecognized option"
  - "squeue: unrecognized option"
  - "sacct: unrecognized option"
  - "sinfo: unrecognized option"
  - "scancel: unrecognized option"
  - "sbatch: invalid option"
  - "srun: invalid option"
  - "sbatch: option {option} is ambiguous"
  - "srun: option {option} is ambiguous"
  - "sbatch: option {option} requires an argument"
  - "sbatch: option requires an argument"
  - "srun: option requires an argument"
  - "scontrol: unrecognized option"
  - "sacctmgr: unrecognized option"
  - "sreport: unrecognized option"
  - "sstat: unrecognized option"
  - "salloc: invalid option"
  - "sacct: invalid option"
  - "squeue: invalid option"
  - "sinfo: invalid option"
  - "sbatch: option {option} doesn't allow an argument"
  - "srun: option {option} doesn't allow an argument"
  - "srun: option {option} requires an argument"
  - "salloc: option {option} is ambiguous"
  - "salloc: option {option} doesn't allow an argument"
  - "salloc: option {option} requires an argument"
  - "squeue: option {option} is ambiguous"
  - "squeue: option {option} doesn't allow an argument"
  - "squeue: option {option} requires an argument"
  - "sinfo: option {option} is ambiguous"
  - "sinfo: option {option} doesn't allow an argument"
  - "sinfo: option {option} requires an argument"
  - "sacct: option {option} is ambiguous"
  - "sacct: option {option} doesn't allow an argument"
  - "sacct: option {option} requires an argument"
  - "sacctmgr: invalid option"
  - "scontrol: invalid option"
  - "scancel: invalid option"
  - "sstat: invalid option"
  - "sreport: invalid option"
  - "sprio: unrecognized option"
  - "sprio: invalid option"
  - "sshare: unrecognized option"
  - "sshare: invalid option"
  - phrase: "doesn't allow an argument"
    with_any: ["Try \"sbatch --help\"", "Try \"srun --help\"", "Try \"salloc --help\"", "Try \"squeue --help\"", "Try \"sinfo --help\"", "Try \"sacctmgr --help\"", "Try \"scontrol --help\"", "Try \"scancel --help\""]
  - phrase: "requires an argument"
    with_any: ["Try \"sbatch --help\"", "Try \"srun --help\"", "Try \"salloc --help\"", "Try \"squeue --help\"", "Try \"sinfo --help\"", "Try \"sacctmgr --help\"", "Try \"scontrol --help\"", "Try \"scancel --help\""]
  - phrase: "is ambiguous; possibilities"
    with_any: ["Try \"sbatch --help\"", "Try \"srun --help\"", "Try \"salloc --help\"", "Try \"squeue --help\"", "Try \"sinfo --help\"", "Try \"sacctmgr --help\"", "Try \"scontrol --help\"", "Try \"scancel --help\""]
unless: ["unrecognized option '--container-"]
cause: The option is misspelt, lacks its value, belongs to another scheduler or a site plugin, or does not exist in this Slurm version. For instance `--workdir` became `--chdir`, `--overlap` needs 20.11, and from 25.05 `--get-user-env` takes no value such as `=L`. Commands differ too; sacctmgr takes `cluster=NAME` in place of `-M`.
steps:
  - do: Check the spelling against the installed version.
    run: sbatch --version; sbatch --help
changes:
  - by: user
    do: Correct or remove the option, in the `#SBATCH` lines or in the workflow tool's profile. Your program's own options go after its name.
    file: job script
    remove: "#SBATCH --{option}"
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_opt.c
  - https://slurm.schedmd.com/faq.html
  - "https://github.com/jupyterhub/batchspawner/issues/320"
examples: "sbatch: unrecognized option '--workdir=/scratch/alice'"
