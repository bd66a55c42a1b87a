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
unless: ["unrecognized option '--container-"]
cause: The option is misspelt, lacks its value, belongs to another scheduler or a site plugin, or does not exist in this Slurm version. For instance `--workdir` became `--chdir`, and `--overlap` needs 20.11.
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
examples: "sbatch: unrecognized option '--workdir=/scratch/alice'"
